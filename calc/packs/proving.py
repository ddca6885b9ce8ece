"""What only a calculation shows of compiled packs: failing examples, and idle effects."""

from collections.abc import Iterable, Iterator

from ..answers import calculate
from ..answers.examples import run_example
from ..errors import InputError, WyrdlightError
from ..rulebook import Rulebook
from ..rulebook.entries import Entry, Example
from .advice import advice_on
from .compiling import Compiled
from .problems import Place, Problem, Report, quote
from .trials import TRIES_EACH, Trials

_TRIED = ("darkness", "shooting", "melee", "bottle", "psychology", "cast")
# The calculator and input that offer an entry, by its kind or type.
_OFFERED = {
    "melee": ("melee", "weapon"),
    "missile": ("shooting", "weapon"),
    "race": ("melee", "race"),
    "test": ("psychology", "test"),
    "hazard": ("hazards", "hazard"),
    "spell": ("cast", "spell"),
}


def prove(compiled: Compiled, packs: list[str], report: Report) -> None:
    """Run some packs' worked examples, and try the calculators under each."""
    _run_examples(compiled, packs, report)
    if not report.problems:
        _try_calculators(compiled, packs, report)


def warnings_on(
    compiled: Compiled, entries: Iterable[Entry], tries: int = TRIES_EACH
) -> Iterator[Problem]:
    """Yield what the author of some entries should know of their effects."""
    rulebook, trials = compiled.rulebook, Trials(compiled.rulebook, tries)
    for entry in entries:
        fields = compiled.ids.entries[entry["id"]].fields
        faults = *advice_on(rulebook, entry, fields.get("effects", [])), *trials.idle_effects(entry)
        for path, message, advice in faults:
            yield Problem(fields.at(*path), message, advice)


def _run_examples(compiled: Compiled, packs: list[str], report: Report) -> None:
    is_sound = not report.problems
    advice = (
        "Work it out again from the rule, then mend the rule or the example."
        if is_sound
        else "If the other problems touch its rules, mend those first."
    )
    for example, fields in compiled.examples:
        if example["pack"] in packs:
            for mismatch in _mismatches(compiled.rulebook, example, is_sound):
                message = f"the example {quote(example['name'])} fails: {mismatch}"
                report.add(fields.at("expect"), message, advice)


def _mismatches(rulebook: Rulebook, example: Example, is_sound: bool) -> list[str]:
    try:
        return run_example(rulebook, example)
    except WyrdlightError as error:
        return [str(error)]
    except Exception:
        # Calculators count on a sound rulebook, and what is unsound has been reported.
        if is_sound:
            raise
        return []


def _try_calculators(compiled: Compiled, packs: list[str], report: Report) -> None:
    """Ask for plain answers with each pack on, to find what only a calculation shows."""
    for pack in packs:
        seen = set()
        for place, calculator, inputs in _trials(compiled, pack):
            try:
                calculate(compiled.rulebook, calculator, inputs, [pack], alternatives=False)
            except InputError:
                continue  # The form asks for more, as it does for a figure that a source has lost.
            except WyrdlightError as error:
                if str(error) not in seen:
                    seen.add(str(error))
                    report.add(place, f"the {calculator} calculator cannot answer.", str(error))


def _trials(compiled: Compiled, pack: str) -> Iterator[tuple[Place, str, dict[str, str]]]:
    for calculator in _TRIED:
        yield compiled.ids.sources[pack].manifest.at("id"), calculator, {}
    for full_id, written in compiled.ids.entries.items():
        offered = _OFFERED.get(written.fields.get("kind", written.type))
        if offered and written.pack == pack:
            calculator, name = offered
            yield written.fields.at("id"), calculator, {name: full_id}
