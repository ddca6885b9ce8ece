"""An entry's typed figures under each ruling, for its page, the books and the weapon tables."""

import re
from typing import NamedTuple

from ..effects.kits import kits_of
from ..effects.situation import Situation
from ..exact import Number
from ..forms.markup import Html, join
from ..questions.catalogue import BUILT_IN
from ..rolls.melee import MELEE
from ..rolls.shooting import SHOOTING
from ..rulebook import Rules
from ..rulebook.entries import Entry, Weapon
from ..rulebook.kinds import is_weapon
from ..rulebook.materials import full_name
from ..rulebook.text import label, show_figure
from .figures import NO_FIGURE, TYPED, Style, typed_names
from .prose import Prose
from .ruled import rules_of, rulings_in
from .versions import Options, Version, versions

# The stat that each figure of a weapon feeds, by which a ruling's effect on it is measured.
_STATS = {
    "range": "range",
    "strength": "attack-strength",
    "hit": "hit",
    "save": "save-modifier",
    "total_save": "total-save",
}

# How a figure is known, when it is not simply printed: its mark in a table, and its meaning.
DOUBTS = {
    "restored": ("r", "damaged in the source, and read from its other words"),
    "assumed": ("a", "lost from the source, and taken from the base game or a game like it"),
    "unknown": ("?", "lost from the source, so a calculator asks you for it"),
}


class Figure(NamedTuple):
    """A figure ready to show.

    Attributes:
        known: A key of `DOUBTS`, or empty.
        when: The options of rulings under which it holds, if rulings change it.
    """

    label: str
    value: Html
    known: str
    order: Number | float | None
    when: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """Its value without the element that lets a page follow tonight's game."""
        return re.sub("<[^>]*>", "", self.value)


def figure(prose: Prose, entry: Entry, name: str, *, units: bool = True) -> Figure:
    """Return one figure of an entry, whether it has a value or not."""
    style = TYPED.get(name) or Style(label(name).capitalize())
    known = entry.get("known", {}).get(name, "")
    value = prose.figure(entry["id"], name, style.sign, style.unit if units else "")
    return Figure(
        style.label,
        Html("?") if known == "unknown" and not prose.is_patched(entry["id"], name) else value,
        known if known in DOUBTS else "",
        _order(prose, entry["figures"].get(name)),
    )


def ruled_figures(
    prose: Prose, entry: Entry, name: str, *, units: bool = True, more: Number = 0
) -> list[Figure]:
    """Return a figure, and some ``more``, under each choice of rulings, the defaults first."""
    printed = figure(prose, entry, name, units=units)
    style, base = TYPED[name], entry["figures"].get(name, 0)

    def changed(by: Number) -> Figure:
        if not by:
            return printed
        if isinstance(base, str):
            own = re.fullmatch(r"user([+-][0-9]+)?", base)
            stem, by = ("User", by + int(own[1] or 0)) if own else (base, by)
            return Figure(style.label, join(stem + show_figure(by, "+") * bool(by)), "", None)
        shown = show_figure(base + by, style.sign) + style.unit if base + by else NO_FIGURE
        return Figure(style.label, join(shown), "", base + by or None)

    return [
        changed(v.value + more)._replace(when=tuple(v.when)) for v in _changes(prose, entry, name)
    ]


def _changes(prose: Prose, entry: Entry, name: str) -> list[Version[Number]]:
    """Return what the rulings add to a weapon's figure, printed for their first options."""
    rulebook = prose.rulebook
    if not is_weapon(entry) or name not in _STATS:
        return [Version({}, 0)]
    brought = kits_of(rules_of(rulebook, entry)).of(entry).entries.values()
    asked = rulings_in(c for e in brought for c in (*e.get("effects", ()), *e.get("traits", ())))
    if not asked:
        return [Version({}, 0)]

    def stat(options: Options) -> Number:
        return _stat(rules_of(rulebook, entry, options), entry, name)

    printed = stat({ruling: rulebook.rulings[ruling]["options"][0]["id"] for ruling in asked})
    return versions(rulebook, asked, lambda options: stat(options) - printed)


def _stat(rules: Rules, weapon: Weapon, name: str) -> Number:
    facts = SHOOTING if weapon["kind"] == "missile" else MELEE
    inputs = {"weapon": full_name(weapon), "strength": BUILT_IN["strength"].default}
    return Situation(rules, inputs, facts, weapon=weapon).number(_STATS[name]) or 0


def from_material(rules: Rules, weapon: Entry, name: str) -> Number:
    """Return what a weapon's material adds to one of its figures."""
    plain = rules.patched[weapon["id"]]
    if "material" in weapon and name in _STATS and is_weapon(weapon) and is_weapon(plain):
        return _stat(rules, weapon, name) - _stat(rules, plain, name)
    return 0


def has_figure(prose: Prose, entry: Entry, name: str) -> bool:
    """Return whether a figure is given, patched in, marked as lost, or brought in by a ruling."""
    given = name in entry["figures"] or name in entry.get("known", ())
    return given or prose.is_patched(entry["id"], name) or len(_changes(prose, entry, name)) > 1


def typed_figures(prose: Prose, entry: Entry) -> list[Figure]:
    """Return the figures that head an entry's page."""
    return [
        each
        for name in typed_names(entry)
        if has_figure(prose, entry, name)
        for each in ruled_figures(prose, entry, name)
        if not (each.when and each.text == NO_FIGURE)
    ]


def doubtful_figures(prose: Prose, entry: Entry) -> list[Figure]:
    """Return the figures that the source does not simply print."""
    return [figure(prose, entry, n) for n, how in entry.get("known", {}).items() if how in DOUBTS]


def _order(prose: Prose, value: object) -> float | None:
    """Return where a figure sorts: ``35+3D6`` by its 35, and ``user+1`` as the usual warrior's."""
    if not isinstance(value, str):
        return value if isinstance(value, int | float) else None
    if relative := re.fullmatch(r"user([+-][0-9]+)?", value):
        profiles = (each for each in prose.game.of_type("profile") if each.get("default"))
        own = next((each["profile"].get("S") for each in profiles), 0)
        return (own if isinstance(own, int) else 0) + int(relative[1] or 0)
    number = re.search(r"[0-9]+", value)
    return int(number[0]) if number else None
