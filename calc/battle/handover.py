"""What the tracker owes my warbands, and the store's actions that pay it.

An errand is worked out afresh from the battle and from what is kept, and does nothing a second
time. So a reload, another tab or a full store can delay one, but neither lose nor repeat it.
"""

from collections.abc import Iterator
from typing import TypedDict

from ..files.format_check import checked
from ..rulebook import Rulebook, Rules
from ..rulebook.text import counted
from ..warband import store
from ..warband.after import Jot, Settles
from ..warband.events import DEAD, Event, add, event, fight, leave
from ..warband.keeping import Keeper
from ..warband.rating import hired_as
from ..warband.record import Warband, open_kept
from ..warband.report import Report
from ..warband.store import StoreReply, StoreRequest
from ..warband.warrior import Id
from .game import Game
from .homes import as_record, home_of, members_of, origin_of
from .model_queries import fielded
from .results import battle_id, report, settled, settled_words
from .state import INJURY, Debt, Fate, Record
from .state import Warband as Fielded

Errand = dict[str, object]
_UNKNOWN = "It came from the old tracker, which kept no experience or gold. Enter them by hand."


class Rolled(TypedDict):
    """A roll that format 1's tracker took for a warrior, before the battle was recorded."""

    warrior: Id
    debt: Debt
    fate: Fate
    text: str


class _Adoption(TypedDict):
    op: str
    do: str
    warband: Warband
    records: list[Record]


def errands(game: Game) -> list[Errand]:
    """Return the store's actions that are due, and note in the battle those that are done."""
    if game.kept is None:
        return []
    battle = game.battle
    old = [] if battle["bequeathed"] else battle["shelf"] + battle["warbands"]
    old = [w for w in old if w["home"] == "format-1" and (w["models"] or w["records"])]
    asked = [each for each in battle["warbands"] if each["home"] == "keeping"]
    if all(home_of(game, each) for each in old):
        battle["bequeathed"] = True
    due = [_adoption(game, each) for each in old + asked if not home_of(game, each)]
    return due + list(_reports(game)) if battle["stage"] == "recorded" else due


def _adoption(game: Game, side: Fielded) -> Errand:
    warband = as_record(side)
    warband["origin"] = origin_of(game, side)
    for member in warband["warriors"]:
        if not member["official"] and (profile := hired_as(game.rules, member)):
            member["official"] = profile["id"]
    if side["home"] == "format-1":
        warband["notes"] = f"{warband['notes']} {_UNKNOWN}".strip()
    return {"op": "handover", "do": "adopt", "warband": warband, "records": side["records"]}


def _reports(game: Game) -> Iterator[Errand]:
    for side, warband in enumerate(game.battle["warbands"]):
        home = home_of(game, warband)
        if home is None or side in game.battle["handed"]:
            continue
        if battle_id(game) in home["fought"]:
            game.battle["handed"].append(side)
            continue
        members = members_of(home, warband)
        rolled = [
            Rolled(
                warrior=members[m["id"]]["id"],
                debt=r["debt"],
                fate=r["fate"],
                text=settled_words(game, m, r),
            )
            for m in fielded(warband)
            if m["id"] in members
            for r in settled(m)
        ]
        action = {"op": "handover", "do": "fought", "warband": home["id"]}
        yield action | {"report": report(game, warband, home), "rolled": rolled}


def handle(rulebook: Rulebook, request: StoreRequest) -> StoreReply:
    """Run an errand, as the store of my warbands would."""
    action = request["action"]
    if action["do"] != "adopt":
        return store.handle(rulebook, request, {"fought": _fought})
    keeper, adoption = (
        Keeper(store.stored(request.get("kept"))),
        checked(action, _Adoption, "adopt"),
    )
    warband, records = adoption["warband"], adoption["records"]
    if all(each["origin"] != warband["origin"] for each in keeper.kept["warbands"]):
        keeper.add(warband)
        names = (f"{warband['origin']}-{number}" for number in range(len(records)))
        keeper.write(warband, map(_history, names, records))
    said = f"{warband['name']} is now in My warbands."
    return StoreReply(kept=open_kept(keeper.kept), said=said, written=keeper.written)


def _history(battle: str, record: Record) -> Event:
    where = record["scenario"] and f" in {record['scenario']}"
    words = f"{record['result'].capitalize()} against {record['opponent']}{where}"
    notes = "".join(f" {note.rstrip('.')}." for note in record["notes"])
    return event("battle", f"{words}, {counted(record['turns'], 'turn')}.{notes}", [fight(battle)])


def _fought(rules: Rules, warband: Warband, report: Report, rolled: list[Rolled]) -> list[Event]:
    if report["battle"] in warband["fought"]:
        return []
    # The sequence's code is fetched only once a battle is over.
    from ..campaign import opened
    from ..campaign.sitting import SPARED

    events = [opened(rules, warband, report)]
    if spared := [
        Jot(kind=SPARED, warrior=e["warrior"], value=1) for e in rolled if e["debt"] == INJURY
    ]:
        noted = Settles(op="settles", battle=report["battle"], move=0, done=[], jots=spared)
        events[0]["changes"].append(noted)
    dead = {each["warrior"]: each for each in rolled if each["fate"] == "dead"}
    out = {each["warrior"]: each for each in rolled if each["fate"] == "absent"}
    for warrior, roll in (out | dead).items():
        change = leave(warrior, DEAD) if warrior in dead else add("misses", 1, warrior)
        events.append(event("injury", f"{roll['text']}.", [change]))
    return events
