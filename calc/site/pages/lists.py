"""The ways into the rules: the home page, the topics, the glossary and the rulings."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...book.campaign import dice_of
from ...book.weapon_tables import weapon_tables
from ...rulebook.entries import Entry
from ...rulebook.text import fold
from .. import navigation
from ..club import Club
from ..navigation import CASTING, GLOSSARY, MAP, QUESTIONS, Place
from ..page import Page
from .library import Library, by_name, grouped, is_light
from .steps import in_order_of_play

_MOST_TOOLS = 2
_OWN_ENTRIES = "js/own-entries.js"
# Where a reader looks for what the house rules on a device add. Their weapons join the tables.
_OWN_TYPES = {"equipment": ("equipment",), "warriors": ("skill", "profile"), "magic": ("spell",)}
_OF_A_WARBAND = ("list", "trait", "skill", "weapon", "equipment")
# These build on each other, so they keep their packs' order. The rest are looked up by name.
_READ_IN_ORDER = ("rule", "table", "light")


class _Name(NamedTuple):
    """A line of the glossary: an entry under its name, or under one of its other names."""

    name: str
    entry: Entry


def pages(library: Library, club: Club) -> Iterator[Page]:
    """Yield the home page and the lists."""
    in_order = navigation.topics(club.has_rules)
    topics = {topic: place for topic, place in in_order.items() if library.of_topic[topic]}
    html = library.render(
        "home",
        "index.md",
        club=club,
        topics=topics.values(),
        packs_of={
            place: " ".join(dict.fromkeys(entry["pack"] for entry in library.of_topic[topic]))
            for topic, place in topics.items()
        },
        places=navigation,
    )
    yield Page("index.md", club.name, html=html, wide=True)
    for topic, place in topics.items():
        yield _topic(library, topic, place)
    yield _glossary(library)
    yield Page(
        "rulings.md",
        "Rulings",
        html=library.render(
            "rulings",
            "rulings.md",
            of_pack=grouped(library.rulebook.rulings.values(), lambda ruling: ruling["pack"]),
        ),
        summary="Where the sources are unclear: each question, its answers and the reason.",
        keywords=("faq",),
    )


def _topic(library: Library, topic: str, place: Place) -> Page:
    path, entries = f"topics/{topic}.md", library.of_topic[topic]
    is_armoury = topic == "weapons"
    # A weapon is looked for among the weapons, whatever its own topic.
    weapons = library.of_type["weapon"] if is_armoury else []
    of_type = grouped(
        (entry for entry in entries if not (is_armoury and entry["type"] == "weapon")),
        lambda entry: _heading(library, entry),
    )
    listed = (entry for kind, each in of_type.items() if kind for entry in each)
    asked = (name for entry in (*listed, *weapons) for name in entry.get("calculators", ()))
    used = Counter(f"calculators/{name}.html" for name in asked)
    most_used = dict(used.most_common(_MOST_TOOLS))
    tools = [question for question in (*QUESTIONS, CASTING) if question.address in most_used]
    html = library.render(
        "topic",
        path,
        place=place,
        own_types=_OWN_TYPES.get(topic),
        tools=[*tools, MAP] if of_type["light"] else tools,
        tables=weapon_tables(library.prose, weapons),
        of_type={kind: _ordered(library, kind, listed) for kind, listed in of_type.items()},
    )
    return Page(
        path,
        place.title,
        html=html,
        scripts=(_OWN_ENTRIES, "js/tables.js")
        if weapons
        else (_OWN_ENTRIES,) * (topic in _OWN_TYPES),
        summary=place.hint,
        keywords=("weapon table", "weapon prices") if is_armoury else (),
    )


def _ordered(library: Library, kind: str, entries: list[Entry]) -> list[Entry]:
    if kind == "step":
        return in_order_of_play(library, entries)
    if kind == "location":
        return sorted(entries, key=lambda entry: (len(dice_of(entry)), dice_of(entry)))
    in_order = library.in_reading_order(entries) if kind in _READ_IN_ORDER else by_name(entries)
    return sorted(in_order, key=lambda entry: entry["pack"] not in library.clubs_packs)


def _heading(library: Library, entry: Entry) -> str:
    """Return the key of `KINDS` that an entry is listed under, or none if a warband lists it."""
    if entry["topic"] == "warbands" and entry["type"] != "warband":
        is_own = library.warbands.of_profile[entry["id"]] or entry["type"] in _OF_A_WARBAND
        return "hired-sword" if entry.get("hired_sword") else "" if is_own else entry["type"]
    return "light" if is_light(entry) else entry["type"]


def _glossary(library: Library) -> Page:
    entries = library.entries.values()
    taken = {fold(entry["name"]) for entry in entries}
    names = [_Name(entry["name"], entry) for entry in entries]
    names += [
        _Name(alias[:1].upper() + alias[1:], entry)
        for entry in entries
        for alias in entry.get("aliases", ())
        # An alias that starts like its entry's name would stand right beside it.
        if fold(alias) not in taken and fold(alias)[:3] != fold(entry["name"])[:3]
    ]
    names.sort(key=lambda each: fold(each.name))
    letters = grouped(names, lambda each: _letter(each.name))
    return Page(
        "glossary.md",
        GLOSSARY.title,
        html=library.render("glossary", "glossary.md", letters=letters),
        scripts=(_OWN_ENTRIES,),
        summary="Every rule, weapon and warrior by name.",
        keywords=("glossary", "index"),
    )


def _letter(name: str) -> str:
    first = fold(name)[:1]
    return first.upper() if "a" <= first <= "z" else "0–9"
