"""Answers the matchup's page, a slice of work at a time."""

import json
from collections.abc import Hashable
from itertools import chain
from time import monotonic
from typing import NamedTuple, TypedDict

from ..answers.asking import SetUp, requested_packs
from ..errors import WyrdlightError
from ..forms.markup import Html, join, tag
from ..picker.bands import Band, my_bands, official_bands, tracked_bands
from ..questions.field import shortened
from ..rolls.patience import keep
from ..rulebook import Rulebook
from ..warband.store import stored
from . import drawing
from .advice import advise
from .gear import MELEE
from .grids import SHOOTING, TITLES, Matchup
from .wording import LIT, is_dark

# After this long the page gets what there is, so that a newer request can go first.
_SECONDS_AT_ONCE = 0.25
_LONGEST_TITLE = 60
_OWN, _TRACKED, _OFFICIAL = "My warbands", "In the tracker", "Official lists"


class Choice(SetUp, total=False):
    """The warbands that are ``kept``, the tracker's ``battle`` in ``format``, and two of them.

    ``linked`` has the name that an address gave with each key, since keys differ between devices.
    """

    kept: object
    battle: object
    format: int
    mine: str
    enemy: str
    linked: dict[str, str]


class Request(TypedDict):
    """A ``choice``, what is ``kept``, the inputs of every ``shot``, and the ``part`` to work on.

    A part is a grid or ``advice``. One that ``is_shown`` is drawn before it is whole.
    """

    choice: Choice
    kept: object
    shot: dict[str, str]
    part: str
    is_shown: bool


class Reply(TypedDict, total=False):
    """HTML by slot, and whether there is ``more`` to do. The rest is for the page's controls."""

    slots: dict[str, str]
    more: bool
    mine: str
    enemy: str
    names: dict[str, str]
    problems: list[str]
    size: list[int]
    is_dark: bool


class _Opened(NamedTuple):
    matchup: Matchup
    is_official: bool


# The work done on the last few choices, since two tabs may share this Python.
_latest: dict[Hashable, _Opened] = {}


def handle(rulebook: Rulebook, request: Request) -> Reply:
    """Return the warbands on offer for the part ``bands``, or else work on a part."""
    choice: Choice = {**request["choice"], "kept": request["kept"]}
    if request["part"] == "bands":
        return _offer(rulebook, choice)
    deadline = monotonic() + _SECONDS_AT_ONCE
    matchup, is_official = _opened(rulebook, choice)
    part = request["part"]
    dark = is_dark(matchup)
    shot = {name: text for name, text in request["shot"].items() if dark or name != LIT}
    grids = matchup.grids(shot if part == SHOOTING else {})
    needed = (matchup.charge, matchup.blows_back) if part == "advice" else (grids[part],)
    for _ in chain(*(grid.filling() for grid in needed)):
        if monotonic() > deadline:
            break
    more = not all(grid.is_whole for grid in needed)
    slots = {"notes": drawing.notes_of(matchup)}
    has_advice = matchup.charge.is_whole and matchup.blows_back.is_whole
    if has_advice and part in ("advice", "charge"):
        advice = advise(matchup)
        slots["advice"] = drawing.advice_of(matchup, advice, is_official)
        slots["charge"] = drawing.grid_of(matchup.charge, TITLES["charge"], advice)
    elif part in grids and (request["is_shown"] or not more):
        slots[part] = drawing.grid_of(grids[part], TITLES[part], None)
    size = [len(side.alikes) for side in (matchup.mine, matchup.enemy)]
    return Reply(slots={**slots}, more=more, size=size, is_dark=dark)


def _bands(rulebook: Rulebook, choice: Choice) -> dict[str, dict[str, Band]]:
    """Return the warbands on offer under their headings, each by the name that a link gives it."""
    kept = stored(choice.get("kept"))
    rules = rulebook.choose(requested_packs(rulebook, MELEE, choice))
    tracked = tracked_bands(rules, choice.get("battle"), choice.get("format", 1), [])
    lists = {each["name"]: each["id"] for each in rules.of_type("warband")}
    own = zip(kept["warbands"], my_bands(kept), strict=True)
    groups = {
        _OWN: {str(warband["id"]): band for warband, band in own},
        _TRACKED: {band.row.rpartition("/" + _named(band))[0]: band for band in tracked},
        _OFFICIAL: {lists[b.title]: b for b in official_bands(rules) if b.title in lists},
    }
    return {title: {k: b for k, b in of.items() if b.warriors} for title, of in groups.items()}


def _named(band: Band) -> str:
    return band.tracked["name"] if band.tracked else band.title


def _offer(rulebook: Rulebook, choice: Choice) -> Reply:
    """A side that is not asked for starts as one of the tracker's, or else as one of mine."""
    groups = _bands(rulebook, choice)
    names = {key: _named(band) for bands in groups.values() for key, band in bands.items()}
    linked = choice.get("linked", {})
    misfits = {
        key
        for key, name in linked.items()
        if key not in groups[_OFFICIAL] and names.get(key) != name
    }
    usual = list(groups[_TRACKED] if len(groups[_TRACKED]) > 1 else groups[_OWN])
    mine = choice.get("mine", next((k for k in usual if k != choice.get("enemy")), ""))
    enemy = choice.get("enemy", next((k for k in usual if k != mine), ""))
    refused = [key for key in (mine, enemy) if key and (key in misfits or key not in names)]
    mine, enemy = ("" if key in refused else key for key in (mine, enemy))

    def options(chosen: str) -> Html:
        def option(key: str, band: Band) -> Html:
            name = shortened(_named(band), _LONGEST_TITLE)
            return tag("option", name, value=key, selected=key == chosen)

        listed = (
            tag("optgroup", (option(*each) for each in bands.items()), label=title)
            for title, bands in groups.items()
            if bands
        )
        blank = tag("option", "Choose…", value="", selected=not chosen)
        return join(blank, tag("option", "Import a roster…", value="import"), listed)

    return Reply(
        slots={"mine": options(mine), "enemy": options(enemy)},
        mine=mine,
        enemy=enemy,
        names={key: names[key] for key in (mine, enemy) if key},
        problems=[_refusal(linked.get(key, "")) for key in refused],
    )


def _refusal(name: str) -> str:
    if not name:
        return "That warband is not on this device, or not in these rules. Choose another."
    return (
        f"This link is for “{shortened(name, _LONGEST_TITLE)}”, which it does not find on this "
        "device. Choose that warband from the list, or import its roster."
    )


def _opened(rulebook: Rulebook, choice: Choice) -> _Opened:
    key = rulebook, json.dumps(choice, sort_keys=True)
    if key not in _latest:
        groups = _bands(rulebook, choice).values()
        bands = {name: band for of in groups for name, band in of.items()}
        if not bands.keys() >= {choice["mine"], choice["enemy"]}:
            raise WyrdlightError("That warband is no longer on this device. Reload the page.")
        pair = bands[choice["mine"]], bands[choice["enemy"]]
        sides = ((_named(band), list(band.warriors.values())) for band in pair)
        is_official = not all(each.kept or each.tracked for each in pair)
        opened = _Opened(Matchup(rulebook, choice, *sides), is_official)
        keep(_latest, key, opened)
    return _latest[key]
