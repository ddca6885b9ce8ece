"""A table from a spreadsheet: a CSV file or pasted cells, one row to a hero or a group."""

import re

from ...files.csv_text import read_table
from ...rulebook.text import fold
from .draft import STAT_LABELS, STATS, Draft, RosterError, Warrior
from .fields import Fields
from .values import clean, count, is_nothing, kit

_HEADINGS = {
    **STAT_LABELS,
    "name": ("name", "modelname", "warriorname", "charactername", "groupname"),
    "type": ("type", "class", "warriortype", "unittype", "modeltype", "profile"),
    "model": ("model", "warrior", "character", "fighter", "unit"),
    "count": ("count", "number", "qty", "quantity", "models", "size", "headcount", "amount"),
    "role": ("role", "category", "rank", "section"),
    "leader": ("leader", "isleader"),
    "hero": ("hero", "ishero"),
    "hiredsword": ("hiredsword", "hired", "hireling"),
    "large": ("large", "largetarget"),
    "countsas": ("countsas",),
    "race": ("race", "species"),
    "save": ("save", "sv", "armoursave", "armorsave"),
    "warband": ("warband", "warbandname"),
    "faction": ("faction",),
    "equipment": ("equipment", "weapons", "weapon", "armour", "armor", "gear", "kit", "wargear"),
    "skills": ("skills", "skill", "spells", "skillsspells", "skillsandspells"),
    "rules": ("rules", "rule", "specialrules", "special", "traits", "abilities"),
    "injuries": ("injuries", "injury"),
    "": ("xp", "exp", "experience", "cost", "gc", "price", "rating", "notes", "id"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_LISTS = ("equipment", "skills", "rules", "injuries")
_ROLES = {
    "leader": ("leader",),
    "hero": ("hero", "heroes", "heros"),
    "henchman": ("henchman", "henchmen", "henchmengroup", "henchmangroup", "group"),
    "hired": ("hiredsword", "hiredswords", "hireling", "dramatispersonae"),
    "mount": ("mount", "mounts", "attackanimal"),
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words}
_SHARES = {"": 1, "1": 1, "0.5": 0.5, "1/2": 0.5, "½": 0.5, "half": 0.5, "0": 0, "none": 0}
_FEWEST_STATS = 3


def read(text: str) -> Draft | None:
    """Read the table, or return None when no line is a header row."""
    rows = read_table(text, _is_header)
    if not rows:
        return None
    titles = {}
    for line in text.split("\n")[: rows[0].line - 1]:
        if title := re.match(r'\W*+(warband|faction)(?: name)?"? ?[:,;\t]([^\t;]*)', line, re.I):
            titles[title[1].lower()] = clean(title[2]).strip('", ')
    draft = Draft("Table", titles.get("warband", ""), titles.get("faction", ""))
    columns: list[str] = []
    section = ""
    for line_number, cells in rows:
        filled = [cell for cell in cells if cell.strip(" -:=\t\n")]
        try:
            if _is_header(cells):
                columns = _columns(cells, draft)
            elif len(filled) == 1 and fold(filled[0]) in _ROLE_OF:
                section = _ROLE_OF[fold(filled[0])]
            elif filled:
                _read_row(_labelled(columns, cells), filled, section, draft)
        except RosterError as error:
            raise RosterError(f"Line {line_number}: {error}") from None
    return draft


def _column(heading: str) -> str | None:
    """What a heading means. ``Weapon 2`` is equipment, and ``Strength (S)`` is S."""
    name = fold(heading.partition("(")[0])
    numbered = _COLUMNS.get(name.rstrip("0123456789"))
    return numbered if numbered in _LISTS else _COLUMNS.get(name)


def _is_header(cells: list[str]) -> bool:
    columns = set(map(_column, cells))
    return len(columns & {*STATS}) >= _FEWEST_STATS or {"name", "Ld"} <= columns


def _columns(headings: list[str], draft: Draft) -> list[str]:
    columns = []
    for heading in headings:
        column = _column(heading)
        if column is None and heading.strip():
            draft.warn(f"The column “{clean(heading)}” is not read.")
        elif column and column not in _LISTS and column in columns:
            raise RosterError(f"two columns give {column}. Rename or remove “{clean(heading)}”.")
        columns.append(column or "")
    if not {"name", "model", "type"} & {*columns}:
        if fold(headings[0]) not in ("", *_ROLE_OF):
            raise RosterError("the header has no Name column. Add one.")
        columns[0] = "name"
    return columns


def _labelled(columns: list[str], cells: list[str]) -> Fields:
    """Pair cells with columns. Cells past the end can only be more of a list left unquoted."""
    if any(cell.strip() for cell in cells[len(columns) :]):
        lists = [column for column in columns if column in _LISTS]
        stats = (cell for column, cell in zip(columns, cells, strict=False) if column in STATS)
        shifted = any(cell.strip()[:1].isalpha() for cell in stats)
        if len(lists) != 1 or columns[-1] not in _LISTS or shifted:
            raise RosterError(
                f"the row has {len(cells)} cells, but the header has {len(columns)}. "
                "Put quotation marks round a cell that holds a separator."
            )
        columns = columns + lists * (len(cells) - len(columns))
    return Fields((column, cell.strip()) for column, cell in zip(columns, cells, strict=False))


def _read_row(row: Fields, filled: list[str], section: str, draft: Draft) -> None:
    stats = {stat: row.text(stat.lower()) for stat in STATS}
    name = row.text("name", "model")
    if len(filled) == 1 or fold(name) in ("total", "totals") or not (name or any(stats.values())):
        draft.warn(f"The row “{clean(filled[0][:60])}” is not read as a model.")
        return
    kind = row.text("type") or (row.text("model") if row.text("name") else "")
    warrior = Warrior(name, "" if fold(kind) in _ROLE_OF else kind)
    name = warrior.name
    roles = {section, _ROLE_OF.get(fold(kind))}
    for role in row.names("role"):
        roles.add(_ROLE_OF.get(fold(role)))
        if fold(role) not in _ROLE_OF:
            draft.warn(f"{name}: the role “{role}” is not leader, hero, henchman or hired sword.")
    warrior.count = count(row.text("count"), f"the count of {name}")
    warrior.stats = stats
    warrior.save = row.text("save")
    warrior.race = "" if is_nothing(row.text("race")) else row.text("race")
    warrior.leader = "leader" in roles or row.flag("leader", name)
    warrior.hero = "hero" in roles or warrior.leader or row.flag("hero", name)
    warrior.hired_sword = "hired" in roles or row.flag("hiredsword", name)
    warrior.large = row.flag("large", name)
    warrior.counts_as = 0 if "mount" in roles else _share(row.text("countsas"), name)
    warrior.equipment = kit(row.names("equipment"))
    warrior.skills = row.names("skills")
    warrior.rules = row.names("rules")
    warrior.injuries = row.names("injuries")
    draft.name = draft.name or row.text("warband")
    draft.faction = draft.faction or row.text("faction")
    draft.add(warrior)


def _share(text: str, name: str) -> float:
    share = _SHARES.get(text.casefold().replace(",", ".").removesuffix(".0"))
    if share is None:
        raise RosterError(f"{name} counts as “{text}”. Write 1, half or 0.")
    return share
