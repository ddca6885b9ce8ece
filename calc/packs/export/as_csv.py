"""The rulebook as tables for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator

from ...book.ruled import RuledTable
from ...files.csv_text import guarded
from ...rulebook import Rulebook
from ...rulebook.entries import Entry, Row
from ...rulebook.kinds import is_profile, is_weapon
from ...rulebook.text import plain
from ..schema import definition

_WEAPON_FIGURES = ("range", "strength", "hit", "save", "total_save", "price")


def csv_files(rulebook: Rulebook) -> dict[str, bytes]:
    """Return one file for each table."""
    tables = {
        "entries": _entries,
        "weapons": _weapons,
        "profiles": _profiles,
        "dice-tables": _dice_tables,
        "figures": _figures,
        "rulings": _rulings,
    }
    return {f"{name}.csv": _bytes(rows(rulebook)) for name, rows in tables.items()}


def _bytes(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    # Without the byte-order mark, Excel misreads the minus signs and inch marks.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    return guarded(" ".join(value.split())) if isinstance(value, str) else value


_Rows = Iterator[Iterable[object]]


def _words(rulebook: Rulebook, entry: Entry, text: str, row: Row | None = None) -> str:
    return plain(text, entry, rulebook.entries, row)


def _names(rulebook: Rulebook, ids: Iterable[str]) -> str:
    return ", ".join(rulebook.entries[each]["name"] for each in ids)


def _entries(rulebook: Rulebook) -> _Rows:
    yield "id", "name", "pack", "type", "topic", "author", "aliases", "summary", "text"
    for entry in rulebook.entries.values():
        yield (
            *(entry[key] for key in ("id", "name", "pack", "type", "topic")),
            rulebook.packs[entry["pack"]]["credit"].get("author"),
            ", ".join(entry.get("aliases", ())),
            *(_words(rulebook, entry, text) for text in (entry["summary"], entry.get("text", ""))),
        )


def _weapons(rulebook: Rulebook) -> _Rows:
    yield "id", "name", "kind", *_WEAPON_FIGURES, "traits", "doubts", "summary"
    for weapon in filter(is_weapon, rulebook.entries.values()):
        known = weapon.get("known", {})
        yield (
            *(weapon[key] for key in ("id", "name", "kind")),
            *map(weapon["figures"].get, _WEAPON_FIGURES),
            _names(rulebook, (trait["id"] for trait in weapon.get("traits", ()))),
            ", ".join(f"{name} {how}" for name, how in known.items() if how != "printed"),
            _words(rulebook, weapon, weapon["summary"]),
        )


def _profiles(rulebook: Rulebook) -> _Rows:
    characteristics = list(definition("characteristics")["properties"])
    yield "id", "name", *characteristics, "race", "warband", "skills"
    for entry in filter(is_profile, rulebook.entries.values()):
        yield (
            *(entry["id"], entry["name"]),
            *map(entry["profile"].get, characteristics),
            _names(rulebook, filter(None, [entry.get("race")])),
            entry.get("warband"),
            _names(rulebook, entry.get("skills", ())),
        )


def _dice_tables(rulebook: Rulebook) -> _Rows:
    # Two ends and a decimal chance, since a spreadsheet takes "3-5" and "1/6" for dates.
    yield "id", "name", "dice", "low", "high", "chance", "result", "text"
    for entry in rulebook.entries.values():
        if "rows" in entry:
            table, rows = RuledTable(rulebook, entry), entry["rows"]
            for row, line, chance in zip(rows, table.lines, table.chances(), strict=True):
                ruled = rows[line.row]
                texts = ruled.get("name", ""), ruled.get("text", "")
                yield (
                    *(entry["id"], entry["name"], entry["dice"], row["low"], row["high"]),
                    round(float(chance), 6),
                    *(_words(rulebook, entry, text, ruled) for text in texts),
                )


def _figures(rulebook: Rulebook) -> _Rows:
    yield "id", "name", "figure", "value", "known", "patched_by"
    for entry in rulebook.entries.values():
        known = entry.get("known", {})
        for name in entry["figures"] | known:
            how = known.get(name, "printed")
            yield entry["id"], entry["name"], name, entry["figures"].get(name), how, None
    for patch in rulebook.patches:
        entry = rulebook.entries[patch["entry"]]
        for name, value in patch["figures"].items():
            yield entry["id"], entry["name"], name, value, None, patch["pack"]


def _rulings(rulebook: Rulebook) -> _Rows:
    yield "id", "rule", "question", "option", "text", "default", "reason"
    for ruling in rulebook.rulings.values():
        rule = rulebook.entries[ruling["rule"]]
        for option in ruling["options"]:
            yield (
                *(ruling["id"], ruling["rule"], _words(rulebook, rule, ruling["question"])),
                *(option["id"], _words(rulebook, rule, option["text"])),
                "yes" if option["id"] == rulebook.default_option(ruling["id"]) else "no",
                _words(rulebook, rule, ruling["reason"]),
            )
