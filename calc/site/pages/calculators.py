"""The calculators' own pages, and the calculator in a rule's page."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from ...calculators import CALCULATORS
from ...forms.message_types import Request
from ...forms.reply import handle
from ...rulebook import Rulebook
from ...rulebook.entries import Entry
from .. import navigation
from ..page import Page, render
from ..theme import icon
from .presets import Presets, presets_of, with_pack

_SCRIPTS = ("js/calculator.js",)
_STYLES = ("css/calculator.css",)
_SLOTS = ("packs", "form", "headline", "loadouts", "charts", "companions", "reasons", "rulings")


class Embed(NamedTuple):
    """A calculator's HTML, and the files that its page must load."""

    html: Markup
    scripts: tuple[str, ...] = _SCRIPTS
    styles: tuple[str, ...] = _STYLES


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the list of calculators, and a page for each."""
    yield Page(
        "calculators/index.md",
        navigation.CALCULATORS.title,
        html=render("calculators.html", calculators=CALCULATORS.values()),
        styles=_STYLES,
        summary="Exact odds for shots, fights, spells, tests, hazards and campaign rolls.",
        keywords=("odds", "chance", "probability"),
    )
    for name, calculator in CALCULATORS.items():
        yield Page(
            f"calculators/{name}.md",
            calculator.title,
            html=_widget(rulebook, {name: {}}, "../"),
            scripts=_SCRIPTS,
            styles=_STYLES,
            python=True,
            paints_with="wl-summary",
            summary=calculator.purpose,
            keywords=(f"{name} calculator", f"{name} odds"),
            wide=True,
            parent=navigation.above(navigation.CALCULATORS),
        )


def embed(rulebook: Rulebook, entry: Entry, root: str) -> Embed | None:
    """Return the calculators that apply an entry, each set up to show it at work."""
    presets = presets_of(rulebook, entry)
    return Embed(_widget(rulebook, presets, root, entry["pack"])) if presets else None


def _widget(rulebook: Rulebook, presets: Presets, root: str, pack: str | None = None) -> Markup:
    """Draw the first of some calculators, answered. ``pack`` is that of the page's rule."""
    name, inputs = next(iter(presets.items()))
    rules = with_pack(rulebook, pack) if pack else None
    # In the many rule pages, other rulings' answers are left until Python has started.
    request: Request = {"name": name, "inputs": inputs, "rules": rules, "alternatives": not pack}
    reply = handle(
        rulebook, {**request, "root": root, "tabs": presets} if pack else {**request, "root": root}
    )
    state = reply["state"] if reply["problems"] else "static"
    start = {"presets": presets, "pack": pack, "root": root, "state": state}
    tabs = [
        {
            "name": each,
            "title": CALCULATORS[each].title,
            "address": reply["tabs"][each]["address"],
        }
        for each in reply["tabs"]
    ]
    return render(
        "calculator.html",
        purpose=None if pack else CALCULATORS[name].purpose,
        start=json.dumps(start | {key: reply[key] for key in ("packs", "fingerprint", "problems")}),
        state=state,
        tabs=tabs,
        icon=icon,
        slots={slot: Markup(reply["slots"].get(slot, "")) for slot in _SLOTS},
        summary=reply["summary"],
    )
