"""A table from a spreadsheet: a CSV file or pasted cells, one row to a hero or a group."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, takewhile

from ...files.csv_text import read_table, without_guard
from ...rulebook.text import fold
from .draft import STAT_LABELS, STATS, Draft, RosterError, Warrior
from .fields import Fields
from .limits import MAX_NAME_CHARACTERS
from .values import amount, clean, count, gold, is_nothing, kit, share, split_count, split_list

_HEADINGS = {
    **STAT_LABELS,
    "name": ("name", "modelname", "warriorname", "charactername", "groupname", "unitname"),
    "type": ("type", "class", "warriortype", "unittype", "modeltype", "profile"),
    "model": ("model", "warrior", "character", "fighter", "unit"),
    "count": (
        "count",
        "number",
        "qty",
        "quantity",
        "models",
        "size",
        "headcount",
        "amount",
        "no",
        "nr",
        "num",
    ),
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
    "ingroup": ("ingroup",),
    "gold": ("warbandgold",),
    "wyrdstone": ("warbandwyrdstone",),
    "stash": ("warbandstash",),
    "equipment": ("equipment", "weapons", "weapon", "armour", "armor", "gear", "kit", "wargear"),
    "skills": ("skills", "skill", "spells", "skillsspells", "skillsandspells"),
    "rules": ("rules", "rule", "specialrules", "special", "traits", "abilities"),
    "injuries": ("injuries", "injury"),
    "experience": ("xp", "exp", "experience"),
    "": ("cost", "gc", "price", "rating", "notes", "id"),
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
_FEWEST_STATS = 3
_LABELS = {
    **dict.fromkeys(("warband", "warbandname", "name"), "warband"),
    **dict.fromkeys(("faction", "warbandtype", "type"), "faction"),
    **dict.fromkeys(("gold", "gc", "goldcrowns", "treasury"), "gold"),
    **dict.fromkeys(("wyrdstone", "wyrdstones", "shards", "wyrdstoneshards"), "wyrdstone"),
    "stash": "stash",
}
_LABELLED = re.compile(r'\W*+([a-z ]++)"? ?[:,;\t|][\s:,;|"]*+(.*)', re.I)
_TITLE = re.compile(r"(.+?)(?: \((.+)\)| [-–—] (.+))?")
_NO_TITLE = re.compile(r"[\t;|:]|,\S")
_PADDING = ' \t,;|"#*='


def read(text: str) -> Draft | None:
    """Read the table, or return None when no line is a header row."""
    rows = read_table(text, _is_header)
    if not rows:
        return None
    draft = Draft("Table")
    section = _read_titles(text.split("\n")[: rows[0].line - 1], draft)
    columns: list[str] = []
    for at, (line_number, cells) in enumerate(rows):
        filled = [cell for cell in cells if cell.strip(" -:=\t\n")]
        try:
            if _is_header(cells):
                columns = _columns(cells, (rows[n].cells for n in range(at + 1, len(rows))), draft)
            elif len(filled) == 1 and fold(filled[0]) in _ROLE_OF:
                section = _ROLE_OF[fold(filled[0])]
            elif filled and not (len(filled) <= 2 and _read_label(": ".join(filled), draft)):
                _read_row(_labelled(columns, cells), filled, section, draft)
        except RosterError as error:
            raise RosterError(f"Line {line_number}: {error}") from None
    rows_of = Counter((warrior.name, warrior.kind) for warrior in draft.warriors)
    for warrior in draft.warriors:
        warrior.has_twin = rows_of[warrior.name, warrior.kind] > 1 and "ingroup" not in columns
    return draft


def _read_titles(lines: list[str], draft: Draft) -> str:
    """Read what stands above the header, and return the role that it sets."""
    section, titles = "", []
    for line in lines:
        bare = line.strip(_PADDING)
        if fold(bare) in _ROLE_OF:
            section = _ROLE_OF[fold(bare)]
        elif fold(bare) not in ("", "sep") and not _read_label(line, draft):
            titles.append(bare)
    # A note such as "Saved: 3 May", or headings that span the columns, is no title.
    title = next((each for each in titles if not _NO_TITLE.search(each)), "")
    if not draft.name and (found := _TITLE.fullmatch(clean(title[:MAX_NAME_CHARACTERS]))):
        draft.name, draft.faction = found[1], draft.faction or found[2] or found[3] or ""
    return section


def _read_label(line: str, draft: Draft) -> bool:
    """Read a line such as ``Gold: 12``, and return whether it was one."""
    found = _LABELLED.match(line)
    label = _LABELS.get(fold(found[1])) if found else None
    if not found or not label:
        return False
    first, *rest = re.split(r"[\t;|]|,(?=[\w ]+:)", found[2], maxsplit=1)
    value = clean(first).strip('", ')
    if label == "stash":
        draft.stash = kit(split_list(found[2].replace("\t", ",").replace('"', "")))
    elif label == "warband":
        draft.name = value
    elif label == "faction":
        draft.faction = value
    elif label == "gold":
        draft.gold = gold(value, draft)
    else:
        draft.wyrdstone = amount(value, "The wyrdstone", draft)
    if rest and len(line) <= MAX_NAME_CHARACTERS:
        _read_label(rest[0], draft)
    return True


def _column(heading: str) -> str | None:
    """What a heading means. ``Weapon 2`` is equipment, and ``Strength (S)`` is S."""
    if heading.strip() and not heading.strip("#№ "):
        return "count"
    name = fold(heading.partition("(")[0])
    numbered = _COLUMNS.get(name.rstrip("0123456789"))
    return numbered if numbered in _LISTS else _COLUMNS.get(name)


def _is_header(cells: list[str]) -> bool:
    columns = set(map(_column, cells))
    return len(columns & {*STATS}) >= _FEWEST_STATS or {"name", "Ld"} <= columns


def _numbers_rows(at: int, headings: list[str], below: list[list[str]]) -> bool:
    """Whether a column headed "#" or "No." numbers the rows, and so counts nothing."""
    if fold(headings[at]) not in ("", "no", "nr", "num"):
        return False
    if sum(_column(heading) == "count" for heading in headings) > 1:
        return True
    cells = (row[at].strip(" .") for row in below if len(row) > at)
    numbers = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,3}", cell)]
    is_run = all(b == a + 1 for a, b in pairwise(numbers))
    return is_run and len(numbers) >= (2 if at == 0 else 3)


def _columns(headings: list[str], rows: Iterable[list[str]], draft: Draft) -> list[str]:
    below = list(takewhile(lambda cells: not _is_header(cells), rows))
    columns = []
    for at, heading in enumerate(headings):
        column = _column(heading)
        if column == "count" and _numbers_rows(at, headings, below):
            draft.warn(
                f"The column “{clean(heading)}” is read as numbering the rows, not as a count."
            )
            column = ""
        elif column is None and heading.strip():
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
    return Fields(zip(columns, (without_guard(cell.strip()) for cell in cells), strict=False))


def _read_row(row: Fields, filled: list[str], section: str, draft: Draft) -> None:
    stats = {stat: row.text(stat.lower()) for stat in STATS}
    name = row.text("name", "model")
    # Where groups have a column, a row is one model, and its name and type are only that.
    is_literal = row.has("ingroup") and bool(row.text("role"))
    is_total = fold(name) in ("total", "totals") and not is_literal
    if len(filled) == 1 or is_total or not (name or any(stats.values())):
        draft.warn(f"The row “{clean(filled[0][:60])}” is not read as a model.")
        return
    kind = row.text("type") or (row.text("model") if row.text("name") else "")
    size = count(row.text("count"), f"the count of {name or kind}")
    if not is_literal:
        name, kind, size = _sized(name, kind, size, bool(row.text("count")))
    typed_role = None if is_literal else _ROLE_OF.get(fold(kind))
    warrior = Warrior(row.text("ingroup") or name, "" if typed_role else kind)
    warrior.names = [name] if row.text("ingroup") and name and size == 1 else []
    name = warrior.name
    roles = {section, typed_role}
    for role in row.names("role"):
        roles.add(_ROLE_OF.get(fold(role)))
        if fold(role) not in _ROLE_OF:
            draft.warn(f"{name}: the role “{role}” is not leader, hero, henchman or hired sword.")
    warrior.count = size
    warrior.experience = amount(row.text("experience"), f"The experience of {name}", draft)
    warrior.has_rank = any(roles) or bool(row.text("hero"))
    warrior.stats = stats
    warrior.save = row.text("save")
    warrior.race = "" if is_nothing(row.text("race")) else row.text("race")
    warrior.leader = "leader" in roles or row.flag("leader", name)
    warrior.hero = "hero" in roles or warrior.leader or row.flag("hero", name)
    warrior.hired_sword = "hired" in roles or row.flag("hiredsword", name)
    warrior.large = row.flag("large", name)
    warrior.counts_as = 0 if "mount" in roles else share(row.text("countsas"), name)
    warrior.equipment = kit(row.names("equipment"))
    warrior.skills = row.names("skills")
    warrior.rules = row.names("rules")
    warrior.injuries = row.names("injuries")
    if row.has("ingroup") and row.text("warband"):
        draft.name, draft.faction = row.text("warband"), row.text("faction")
    draft.name = draft.name or row.text("warband")
    draft.faction = draft.faction or row.text("faction")
    if row.text("gold"):
        draft.gold = gold(row.text("gold"), draft)
    if row.text("wyrdstone"):
        draft.wyrdstone = amount(row.text("wyrdstone"), "The wyrdstone", draft)
    draft.stash += kit(row.names("stash"))
    draft.add(warrior)


def _sized(name: str, kind: str, size: int, is_counted: bool) -> tuple[str, str, int]:
    """Take a count out of a type or a name."""
    if (sized := split_count(kind)) and size in (1, sized[0]):
        size, kind = sized
    # With a count or a type beside it, a name such as "9 Fingers" is only a name.
    is_bare = not (is_counted or kind) or not name[:1].isdigit()
    if (sized := split_count(name)) and (size == sized[0] or (size == 1 and is_bare)):
        size, name = sized
    return name, kind, size
