"""Reading what packs say of the time after a battle: steps, tables, clauses and modifiers."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from .clauses import Atom, read_clause, read_operand
from .entries import Conditional, Entry, Figure, Location, Modifier, Profile, Row, SequenceStep
from .in_force import Rules
from .kinds import is_location, is_step

CHARACTERISTICS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
# What ``lose`` may name beside an entry.
LOSSES = ("everything", "arms")
# The amount that is the last throw's total.
ROLLED = "rolled"
AS_HERO = "injured-as-hero"

PROCEDURES = {
    "results": "The step's own results and rows.",
    "marks": "The roll of each [mark](#marks). The step's results read its outcome with `on`.",
    "injuries": "Each warrior who went out of action rolls on `hero-injuries` or "
    "`henchman-injuries`.",
    "leader": "A warband with no leader gets one, who then plays the step's results.",
    "experience": "The awards of the step and the scenario and the `underdog` bonus, then the "
    "scenario's results.",
    "advances": "A roll on `hero-advances` or `henchman-advances` for each of the "
    "`hero-thresholds` or `henchman-thresholds` that is reached.",
    "exploration": "Dice for `shards` and a [location](#location).",
    "selling": "One sale of wyrdstone, at `prices`.",
    "veterans": "The roll for the experience that is for hire.",
    "rare-items": "One search by each hero.",
    "characters": "The search for a special character.",
    "upkeep": "Each warrior with an upkeep is paid, or leaves.",
    "trading": "Hiring and buying.",
    "rating": "The new rating.",
}
FACTS = {
    "hero": "The warrior is one of the warband's heroes.",
    "henchman": "It is a henchman.",
    "hired-sword": "It is a hired sword or a special character.",
    "leader": "It leads the warband.",
    "caster": "It casts spells or says prayers.",
    "fought": "It was in the battle.",
    "out-of-action": "It went out of action.",
    "explores": "It is a hero who may explore and search.",
    "won": "The warband won.",
    "lost": "The warband lost.",
    "drawn": "The battle was drawn.",
    "routed": "The warband left the field.",
}
HOLDERS = {
    "has": "The warrior has this skill, trait, injury, race, profile or gear.",
    "anyone": "Some warrior of the warband has it, or the stash does.",
    "warband": "The warband is of this list.",
    "scenario": "The battle was this scenario.",
    "used": "The warrior used this gear up in the battle.",
    "mark": "The warrior was given this mark in the battle.",
}
CLAUSES = {
    **FACTS,
    **{f"{name}:id": meaning for name, meaning in HOLDERS.items()},
    "pack/ruling=option": "That option is in force.",
}
MODIFIED = {
    "injured-as-hero": "Above 0, the warrior rolls on `hero-injuries` whatever its rank.",
    "injury-rerolls": "How often the warrior may roll its serious injury again.",
    "no-experience": "Above 0, the warrior gains no experience.",
    "underdog-lowest": "Above 0, the lowest of several enemies' ratings counts, not the highest.",
    "underdog-average": "Above 0, the average of several enemies' ratings counts.",
    "advance-cost": "How many times the usual experience each advance takes.",
    "exploration-dice": "More dice to explore with.",
    "exploration-discards": "More dice, of which as many are then put aside.",
    "exploration-pairs": "Dice that are rolled as two, of which one is kept.",
    "exploration-rerolls": "Dice that may be rolled again.",
    "exploration-shifts": "Dice that may be moved up or down by one.",
    "shards": "More shards from each exploration.",
    "models": "How many models the warrior counts as when wyrdstone is sold.",
    "rarity": "The warrior's roll for a rare item.",
    "warband-rarity": "Every hero's roll for a rare item.",
    "discount": "Gold off one item in each sequence. It may be dice.",
    "upkeep": "The gold that the warrior is paid after a battle, in place of its profile's.",
    "max-ws": "The warrior's maximum Weapon Skill. So too `max-m` to `max-ld`.",
}


class Counted(NamedTuple):
    """A modifier that applies, with its amount: a number, or dice."""

    entry: Entry
    modifier: Modifier
    amount: int | str


def steps(rules: Rules) -> list[SequenceStep]:
    """Return the steps in force, in the order in which they are played."""
    return rules.derived("steps after a battle", lambda: _in_order(rules))


def _in_order(rules: Rules) -> list[SequenceStep]:
    every = list(filter(is_step, rules.of_type("step")))
    behind: dict[str, list[SequenceStep]] = {}
    for step in every:
        twins = filter(is_step, (step, *rules.replaced_by(step)))
        named = next((each["after"] for each in twins if "after" in each), "")
        before = rules.current(named) if named else None
        behind.setdefault(before["id"] if before else "", []).append(step)

    def following(name: str) -> Iterator[SequenceStep]:
        # A step that stands in for an older one keeps that one's rank.
        def age(step: SequenceStep) -> int:
            return min(
                rules.place(each)[0]
                for each in (step, *rules.replaced_by(step))
                if each["pack"] in rules.packs
            )

        for step in sorted(behind.pop(name, ()), key=lambda each: -age(each)):
            yield step
            yield from following(step["id"])

    placed = list(following(""))
    return placed + [step for step in every if step not in placed]


def step_of(rules: Rules, procedure: str) -> SequenceStep | None:
    """Return the first step that is played by a procedure."""
    return next((each for each in steps(rules) if each.get("plays") == procedure), None)


def serving(rules: Rules, role: str) -> Entry | None:
    """Return the table that serves an end, or that replaces one which did."""

    def served() -> dict[str, Entry]:
        return {
            each["serves"]: entry
            for entry in rules.entries.values()
            for each in (*rules.replaced_by(entry), entry)
            if "serves" in each
        }

    return rules.derived("tables after a battle", served).get(role)


def lasting_changes(rules: Rules, injury: Entry) -> dict[str, int]:
    """Return what the row of serious injuries that gives an injury does to characteristics."""
    table = serving(rules, "hero-injuries")
    for row in table["rows"] if table else ():
        results = row.get("results", ())
        if table and any(rules.current(each.get("gain", "")) == injury for each in results):
            changed = (each for each in results if "change" in each)
            amounts = {e["change"]: amount_of(rules, e["add"], table, row) for e in changed}
            return {stat: by for stat, by in amounts.items() if isinstance(by, int)}
    return {}


def is_character(profile: Profile) -> bool:
    """Return whether a profile is a special character: a hired sword who is hurt as a hero is."""
    changed = (each.get("to") for each in profile.get("modifiers", ()))
    return bool(profile.get("hired_sword")) and AS_HERO in changed


def locations(rules: Rules) -> dict[tuple[int, int], Location]:
    """Return the locations by how many dice are alike, and the face that they show."""
    found = filter(is_location, rules.of_type("location"))
    return rules.derived("locations", lambda: {(e["alike"], e["face"]): e for e in found})


def looked_up(table: Entry, amount: int, across: int = 0) -> int:
    """Return the cell of a table's lookup that one or two amounts reach."""
    lookup = table["lookup"]
    rows = [row for row in lookup["rows"] if row[0] <= amount]
    column = sum(least <= across for least in lookup["columns"]) if "columns" in lookup else 1
    return rows[-1][column] if rows and column else 0


def amount_of(rules: Rules, written: Figure, entry: Entry, row: Row | None = None) -> int | str:
    """Return an amount as a whole number, as dice or as ``ROLLED``."""
    if row and "figures" in row:
        entry = {**entry, "figures": entry["figures"] | row["figures"]}
    operand = read_operand(written, entry, rules.patched)
    is_number = operand.value is not None and not hasattr(operand.value, "weights")
    return int(float(str(operand.written))) if is_number else str(operand.written)


def holds(rules: Rules, conditional: Conditional, known: Collection[str]) -> bool:
    """Return whether clauses hold. ``known`` has facts, and the like of ``has:slug``."""

    def is_true(atom: Atom) -> bool:
        if atom.kind == "ruling":
            return rules.option(atom.name) == atom.other
        slug = atom.other.rpartition("/")[2]
        return (f"{atom.name}:{slug}" if slug else atom.name) in known

    def any_of(clause: str) -> bool:
        return any(is_true(atom) != atom.negated for atom in read_clause(clause))

    return all(map(any_of, conditional.get("when", ()))) and not any(
        map(any_of, conditional.get("unless", ()))
    )


def with_traits(rules: Rules, entries: Iterable[Entry]) -> list[Entry]:
    """Return entries, and the traits that they always bring, each once."""
    found: dict[str, Entry] = {}
    waiting = list(entries)
    for entry in waiting:
        if entry["id"] not in found:
            found[entry["id"]] = entry
            always = (each["id"] for each in entry.get("traits", ()) if not each.get("when"))
            waiting += filter(None, map(rules.current, always))
    return list(found.values())


def general(rules: Rules) -> list[Entry]:
    """Return the rules and steps whose modifiers count for every warband."""
    every = (each for kind in ("rule", "step") for each in rules.of_type(kind))
    return rules.derived("general modifiers", lambda: [e for e in every if "modifiers" in e])


def modifiers(
    rules: Rules, to: str, held: Iterable[Entry], known: Collection[str]
) -> list[Counted]:
    """Return the modifiers to one thing that some entries give."""
    return [
        Counted(entry, each, amount_of(rules, each.get("add", 1), entry))
        for entry in held
        for each in entry.get("modifiers", ())
        if each.get("to") == to and holds(rules, each, known)
    ]
