"""The step that gives advances."""

from collections.abc import Iterator, Sequence
from functools import partial

from ..rolls.aftermath.advancing import advance_odds
from ..rulebook.campaign import serving
from ..rulebook.entries import Entry, Row, SequenceStep
from ..rulebook.kinds import is_list, is_profile
from ..warband.events import add, lose
from ..warband.market import item_of
from ..warband.record import Member
from ..warband.units import title, units
from .asking import Asking, Option, Question, choose
from .growing import (
    OWED,
    advances_earned,
    advances_figure,
    limits_of,
    opened_lists,
    raise_one,
    spells_of,
    teach,
)
from .results import Playing
from .rolling import roll_on
from .sitting import Sitting, Task

_ROLL = "roll"


def advances(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the next advance of each hero and group that has earned one."""
    for unit in units(sitting.warband):
        group = [each for each in unit if _owed(sitting, each) > 0 and sitting.holds(step, each)]
        if group:
            first = group[0]
            name = f"{first['id']}.{first['rank']}.{first['advances']}.{sitting.tally(OWED, first)}"
            yield Task(name, partial(_advance, sitting, group), tuple(group))


def _owed(sitting: Sitting, member: Member) -> int:
    earned = max(advances_earned(sitting, member) - member["advances"], 0)
    return earned + sitting.tally(OWED, member)


def _advance(sitting: Sitting, group: list[Member]) -> Asking[None]:
    as_hero = group[0]["rank"] != "henchman"
    for member in group:
        if sitting.tally(OWED, member) > 0:
            sitting.jot(OWED, member, -1)
        else:
            sitting.do(add("advances", 1, member["id"]))
    table = serving(sitting.rules, "hero-advances" if as_hero else "henchman-advances")
    if table is None:
        sitting.by_hand(f"{title(group)} has earned an advance, but these rules have no table.")
    elif not (yield from _inherits(sitting, group[0])):
        most = advances_figure(sitting, "most_heroes")
        yield from _roll(sitting, table, group, len(sitting.heroes) < most)


def _roll(sitting: Sitting, table: Entry, group: list[Member], may_promote: bool) -> Asking[None]:
    member, as_hero = group[0], group[0]["rank"] != "henchman"
    full, doubt = limits_of(sitting, member)
    ends = advance_odds(sitting.rules, as_hero, full, may_promote, sitting.known(member))
    barred = [
        index
        for index, row in enumerate(table["rows"])
        if not any(each.row is row for each in ends) or (_promotes(row) and not may_promote)
    ]
    capped = [stat for stat in full if any(stat in _stats(row) for row in table["rows"])]
    hint = f"{', '.join(capped)} can rise no further. " * bool(capped) + doubt
    question = Question("advance", f"{title(group)}: an advance", hint=hint.strip())
    row = yield from roll_on(sitting, table, question, None if group[1:] else member, barred)
    if row is None:
        sitting.say(f"{title(group)} has nothing left to gain.")
    elif _promotes(row):
        options = [Option(str(each["id"]), each["name"]) for each in group]
        chosen = yield from choose(Question("lad", "Which of them?", table["id"], options=options))
        lad = sitting.member(chosen)
        yield from Playing(sitting, lad).row(table, row)
        if rest := [each for each in group if each is not lad]:
            yield from _roll(sitting, table, rest, may_promote=False)
    elif _is_settled(row, full):
        stats = _stats(row)
        yield from raise_one(sitting, group, stats, stats, table)
    else:
        yield from Playing(sitting, member, group).row(table, row)


def _promotes(row: Row) -> bool:
    return any("promote" in each for each in row.get("results", ()))


def _stats(row: Row) -> list[str]:
    return [stat for each in row.get("results", ()) for stat in each.get("raise", ())]


def _is_settled(row: Row, full: Sequence[str]) -> bool:
    """Return whether maxima leave a row's further roll nothing to decide."""
    stats = _stats(row)
    only_raises = all("raise" in each or "throw" in each for each in row.get("results", ()))
    return bool(stats) and only_raises and sum(stat not in full for stat in stats) <= 1


def _inherits(sitting: Sitting, member: Member) -> Asking[bool]:
    """Offer a spell in place of the roll, once, to one whom a spell list is newly open to."""
    if "caster" in sitting.known(member):
        return False
    for opener, lore in opened_lists(sitting, member):
        spells = spells_of(sitting, lore) if is_list(lore) else []
        if not all(each["type"] == "spell" for each in spells):
            continue
        options = [Option(_ROLL, "Roll the advance as usual")]
        options += [Option(e["id"], e["name"], sitting.words(e["summary"], e)) for e in spells]
        title = f"{member['name']}: {lore['name']} in place of an advance?"
        chosen = yield Question("inherits", title, opener["id"], options=options)
        if chosen == _ROLL:
            if item_of(opener) in member["skills"]:
                sitting.do(lose(item_of(opener), member["id"], "skills"))
            return False
        for entry in (*_callings(sitting, lore), sitting.rules.patched[chosen]):
            teach(sitting, member, entry)
        return True
    return False


def _callings(sitting: Sitting, lore: Entry) -> list[Entry]:
    """Return what makes a caster of those whose spells come from a list."""
    rules = sitting.rules
    casters = (
        e for e in filter(is_profile, rules.of_type("profile")) if e.get("spells") == lore["id"]
    )
    skills = (rules.patched[name] for each in casters for name in each.get("skills", ()))
    return [each for each in skills if each.get("caster")][:1]
