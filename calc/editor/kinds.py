"""Each kind of house rule: its form, the record that the form makes, and the way back."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..book.figures import shown, style_of, typed_names
from ..book.ruled import RuledTable
from ..forms.markup import tag
from ..packs import value_formats
from ..packs.schema import entry_schema
from ..questions.blocks import uncapitalised
from ..rulebook import Rules
from ..rulebook.entries import Entry, Figure, Plain
from ..rulebook.kinds import is_list, is_profile
from ..rulebook.text import counted, label, plain
from ..warband.prices import price_of
from . import effects
from .desk import PATCHES, Desk, Item, Record, mapping, records, texts
from .form import Form, Values, as_typed, as_written
from .limits import MOST_ROWS

_BANNED = "Nobody may take it."
_NOT_FOLLOWED = "The calculators and the steps after a battle still use the old table."
_FIGURE = "figure-"
_TRAIT = "trait-"
_PRICES = {
    "price": ("Price", "Such as 15 or 25+2D6. With one, every warband can buy it."),
    "rarity": ("Rarity", "Leave it empty if it is common."),
}
_MODIFIERS = {"hit": ("To hit", "Such as +1."), "save": ("Enemy save", "−1 makes it worse.")}
_ARMOUR = {"armour_save": ("Armour save", "If it is armour: 5 for 5+.")}


class Kind(NamedTuple):
    """One of the things that an organiser can do.

    Attributes:
        listed_in: The list of the source that its records go in.
        ask: Adds the controls to a form, and returns what they come to.
    """

    title: str
    hint: str
    listed_in: str
    ask: Callable[[Form], Record]


def figures_of(entry: Entry) -> dict[str, Figure | None]:
    """Return each figure of an entry that a patch may set, with its value if it has one."""
    is_sold = entry["type"] in ("weapon", "equipment", "light")
    fields = entry_schema(entry["type"])["properties"]
    usual = [name for name in typed_names(entry) if name in fields and is_sold]
    if entry.get("kind") in ("melee", "shield"):
        usual.remove("range")
    usual = [name for name in usual if name in ("range", *_PRICES, *_MODIFIERS)]
    given = (entry["profile"] if is_profile(entry) else {}) | entry["figures"]
    names = [*given, *entry.get("known", ()), *usual]
    return {name: given.get(name) for name in names if name not in entry.get("derived", ())}


def _ask_figure(form: Form, name: str, label: str, hint: str, prefix: str = "") -> str:
    """A pack may give a price in words, but from a form they are a slip that no shop could use."""
    typed = form.text(prefix + name, label, ("figures", name) if prefix else (name,), hint=hint)
    if name == "price" and typed and not _is_payable(typed):
        form.mistakes[prefix + name] = "Write whole gold crowns, such as 15 or 25+2D6. 0 is free."
    return re.sub(r"(?i)^(rare *|common$)", "", typed) if name == "rarity" else typed


def _is_payable(typed: str) -> bool:
    try:
        price = value_formats.price(typed)
    except value_formats.Unreadable:
        return True  # The checks say why, in their own words.
    return price_of(price).is_known if isinstance(price, str) else price == abs(int(price))


def _figure(form: Form) -> Record:
    picked = form.pick("entry", "What do you want to change?", "figures", ("entry",))
    rules, figures = form.desk.without, Record()
    entry = rules.patched.get(picked["id"]) if picked else None
    if entry:
        form.add(tag("p", plain(entry["summary"], entry, rules.patched), standing(rules, entry)))
        with form.within("div", class_="hr-pair"):
            for name, now in figures_of(entry).items():
                label, sign, unit = style_of(entry, name)
                hint = "None now." if now is None else f"Now {shown(now, sign, unit)}."
                hint += _listed_prices(rules, entry) if name == "price" else ""
                figures[name] = _ask_figure(form, name, label, hint, _FIGURE)
        if not any(figures.values()):
            form.mistakes[_FIGURE + next(iter(figures), "")] = "Give at least one new figure."
    why = as_written(form.text("why", "Why? (optional)")) if entry else ""
    return {"entry": form.typed("entry"), "figures": _filled(figures), "why": why}


def standing(rules: Rules, entry: Entry) -> str:
    """Say why an entry is not in force tonight, if it is not."""
    if entry["id"] in rules.entries:
        return ""
    if heir := rules.current(entry["id"]):
        return f" Tonight {rules.rulebook.packs[heir['pack']]['title']} replaces it."
    return f" {rules.rulebook.packs[entry['pack']]['title']} is off tonight."


def _listed_prices(rules: Rules, entry: Entry) -> str:
    members = (m for each in rules.of_type("list") if is_list(each) for m in each["members"])
    count = sum(member["id"] == entry["id"] and bool(member.get("price")) for member in members)
    return f" Yours also holds on {counted(count, 'list')} with another price." if count else ""


def _ban(form: Form) -> Record:
    entry = form.pick("entry", "What do you want to ban?", "bans", ("bans",))
    why = as_written(form.text("why", "Why? (optional)", ("summary",)))
    name = f"{entry['name']} is banned" if entry else ""
    slug = form.slug or form.desk.free_slug(name)
    return {"id": slug, "name": name, "summary": why or _BANNED, "bans": [form.typed("entry")]}


def _in_words(form: Form) -> Record:
    record = _named(form) | _worded(form, "", is_needed=True)
    label = "Which rule does it change? (optional)"
    amended = form.pick("amends", label, "any", ("amends",), is_needed=False)
    return record | {"amends": [amended["id"]] if amended else []}


def _named(form: Form, entry_type: str = "") -> Record:
    name = form.text("name", "Name", needed="Give it a name.")
    taken = entry_type and form.desk.rules.find(entry_type, name)
    if taken and taken["name"].casefold() == name.casefold() and taken["slug"] != form.slug:
        form.mistakes["name"] = f"{taken['name']} is taken. Give another name, or change that one."
    return {"id": form.slug or form.desk.free_slug(name), "name": name}


def _worded(form: Form, otherwise: str, is_needed: bool = False) -> Record:
    """Ask for the summary and the text. An entry with figures or effects can sum itself up."""
    hint = "Lists and search show it." if is_needed else "Leave it empty to have it worded for you."
    needed = "Say what it does, in one line." * is_needed
    summary = as_written(form.text("summary", "In one line", hint=hint, needed=needed))
    text = as_written(form.text("text", "In full (optional)", is_long=True))
    return {"summary": summary or otherwise, "text": text}


def _figures(form: Form, *groups: dict[str, tuple[str, str]]) -> Record:
    with form.within("div", class_="hr-pair"):
        asked = (each for group in groups for each in group.items())
        return {name: _ask_figure(form, name, label, hint) for name, (label, hint) in asked}


def _with_effects(form: Form, is_held: bool, about: str = "") -> Record:
    found = effects.ask_effects(form, is_held, is_needed=not is_held)
    worded = " ".join([about, *found.sentences]).strip()
    return _worded(form, worded, is_needed=is_held and not worded) | found.fields()


def _usual_traits(rules: Rules, kind: str) -> list[Entry]:
    weapons = (w for w in rules.of_type("weapon") if w["kind"] == kind and not w.get("specialist"))
    found = (rules.current(trait["id"]) for weapon in weapons for trait in weapon.get("traits", ()))
    return sorted({each["id"]: each for each in found if each}.values(), key=lambda e: e["name"])


def _weapon(form: Form) -> Record:
    record, rules = _named(form, "weapon"), form.desk.without
    kind = form.menu("kind", "Kind", {"": {"melee": "Close combat", "missile": "Missile"}})
    with form.within("div", class_="hr-pair"):
        hint = "4 is Strength 4. +1 is the user's, plus 1. Empty is the user's."
        record |= {"kind": kind, "strength": form.text("strength", "Strength", hint=hint) or "user"}
        if kind == "missile":
            record["range"] = form.text("range", "Range", hint="In inches.", needed="Give a range.")
    record |= _figures(form, _MODIFIERS, _PRICES)
    ticked = [name.removeprefix(_TRAIT) for name in form.values if name.startswith(_TRAIT)]
    offered = [*_usual_traits(rules, kind), *filter(None, map(rules.patched.get, ticked))]
    with form.within("details", tag("summary", "Special rules"), open=bool(ticked), id="hr-traits"):
        traits = [
            each
            for key, each in {each["id"]: each for each in offered}.items()
            if form.tick(_TRAIT + key, each["name"], plain(each["summary"], each, rules.patched))
        ]
    record["traits"] = [*sorted(each["id"] for each in traits)]
    about = "Range {range}″, Strength {strength}." if "range" in record else "Strength {strength}."
    return record | _with_effects(form, True, about)


def _item(form: Form) -> Record:
    record = _named(form, "equipment") | _figures(form, _PRICES, _ARMOUR)
    return record | _with_effects(
        form, True, "Saves on {armour_save}+." * bool(record["armour_save"])
    )


def _copied(rules: Rules, table: Entry) -> Values:
    """Return the form's values that give a table as it is tonight."""
    values = {"name": f"Our {uncapitalised(table['name'])}", "dice": str(table["dice"])}
    lines = RuledTable(rules.rulebook, table, rules.options, rules).lines
    for number, line in enumerate(lines[:MOST_ROWS]):
        row = table["rows"][line.row]
        said = (
            plain(each, table, rules.patched, row)
            for each in (row.get("name", ""), row.get("text", ""))
        )
        values[f"r{number}-roll"] = line.roll
        values[f"r{number}-text"] = (
            ". ".join(filter(None, said)) or label(row.get("outcome", "")).capitalize()
        )
    return values


def _table(form: Form) -> Record:
    asked = "In place of which table? (optional)"
    old = form.pick("amends", asked, "tables", ("amends",), is_needed=False)
    about = "A dice table of the club's."
    if old:
        about = f"Roll on this in place of {as_written(old['name'])}. {_NOT_FOLLOWED}"
        form.add(tag("p", _NOT_FOLLOWED, class_="wl-notice"))
        if "rows" in old and not form.typed("r0-roll") and not form.typed("r0-text"):
            typed = {name: value for name, value in form.values.items() if value}
            form.values = _copied(form.desk.rules, old) | typed
    record = _named(form)
    record["amends"] = [old["id"]] if old else []
    record["dice"] = form.text("dice", "Dice", hint="Such as D6 or 2D6.", needed="Name the dice.")
    rows: list[Plain] = []
    for number in form.numbers(r"r([0-9]{1,3})-(?:roll|text)", MOST_ROWS):
        roll, text, path = f"r{number}-roll", f"r{number}-text", ("rows", len(rows))
        is_used = bool(form.typed(roll) or form.typed(text) or not rows)
        with form.within("div", class_="hr-table-row", id=f"hr-r{number}"):
            hint, needed = "Such as 1-2." * (not rows), "Which rolls?" * is_used
            row = form.text(roll, "Roll", path, (*path, "roll"), hint=hint, needed=needed)
            result = form.text(text, "Result", (*path, "text"), needed="What happens?" * is_used)
        rows += [{"roll": row, "text": as_written(result)}] if is_used else []
    return record | _worded(form, about) | {"rows": rows}


KINDS = {
    "figure": Kind("Change a figure or price", "Of any weapon, warrior or rule", PATCHES, _figure),
    "ban": Kind("Ban something", "An item, skill, spell or warrior", "rules", _ban),
    "modifier": Kind(
        "Change a roll",
        "This modifier to that roll when…",
        "rules",
        lambda form: _named(form) | _with_effects(form, is_held=False),
    ),
    "words": Kind(
        "Add a rule in words",
        "For the book, not the odds",
        "rules",
        _in_words,
    ),
    "weapon": Kind("Add a weapon", "Close combat or missile", "weapons", _weapon),
    "item": Kind("Add an item", "Armour or other gear", "equipment", _item),
    "skill": Kind(
        "Add a skill",
        "Any hero may learn it",
        "skills",
        lambda form: _named(form, "skill") | _with_effects(form, is_held=True),
    ),
    "table": Kind("Add a dice table", "A new one, or your version of one", "tables", _table),
}


def _filled(record: Record) -> Record:
    return {key: value for key, value in record.items() if value}


def filled_in(desk: Desk, kind: str, values: Values, old: Item | None) -> tuple[Form, Record]:
    """Return a kind's form with some values, and the record that they come to."""
    form = Form(desk, values, str(old.record.get("id", "")) if old else "")
    return form, _filled(KINDS[kind].ask(form))


def _values(record: Record) -> Values:
    values = {key: str(each) for key, each in record.items() if not isinstance(each, list | dict)}
    values |= {key: as_typed(record.get(key)) for key in ("summary", "text", "why")}
    values |= {_FIGURE + name: str(each) for name, each in mapping(record.get("figures")).items()}
    values |= {_TRAIT + name: "on" for name in texts(record.get("traits"))}
    for number, row in enumerate(records(record.get("rows"))):
        values[f"r{number}-roll"] = str(row.get("roll", ""))
        values[f"r{number}-text"] = as_typed(row.get("text"))
    for banned in texts(record.get("bans")):
        values |= {"entry": banned, "why": values["summary"]}
    values["amends"] = "".join(texts(record.get("amends"))[:1])
    return values | effects.values_of(record)


def _alike(one: Plain, other: Plain) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_alike(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_alike, one, other))
    return str(one) == str(other)


def _ways_to_hold(item: Item) -> Iterator[tuple[str, Values]]:
    values = _values(item.record)
    for name, kind in KINDS.items():
        if kind.listed_in == item.listed_in:
            yield name, values | {"summary": "", "why": ""}
            yield name, values


def reopened(desk: Desk, item: Item) -> tuple[str, Values] | None:
    """Return the form that makes just this item, if any does. Another would lose a part of it."""
    for kind, values in _ways_to_hold(item):
        form, record = filled_in(desk, kind, values, item)
        if not form.mistakes.keys() - {"name"} and _alike(record, item.record):
            return kind, values
    return None
