"""Finding steps, results, awards, modifiers and lookups that could not be played after a battle."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from ..dice import FACES, is_dice
from ..rulebook import Rulebook
from ..rulebook.campaign import FACTS, HOLDERS, ROLLED
from ..rulebook.clauses import Atom, read_clause, read_operand
from ..rulebook.entries import Conditional, Entry, Result, SequenceStep
from ..rulebook.kinds import is_location, is_scenario, is_step
from .nodes import Fault, Steps
from .problems import quote, suggest

_ROLLS = re.compile(r"[0-9]{1,4}(-[0-9]{1,4}|\+| or less)?")
_AMOUNTS = ("gold", "wyrdstone", "experience", "misses", "add", "times", "count", "needs", "up_to")
_OF_A_WARRIOR = (
    *("experience", "change", "raise", "misses", "leaves"),
    *("out_of_action", "stays_home", "test", "learn", "promote"),
)
_GOES_WITH = {
    "add": ("change", "modify", "roll"),
    "times": ("gold", "wyrdstone", "experience", "misses"),
    "count": ("gain", "recruit", "roll"),
    "except": ("roll",),
}
# The figures that each procedure reads from its step.
_FIGURES = {
    "advances": ("henchman_most", "skill_lists", "most_heroes"),
    "exploration": ("per_hero", "for_winning", "kept"),
    "veterans": ("dice", "per_experience"),
    "rare-items": ("dice",),
    "characters": ("dice",),
    "trading": ("resale",),
}


def campaign_problems(rulebook: Rulebook) -> Iterator[tuple[str, Fault]]:
    """Yield each fault with the id of its entry."""
    checker = _Checker(rulebook)
    for entry in rulebook.entries.values():
        for fault in checker.problems(entry):
            yield entry["id"], fault


class _Checker:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.entries = every = rulebook.upgraded
        effects = (effect for entry in every.values() for effect in entry.get("effects", ()))
        slugs = {entry["slug"] for entry in every.values()}
        self.names = {"has": slugs, "anyone": slugs, "used": slugs} | {
            kind: {entry["slug"] for entry in every.values() if entry["type"] == kind}
            for kind in ("warband", "scenario")
        }
        self.names["mark"] = {each["mark"]["name"] for each in effects if "mark" in each}

    def problems(self, entry: Entry) -> Iterator[Fault]:
        yield from _table_problems(entry)
        if is_step(entry):
            yield from self.step(entry)
        if is_location(entry) and (entry.get("face", 1) not in FACES or entry.get("alike", 2) < 2):
            yield (
                ("face",),
                "no roll finds this location.",
                "Give a face of a D6, and 2 or more alike.",
            )
        procedure = entry.get("plays", "results") if is_step(entry) else ""
        has_warrior = not (is_location(entry) or is_scenario(entry)) and not (
            is_step(entry) and procedure == "results" and entry.get("for") != "warrior"
        )
        if procedure != "marks":
            yield from _reading_problems(entry.get("results", []), ("results",))
        yield from self.results(entry, entry.get("results", []), ("results",), has_warrior)
        for n, row in enumerate(entry.get("rows", ())):
            if "results" in row:
                owner: Entry = {**entry, "figures": entry["figures"] | row.get("figures", {})}
                yield from _reading_problems(row["results"], ("rows", n, "results"))
                yield from self.results(owner, row["results"], ("rows", n, "results"), has_warrior)
        for n, award in enumerate(
            entry.get("awards", ()) if is_step(entry) or is_scenario(entry) else ()
        ):
            yield from self.clauses(award, ("awards", n))
            yield from self.amounts(entry, award, ("awards", n), dice=False)
        for n, modifier in enumerate(entry.get("modifiers", ())):
            yield from self.clauses(modifier, ("modifiers", n))
            may_roll = modifier.get("to") == "discount"
            yield from self.amounts(entry, modifier, ("modifiers", n), dice=may_roll)
            if "test" in modifier and not modifier.get("to", "").startswith("exploration-"):
                yield ("modifiers", n, "test"), "only exploration asks for a test.", "Remove it."

    def step(self, step: SequenceStep) -> Iterator[Fault]:
        yield from self.clauses(step, ())
        for name in _FIGURES.get(step.get("plays", ""), ()):
            figure = step["figures"].get(name)
            if not (is_dice(figure) if name == "dice" else isinstance(figure, int | float)):
                wanted = "dice" if name == "dice" else "a number"
                message = f"this procedure needs the figure {quote(name)}."
                yield ("plays",), message, f'Give it under "figures", as {wanted}.'
        if step.get("plays", "results") == "results" and not {"results", "rows"} & step.keys():
            yield ("id",), "this step does nothing.", 'Give it "results", or "dice" and "rows".'
        seen, before = set(), self.entries.get(step.get("after", ""))
        while before and is_step(before) and before["id"] not in seen:
            seen.add(before["id"])
            before = self.entries.get(before.get("after", ""))
        if step["id"] in seen:
            yield ("after",), "these steps follow each other in a ring.", "Name an earlier step."

    def results(
        self, owner: Entry, results: list[Result], path: Steps, has_warrior: bool
    ) -> Iterator[Fault]:
        for n, result in enumerate(results):
            here = (*path, n)
            yield from self.clauses(result, here)
            yield from self.amounts(owner, result, here, dice=True)
            for key, partners in _GOES_WITH.items():
                if key in result and not any(each in result for each in partners):
                    yield (
                        (*here, key),
                        f"{quote(key)} does nothing here.",
                        f"It goes with: {', '.join(partners)}.",
                    )
            if "needs" in result and "up_to" in result:
                yield (*here, "up_to"), '"needs" already asks for this roll.', "Keep one of them."
            if "change" in result and "add" not in result:
                yield here, '"change" needs an amount.', 'Give one, as in "add: -1".'
            if result.get("who") == "heroes" and "experience" not in result:
                yield (*here, "who"), "heroes share only experience.", 'Write "who: hero".'
            has_warrior = has_warrior or result.get("who") in ("leader", "hero")
            if not has_warrior and "who" not in result and any(k in result for k in _OF_A_WARRIOR):
                advice = 'Add "who: leader" or "who: hero", or give the step "for: warrior".'
                yield here, "this result needs a warrior.", advice
            if rolled := self.entries.get(result.get("roll", "")):
                yield from _roll_problems(rolled, result, here)

    def amounts(
        self, owner: Entry, written: Mapping[str, object], path: Steps, dice: bool
    ) -> Iterator[Fault]:
        for key in filter(written.__contains__, _AMOUNTS):
            value = read_operand(written[key], owner, self.entries).written
            may_roll = dice and key not in ("times", "needs", "up_to")
            may_roll = may_roll and not (key == "add" and "roll" in written)
            if not (isinstance(value, int) or (may_roll and (is_dice(value) or value == ROLLED))):
                wanted = f"a whole number{', dice' * may_roll} or the name of a figure that is one"
                advice = suggest(str(value), owner["figures"], f"Write {wanted}.")
                yield (*path, key), f"{quote(str(value))} is not an amount.", advice

    def clauses(self, conditional: Conditional, path: Steps) -> Iterator[Fault]:
        for key, clauses in (
            ("when", conditional.get("when", ())),
            ("unless", conditional.get("unless", ())),
        ):
            for atom in (atom for clause in clauses for atom in read_clause(clause)):
                name, known = self.choices(atom)
                if name not in known:
                    advice = suggest(
                        name, sorted(known), "The manual's pack format lists the clauses."
                    )
                    yield (
                        (*path, key),
                        f"after a battle, a clause cannot name {quote(name)}.",
                        advice,
                    )

    def choices(self, atom: Atom) -> tuple[str, set[str]]:
        """Return the part of a clause that has to be known, and what it may be."""
        if atom.kind == "ruling":
            ruling = self.rulebook.rulings.get(atom.name)
            if ruling:
                return atom.other, {option["id"] for option in ruling["options"]}
            return atom.name, set(self.rulebook.rulings)
        if atom.kind == "holder":
            if atom.name in HOLDERS:
                return atom.other.rpartition("/")[2], self.names[atom.name]
            return atom.name, set(HOLDERS)
        return atom.name + atom.sign + atom.other, set(FACTS)


def _roll_problems(rolled: Entry, result: Result, path: Steps) -> Iterator[Fault]:
    if not {"rows", "results"} & rolled.keys():
        yield (*path, "roll"), f"{quote(rolled['id'])} has no rows or results.", "Name a table."
    outcomes = [row.get("outcome", "") for row in rolled.get("rows", ())]
    barred = result.get("except", [])
    for name in barred:
        if name not in outcomes:
            message = f"{quote(rolled['name'])} has no outcome {quote(name)}."
            yield (*path, "except"), message, suggest(name, filter(None, outcomes))
    if barred and set(outcomes) <= set(barred):
        yield (*path, "except"), "every row would be rolled again.", "Leave one that stands."


def _reading_problems(results: list[Result], path: Steps) -> Iterator[Fault]:
    """Yield each ``on`` or ``rolled`` that no earlier result of its list could give."""
    names: set[str] = set()
    has_number = False
    for n, result in enumerate(results):
        for written in result.get("on", ()):
            if written not in names and not (has_number and _ROLLS.fullmatch(written)):
                advice = suggest(written, sorted(names), 'Put a "throw", "test" or "choose" first.')
                yield (*path, n, "on"), f"nothing before this gives {quote(written)}.", advice
        if not has_number and any(result.get(key) == ROLLED for key in _AMOUNTS):
            yield (*path, n), "nothing has been rolled yet.", 'Put a "throw" or an "ask" first.'
        has_number = has_number or "throw" in result or "ask" in result
        names.update(result.get("choose", ()), ("pass", "fail") * ("test" in result))
        names.update(("double", "not-double") * ("throw" in result))


def _table_problems(entry: Entry) -> Iterator[Fault]:
    role = entry.get("serves", "")
    needed = "rows" if role.endswith(("injuries", "advances")) else "lookup"
    if role and needed not in entry:
        yield ("serves",), f"a table for {quote(role)} needs {quote(needed)}.", "Add that field."
    if lookup := entry.get("lookup"):
        columns = lookup.get("columns", [0])
        for n, row in enumerate(lookup["rows"]):
            if len(row) != len(columns) + 1:
                advice = "Give its least amount, and then one cell for each column."
                yield ("lookup", "rows", n), "this row has the wrong number of cells.", advice
        for key, amounts in (("columns", columns), ("rows", [row[0] for row in lookup["rows"]])):
            if any(one >= other for one, other in pairwise(amounts)):
                yield ("lookup", key), f"the {key} are out of order.", "Put them in rising order."
