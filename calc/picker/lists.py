"""Draws the lists of a chooser. ``chooser.js`` searches a row's ``data-words``."""

from collections.abc import Iterable

from ..answers.asking import description_of
from ..answers.describing import list_of, on_offer
from ..forms.markup import Html, join, tag
from ..questions.choices import find, public_name
from ..questions.field import Field
from ..questions.owning import on_its_lists
from ..questions.question import Question
from ..rulebook import Rules
from ..rulebook.entries import Entry, Profile, Weapon
from ..rulebook.kinds import is_list, is_profile
from ..rulebook.materials import full_name
from ..rulebook.text import counted
from ..rulebook.values import name_in, names_in
from ..warband.choices import choice_group, choice_row, entry_row, folded_group
from ..warband.inputs import TARGET
from ..warband.official import official_profiles
from ..warband.warrior import STATS, TYPES, Warrior
from .bands import Band

BY_HAND = "by-hand"

_HELD = ("melee", "held", "owned")
_WEAPONS = (*_HELD, "missile")
_MOST_UNFOLDED = 2
_KINDS = {
    "weapon": "Weapons and shields",
    "equipment": "Equipment",
    "light": "Lights",
    "skill": "Skills",
    "trait": "Special rules",
}


def _by_kind(rules: Rules, entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    kinds: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda e: (bool(e.get("specialist")), e["name"].casefold())):
        is_spell = entry["type"] == "spell"
        title = list_of(rules, entry) if is_spell else _KINDS.get(entry["type"], "")
        title = f"Specialist {title.lower()}" if entry.get("specialist") else title
        kinds.setdefault(title, []).append(entry)
    return kinds


def _composed(rules: Rules) -> list[Weapon]:
    return sorted(rules.composed_weapons(), key=lambda each: bool(each.get("specialist")))


def _its_spells(rules: Rules, profile: Profile) -> list[Entry]:
    lore = rules.current(profile["spells"]) if "spells" in profile else None
    members = lore["members"] if lore and is_list(lore) else []
    return [spell for member in members if (spell := rules.current(member["id"]))]


def options(question: Question, field: Field) -> Html:
    """Return all that an input offers. A weapon of a material shows once it is searched for."""
    rules = question.rules

    def rows(entries: Iterable[Entry]) -> list[Html]:
        return [entry_row(rules, public_name(rules, each), each) for each in entries]

    def draw() -> Html:
        if field.source == "profile":
            return join(
                folded_group(name, rows(each)) for name, each in official_profiles(rules).items()
            )
        kinds = _by_kind(rules, on_offer(question, field))
        composed = _composed(rules) if field.source in (*_HELD, "item") else []
        return tag(
            "div",
            (choice_group(title if len(kinds) > 1 else "", rows(e)) for title, e in kinds.items()),
            choice_group("Of a material", rows(composed), "to-a-search"),
            data_about="Only what can change this answer, under these rules, is listed.",
        )

    every = rules.derived(("chooser", question.form.calculator, field.base_name), draw)
    whose = TARGET if field.base_name.startswith(TARGET) else ""
    values = question.values(field.prefix)
    profile = rules.find("profile", name_in(values, whose + "profile"))
    on_sale = on_its_lists(rules, profile) if profile and is_profile(profile) else []
    offered = on_offer(question, field) if on_sale and field.source in _WEAPONS else []
    listed = rows(each for each in on_sale if each in offered)
    if field.name == "spell" and profile and is_profile(profile):
        listed = rows(_its_spells(rules, profile))
    every = join(choice_group("On its list", listed, "at-first") if listed else None, every)
    if field.kind == "list":
        return every
    described = description_of(question, every_pack=False, brief=True)["fields"]
    shown = next((each for each in described if each["name"] == field.name), None)
    blank = shown and shown["default"] is None and choice_row("none", shown.get("blank", "None"))
    title, holder = ("Known", "spells") if field.name == "spell" else ("Owned", whose + "owns")
    owns = names_in(values, holder)
    owned = rows(filter(None, (find(rules, field.source, name) for name in dict.fromkeys(owns))))
    return join(
        choice_group("", blank, "at-first") if blank else None,
        choice_group(title, owned, "at-first") if owned else None,
        every,
    )


def meanings(rules: Rules, of_race: bool) -> Html:
    """Return all that an unknown name may mean."""
    types = ("race",) if of_race else (*TYPES["equipment"], "skill", "trait")
    kinds = _by_kind(rules, (entry for kind in types for entry in rules.of_type(kind)))

    def rows(entries: Iterable[Entry]) -> list[Html]:
        return [entry_row(rules, full_name(each), each) for each in entries]

    if of_race:
        return choice_group("", map(rows, kinds.values()))
    composed = choice_group("Of a material", rows(_composed(rules)), "to-a-search")
    return join((folded_group(title, rows(entries)) for title, entries in kinds.items()), composed)


def _import(own: list[Band], root: str) -> Html:
    text = "Import another roster" if own else "Import your roster, to pick your own warriors"
    return tag("a", text, href=f"{root}warbands.html", data_direct=True)


def warbands(own: list[Band], root: str) -> Html:
    """Return my warbands, to pick one whole."""
    rows = (
        choice_row(band.row, band.title, counted(len(band.warriors), "model"))
        if band.warriors
        else tag("p", band.title)
        for band in own
    )
    return choice_group("", [rows, choice_row(BY_HAND, "By hand"), _import(own, root)])


def warriors(own: list[Band], official: list[Band], recent: str, root: str, by_hand: bool) -> Html:
    """Return my warriors and then the official ones, each under its warband."""

    def group(band: Band, is_open: bool) -> Html:
        if not band.warriors:
            return tag("p", band.title)
        return folded_group(band.title, _warrior_rows(band), is_open or recent in band.warriors)

    hand = (
        choice_row(BY_HAND, "By hand", "Start again from an ordinary warrior.") if by_hand else None
    )
    return join(
        _heading("My warbands"),
        (group(band, len(own) <= _MOST_UNFOLDED) for band in own),
        choice_group("", [_import(own, root), hand], "at-first"),
        _heading("Official lists"),
        (group(band, False) for band in official),
    )


def _heading(title: str) -> Html:
    return choice_group(title, None, "at-first")


def _warrior_rows(band: Band) -> list[Html]:
    """Henchmen who differ only by their number share the first one's row."""
    alike: dict[str, list[str]] = {}
    for row, warrior in band.warriors.items():
        likeness = repr({**warrior, "name": warrior["name"].rstrip("0123456789")})
        alike.setdefault(likeness, []).append(row)
    return [_warrior_row(rows[0], band.warriors[rows[0]], len(rows)) for rows in alike.values()]


def _warrior_row(row: str, warrior: Warrior, count: int) -> Html:
    name, kind = warrior["name"], warrior["type"]
    gear = ", ".join(item["name"] for item in warrior["equipment"])
    stats = " ".join(f"{stat}{warrior['profile'][stat] or '?'}" for stat in STATS)
    what = stats if row == warrior["official"] else "" if name.startswith(kind) else kind
    detail = " · ".join(filter(None, (what, gear))) or stats
    return choice_row(row, f"{name} (one of {count})" if count > 1 else name, detail, [kind])
