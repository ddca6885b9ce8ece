"""The sheet to print. It holds every pack, and its script shows those of tonight's game."""

from ...rulebook.entries import Entry
from ..navigation import TOPICS
from ..page import Page
from .library import Library
from .weapon_tables import weapon_tables

_PATH = "quick-reference.md"


def page(library: Library) -> Page:
    """Return the quick reference."""
    rules = library.rulebook.choose(library.rulebook.default_packs or ())
    topics = {
        place.title: [entry for entry in library.of_topic[topic] if _is_looked_up(entry)]
        for topic, place in TOPICS.items()
        # The sheet is for the battle itself.
        if topic != "campaign"
    }
    html = library.render(
        "quick-reference",
        _PATH,
        rules=rules,
        topics={title: entries for title, entries in topics.items() if entries},
        tables=weapon_tables(library.prose, library.of_type["weapon"]),
        traits=[trait for trait in library.of_type["trait"] if "races" not in trait],
    )
    return Page(
        _PATH,
        "Quick reference",
        html=html,
        scripts=("js/quick-reference.js",),
        styles=("css/quick-reference.css",),
        summary="Tonight's packs and rulings on two sides of A4 or Letter.",
        keywords=("print", "cheat sheet", "playsheet"),
        wide=True,
    )


def _is_looked_up(entry: Entry) -> bool:
    """Leave out what has a part of its own or is on a roster, and rules that are only advice."""
    if entry["type"] in ("rule", "table"):
        return any(entry.get(key) for key in ("figures", "effects", "rows", "chart", "calculators"))
    return entry["type"] not in ("race", "profile", "weapon", "skill", "trait") or "races" in entry
