"""Effects that work, but perhaps not as their author meant. A pack loads with them."""

from collections.abc import Iterator

from ..effects.effect import Effect, is_general
from ..questions.catalogue import BUILT_IN
from ..rulebook import Rulebook, Rules
from ..rulebook.clauses import read_operand
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.steps import STEPS
from .effect_checks import about_input
from .nodes import Fault

_MOST_NAMED = 4


def advice_on(rulebook: Rulebook, entry: Entry, as_written: list[WrittenEffect]) -> Iterator[Fault]:
    """Yield what the author of an entry should know of its effects."""
    is_old = rulebook.packs[entry["pack"]]["format"] == 1
    for place, written in enumerate(as_written):
        path, stat = ("effects", place), written.get("change", "")
        if (
            is_old
            and entry["type"] == "equipment"
            and not {"roll", "any"} & {*written, written.get("side")}
        ):
            yield (
                path,
                f"in format 1, this counts for every model, whether it has {entry['name']} or not.",
                'For it to count only for its holder, write "format: 2" in pack.yaml. '
                'If it is for everyone, add "side: any".',
            )
        if (stat == "save" and "add" in written) or (
            stat in BUILT_IN and BUILT_IN[stat].most is None
        ):
            yield path, *about_input(stat)
        if (
            not is_general(entry, written)
            and "side" not in written
            and _harms(rulebook, entry, written)
        ):
            yield (
                path,
                f"this makes its own holder's {STEPS[written['roll']].title} worse.",
                'For the enemy\'s, add "side: warrior". If this is meant, add "side: target".',
            )
    rules = rulebook.choose([entry["pack"]])
    for index, written in enumerate(entry.get("effects", ())):
        place = written.get("place", index)
        if is_general(entry, written) and "fallback" not in written and place >= 0:
            yield from _overriding(rules, Effect(rules, entry, written), place)


def _harms(rulebook: Rulebook, entry: Entry, written: WrittenEffect) -> bool:
    """Return whether an effect works against the target, on a roll that the target makes."""
    step = STEPS.get(written.get("roll", ""))
    if not step or not step.by_target or entry["type"] in ("hazard", "test") or "per" in written:
        return False
    added = read_operand(written.get("add", 0), entry, rulebook.entries).value
    is_less = isinstance(added, int) and added < 0
    return is_less or written.get("auto") == "fail" or written.get("reroll") == "passed"


def _overriding(rules: Rules, effect: Effect, place: int) -> Iterator[Fault]:
    is_listed = effect.name in (STEPS["ward"].needed, STEPS["avoid"].needed)
    if effect.kind not in ("change", "use") or effect.operation != "set" or is_listed:
        return
    rivals = [
        other["name"]
        for other in rules.entries.values()
        if other["pack"] != effect.entry["pack"]
        and any(
            each.get(effect.kind) == effect.name
            and ("set" in each or "use" in each)
            and not is_general(other, each)
            for each in other.get("effects", ())
        )
    ]
    if rivals:
        named = ", ".join(sorted(rivals)[:_MOST_NAMED]) + " and others" * (
            len(rivals) > _MOST_NAMED
        )
        wins = "gives way to" if effect.is_fallback else "overrides"
        yield (
            ("effects", place),
            f'where both apply, this {wins} {named}, which also set "{effect.name}".',
            'Say which is meant: add "fallback: false" to override them, or "fallback: true" to '
            "give way.",
        )
