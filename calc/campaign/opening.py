"""Recording a battle, and saying what a warband still owes for its battles."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rulebook import Rules
from ..warband.after import Opens, unfinished
from ..warband.events import Change, Event, add, event, fight, lose
from ..warband.record import Warband
from ..warband.report import Report
from ..warband.units import title
from .growing import advances_earned
from .sequence import tasks_left
from .sitting import Sitting, rules_of

_VERBS = {"won": "Won", "lost": "Lost", "drawn": "Drew"}


class Owed(NamedTuple):
    """A step that is still to be played, and the ids of those who owe it, if any do."""

    step: str
    text: str
    warriors: tuple[int, ...]


def told(report: Report) -> str:
    """Return a battle in a few words."""
    scenario = f" {report['scenario_name']}" * bool(report["scenario_name"])
    names = ", ".join(each["name"] for each in report["opponents"] if each["name"])
    return f"{_VERBS[report['result']]}{scenario or ' a battle'}{f' against {names}' * bool(names)}"


def opened(rules: Rules, warband: Warband, report: Report) -> Event:
    """Count a battle, use up gear, count down missed battles, and open the sequence."""
    sitting = Sitting(rules_of(rules.rulebook, report), warband, unfinished(report))
    changes: list[Change] = [fight(report["battle"])]
    for member in sitting.warriors:
        showing, has = sitting.showing(member), [each["name"] for each in member["equipment"]]
        changes += [add("misses", -1, member["id"])] * bool(member["misses"] and not showing)
        for item in showing["spent"] if showing else ():
            if item["name"] in has:
                has.remove(item["name"])
                changes.append(lose(item, member["id"]))
    # An imported or corrected profile already shows what its experience has earned.
    behind = [] if warband["after"] else list(_behind(sitting))
    changes += [add("advances", count, warrior) for warrior, count in behind]
    names = [sitting.member(warrior)["name"] for warrior, count in behind if count > 0]
    taken = f" Earlier advances are taken to be in the profile of {', '.join(names)}." * bool(names)
    text = " ".join([f"{told(report)}.{taken}", *report["notes"]])
    return event("battle", text, [*changes, Opens(op="opens", report=report)])


def _behind(sitting: Sitting) -> Iterator[tuple[int, int]]:
    for member in sitting.warriors:
        if count := advances_earned(sitting, member) - member["advances"]:
            yield member["id"], count


def owing(rules: Rules, warband: Warband) -> list[Owed]:
    """Return what is still to be played after a warband's battles, as things stand."""
    found = []
    for sequence in warband["after"]:
        sitting = Sitting(rules_of(rules.rulebook, sequence["report"]), warband, sequence)
        for step, tasks in tasks_left(sitting, sequence):
            names = ", ".join(dict.fromkeys(title(e.warriors) for e in tasks if e.warriors))
            warriors = tuple(member["id"] for each in tasks for member in each.warriors)
            text = f"{step['name']}{f': {names}' * bool(names)}"
            found += [Owed(step["id"], text, warriors)] * bool(tasks)
    return list(dict.fromkeys(found))
