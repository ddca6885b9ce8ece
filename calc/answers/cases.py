"""Questions that may bring a rule into play, the likeliest first."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from operator import attrgetter

from ..effects.kits import kits_of
from ..questions import choices
from ..questions.field import Field
from ..questions.question import Question
from ..rulebook.clauses import Atom, read_clause, read_operand
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from .describing import options_of

# The inputs that give a warrior what each holder of a clause looks for.
_GIVEN_BY = {
    "has": ("race", "skills", "equipment", "profile"),
    "weapon": ("weapon",),
    "main-hand": ("weapon",),
    "off-hand": ("off-hand",),
    "holds": ("weapon", "off-hand"),
    "target-has": ("target-race", "target-skills", "target-equipment", "target-profile"),
    "target-main-hand": ("target-weapon",),
    "target-off-hand": ("target-off-hand",),
    "target-holds": ("target-weapon", "target-off-hand"),
}
_PICKERS = (
    *("hazard", "test", "spell", "weapon", "off-hand", "race", "skills", "light"),
    *("target-weapon", "target-off-hand", "target-race", "target-skills"),
    *("equipment", "target-equipment", "profile", "target-profile"),
)
_PAST = {"<": -1, ">": 1}
_MOST_WAYS = 3


class Cases:
    """Finds inputs for one calculator from an entry's own data.

    Args:
        blank: The calculator's question with nothing given.
    """

    def __init__(self, blank: Question, entry: Entry) -> None:
        self._blank = blank
        self._rules = blank.rules
        self._entry = entry
        # Among several warriors, the first is given the rule.
        self._fields = {f.base_name: f for f in reversed(blank.form.fields.values())}
        self._examples = [e for e in self._rules.rulebook.examples if e["rule"] == entry["id"]]

    def __iter__(self) -> Iterator[dict[str, object]]:
        entry, form = self._entry, self._blank.form
        picks = self._having(entry["id"], _PICKERS) or [{}]
        # These are at work as soon as they are picked, and their examples are the special cases.
        is_missile = is_weapon(entry) and entry["kind"] == "missile"
        if entry["type"] in ("hazard", "test", "spell") or is_missile:
            yield picks[0]
        for given in (
            dict[str, object](e["given"])
            for e in self._examples
            if e["calculator"] == form.calculator
        ):
            # An example may leave a weapon to the form's default, but its page should name it.
            is_implied = entry["type"] == "weapon" and entry["slug"] not in given.values()
            yield picks[0] | given if is_implied else given
        for example in self._examples:
            pairs = example["given"].items()
            if own := {self._fields[k].name: value for k, value in pairs if k in self._fields}:
                yield picks[0] | own
        # Such as who charges, without which two equal warriors show nothing.
        for field in filter(attrgetter("common"), form.fields.values()):
            yield from (picks[0] | {field.name: option} for option in field.options)
        for pick in picks:
            yield from (pick | needed for needed in self._conditions())
            yield pick
        others = [e for e in self._rules.rulebook.examples if e["calculator"] == form.calculator]
        for example in sorted(others, key=lambda each: each["pack"] != entry["pack"]):
            yield {**example["given"], **picks[0]}

    def _having(self, tag: str, names: Iterable[str]) -> list[dict[str, object]]:
        """Return, for each of some inputs, a value that has or is an entry or a kind of weapon."""
        familiar = [value for example in self._examples for value in example["given"].values()]
        found: list[dict[str, object]] = []
        for field in filter(None, map(self._fields.get, names)):
            having = [
                (tag not in (each["id"], each["slug"]), name not in familiar, name)
                for name, each in self._offered(field)
                if tag in kits_of(self._rules).of(each).tags
            ]
            found += [{field.name: min(having)[-1]}] if having else []
        return found

    def _offered(self, field: Field) -> list[tuple[str, Entry]]:
        def listed() -> list[tuple[str, Entry]]:
            names = [option["id"] for option in options_of(self._blank, field)]
            return [(n, e) for n in names if (e := choices.find(self._rules, field.source, n))]

        return self._rules.derived(("cases", self._blank.form.calculator, field.name), listed)

    def _conditions(self) -> Iterator[dict[str, object]]:
        """Yield inputs that meet the conditions of each effect that the entry brings."""
        for owner in kits_of(self._rules).of(self._entry).entries.values():
            for effect in owner.get("effects", ()):
                ways = [
                    [way for atom in read_clause(clause) for way in self._ways(atom, owner)] or [{}]
                    for clause in effect.get("when", ())
                ]
                for parts in islice(product(*ways), _MOST_WAYS):
                    yield {name: value for part in parts for name, value in part.items()}

    def _ways(self, atom: Atom, owner: Entry) -> list[dict[str, object]]:
        if atom.negated:
            return []
        if atom.kind == "holder":
            return self._having(atom.other, _GIVEN_BY.get(atom.name, ()))
        if not (field := self._fields.get(atom.name)):
            return []
        if atom.kind == "comparison":
            edge = read_operand(atom.other, owner, self._rules.patched).value
            return [{field.name: edge + _PAST.get(atom.sign, 0)}] if isinstance(edge, int) else []
        return [{field.name: atom.other or 1}]
