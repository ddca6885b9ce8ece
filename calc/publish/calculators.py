"""The calculators' own pages, and the calculator in a rule's page."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from ..calculators import CALCULATORS, describe
from ..calculators.answering import ask
from ..calculators.examples import example_packs
from ..engine.kits import kits_of
from ..links import calculator_address, query, typed
from ..model import BASE_PACK, Entry, Json
from ..render.reply import handle
from ..rulebook import Rulebook
from . import navigation
from .page import Page, render
from .theme import icon

_SCRIPTS = ("js/calculator.js",)
_STYLES = ("css/calculator.css",)
_SLOTS = ("packs", "form", "headline", "charts", "companions", "reasons", "rulings")

Presets = dict[str, dict[str, str]]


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
        summary="Exact odds for shots, fights, tests and hazards.",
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
            paints_with="wl-verdict",
            summary=calculator.purpose,
            keywords=(f"{name} calculator", f"{name} odds"),
            wide=True,
            parent=navigation.above(navigation.CALCULATORS),
        )


def embed(rulebook: Rulebook, entry: Entry, root: str) -> Embed | None:
    """Return the calculators that apply an entry, each set up to show it at work."""
    packs = _with_pack(rulebook, entry["pack"])
    presets = {name: _preset(rulebook, entry, name, packs) for name in _applying(entry)}
    return Embed(_widget(rulebook, presets, root, entry["pack"])) if presets else None


def _applying(entry: Entry) -> list[str]:
    if "calculators" in entry:
        return list(entry["calculators"])
    if entry["type"] == "weapon":
        return ["shooting" if entry["kind"] == "missile" else "melee"]
    return []


def _with_pack(rulebook: Rulebook, pack: str) -> list[str]:
    packs = dict.fromkeys([*(rulebook.default_packs or ()), pack])
    return [each for each in packs if each != BASE_PACK]


def _preset(rulebook: Rulebook, entry: Entry, name: str, packs: list[str]) -> dict[str, str]:
    """Choose the entry in the form, or else its worked example, or else a weapon that has it."""
    rules = rulebook.choose(packs)
    fields = rules.derived(("fields", name), lambda: describe(rulebook, name, {}, packs)["fields"])
    for field in fields:
        for option in field["options"]:
            if option["label"] == entry["name"] and option["id"] in (entry["slug"], entry["id"]):
                return {field["name"]: option["id"]}
    for example in _examples(rulebook).get(entry["id"], ()):
        needs_no_more = {BASE_PACK, *packs}.issuperset(example_packs(example))
        if example["calculator"] == name and needs_no_more and not example.get("rulings"):
            given = ask(rulebook, name, example["given"], packs, forgiving=True).given
            return {key: typed(value) for key, value in given.items()}
    for field in fields:
        for option in field["options"] if field["name"] == "weapon" else ():
            weapon = rules.find("weapon", option["id"])
            if weapon and entry["id"] in kits_of(rules).of(weapon).entries:
                return {"weapon": option["id"]}
    return {}


def _examples(rulebook: Rulebook) -> dict[str, list[Json]]:
    def by_rule() -> dict[str, list[Json]]:
        found: dict[str, list[Json]] = {}
        for example in rulebook.examples:
            found.setdefault(example["rule"], []).append(example)
        return found

    return rulebook.choose(()).derived("examples by rule", by_rule)


def _widget(rulebook: Rulebook, presets: Presets, root: str, pack: str | None = None) -> Markup:
    """Draw the first of some calculators, answered. ``pack`` is that of the page's rule."""
    name, inputs = next(iter(presets.items()))
    rules = _with_pack(rulebook, pack) if pack else None
    # In the many rule pages, other rulings' answers are left until Python has started.
    request = {"name": name, "inputs": inputs, "rules": rules, "alternatives": not pack}
    reply = handle(rulebook, request | {"root": root})
    state = reply["state"] if reply["problems"] else "static"
    start = {"presets": presets, "pack": pack, "root": root, "state": state}
    tabs = [
        {
            "name": each,
            "title": CALCULATORS[each].title,
            "address": root + calculator_address(each, query(preset, rules)),
        }
        for each, preset in presets.items()
    ]
    return render(
        "calculator.html",
        purpose=None if pack else CALCULATORS[name].purpose,
        start=json.dumps(start | {key: reply[key] for key in ("packs", "shape", "problems")}),
        state=state,
        tabs=tabs,
        icon=icon,
        slots={slot: Markup(reply["slots"].get(slot, "")) for slot in _SLOTS},
        summary=reply["summary"],
    )
