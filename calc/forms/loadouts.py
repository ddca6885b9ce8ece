"""Draws the ways that each warrior may hold what it owns, as switches."""

from ..questions.answer_types import LoadoutFindings, LoadoutSwitches
from ..questions.links import query
from ..rulebook.text import percent
from .markup import Html, join, tag

_IN_VIEW = 4


def loadouts(switches: list[LoadoutSwitches]) -> Html:
    """Return a row of switches for each warrior who has a choice."""
    return join(_side(each) for each in switches if len(each["options"]) > 1 or not each["is_best"])


def chosen_for(switches: list[LoadoutSwitches]) -> str:
    """Return what the first warrior holds, if that was chosen for the reader from several ways."""
    first = switches[0] if switches else None
    if not first or first["side"] != "warrior" or not first["is_best"] or len(first["options"]) < 2:
        return ""
    return f"{first['whose']} holds {first['held']}"


def _side(side: LoadoutSwitches) -> Html:
    options = side["options"]
    shown = [each for at, each in enumerate(options) if at < _IN_VIEW or each["chosen"]]
    rest = [each for each in options if each not in shown]
    best = _button("Best", side["to_best"], side["is_best"])
    more = tag("summary", f"{len(rest)} more"), tag("p", map(_switch, rest), class_="wl-row")
    return tag(
        "section",
        tag("h3", f"{side['whose']} holds"),
        tag("p", None if side["is_best"] else best, map(_switch, shown), class_="wl-row"),
        tag("details", more) if rest else None,
        class_="wl-loadouts wl-needs-js",
        data_key=side["side"],
    )


def _switch(option: LoadoutFindings) -> Html:
    chance = percent(option["chance"]) if option["allowed"] else "no"
    return _button(join(option["label"], " ", tag("b", chance)), option["inputs"], option["chosen"])


def _button(face: str | Html, inputs: dict[str, str], is_on: bool) -> Html:
    return tag(
        "button",
        face,
        type="button",
        class_="wl-button",
        aria_pressed=str(is_on).lower(),
        data_set=query(inputs),
        data_key=query(inputs),
    )
