"""Draws a warband's history and its dead, a page at a time."""

from collections.abc import Sequence

from ...forms.markup import Html, join, tag
from ...rulebook.text import counted
from .. import log
from ..events import Event
from .parts import Scene, button, heading, link, muted, row, spaced

_PAGE = 20


def _page(scene: Scene, total: int) -> int:
    typed = scene.place.get("page", "")
    asked = int(typed) if typed.isdecimal() and len(typed) < _PAGE else 1
    return max(min(asked, -(-total // _PAGE)), 1)


def _turning(scene: Scene, view: str, page: int, total: int) -> Html | None:
    last = -(-total // _PAGE)
    if last <= 1:
        return None
    return row(
        link("Newer", scene.at(view, page=page - 1)) if page > 1 else None,
        tag("span", f"Page {page} of {last}"),
        link("Older", scene.at(view, page=page + 1)) if page < last else None,
        link("Oldest", scene.at(view, page=last)) if page < last - 1 else None,
    )


def _gold(event: Event) -> str:
    adds = (each for each in event["changes"] if each["op"] == "add")
    gold = sum(each["by"] for each in adds if each["field"] == "gold")
    if not gold or str(abs(gold)) in event["text"]:
        return ""
    return f"{gold:+} gc".replace("-", "\N{MINUS SIGN}")


def history(scene: Scene) -> Html:
    """Return a page of events, the newest first, each with its undo."""
    page = _page(scene, log.length(scene.log))
    events = log.latest(scene.log, (page - 1) * _PAGE, _PAGE)
    lines = (
        tag(
            "li",
            tag("span", each["text"], " ", tag("small", _gold(each))),
            button(
                "Undo",
                scene.act("undo", event=each["id"], also=[]),
                aria_label=f"Undo: {each['text']}",
            ),
            class_="wb-line",
        )
        for each in events
    )
    return join(
        heading("History", scene.at(), scene.warband["name"]),
        tag("ul", lines) if events else muted("Nothing has happened to this warband yet."),
        _turning(scene, "history", page, log.length(scene.log)),
    )


def dependents(scene: Scene, events: Sequence[Event]) -> Html:
    """Return the question of whether to undo an event, and the rest that depend on it."""
    first, *later = events
    action = scene.act("undo", event=first["id"], also=[each["id"] for each in later])
    back = scene.at("history", page=scene.place.get("page"))
    return join(
        heading("Undo these too?", back, "the history"),
        tag("p", tag("b", first["text"])),
        tag("p", f"Without it, {counted(len(later), 'later event')} could not have happened:"),
        tag("ul", (tag("li", each["text"], class_="wb-line") for each in later[:_PAGE])),
        muted(f"And {len(later) - _PAGE} more.") if len(later) > _PAGE else None,
        row(button(f"Undo all {len(events)}", action, look="wl-primary"), link("Keep them", back)),
    )


def dead(scene: Scene) -> Html:
    """Return those who are dead or gone, the latest first."""
    gone = scene.warband["dead"][::-1]
    page = _page(scene, len(gone))
    lines = (
        tag(
            "li",
            tag("b", each["name"]),
            muted(
                spaced(
                    " · ",
                    each["how"][:1].upper() + each["how"][1:],
                    f"after battle {each['battle']}" if each["battle"] else "before any battle",
                    "" if each["name"].startswith(each["type"]) else each["type"],
                    f"{each['experience']} experience",
                )
            ),
        )
        for each in gone[(page - 1) * _PAGE : page * _PAGE]
    )
    return join(
        heading("Dead and gone", scene.at(), scene.warband["name"]),
        tag("ul", lines, class_="wb-offers") if gone else muted("Nobody has been lost."),
        _turning(scene, "dead", page, len(gone)),
    )
