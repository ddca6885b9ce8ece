"""Drafts a pack from an article."""

import re
from pathlib import Path
from typing import NamedTuple, get_args

from ..packs.value_formats import slug_of
from .accounting import note_leftovers
from .credit import Credit, take_credit
from .entries import gather_items
from .finders import find_tables
from .one_line import spread_one_liners
from .paragraphs import unwrap
from .patterns import PROFILE_HEADER, SMALL_WORD
from .price_lists import join_list_parts
from .records import (
    DraftEntry,
    Find,
    FoundFields,
    FoundMember,
    FoundRow,
    Item,
    Listing,
    ScenarioPart,
)
from .repair import read_article
from .run_together import split_run_together
from .sections import ready_sections, split_sections
from .wording import Wording, first_sentence, literal, shorten, unlinked

_LONGEST_NAME = 110
_LONGEST_SLUG = 60
_LONGEST_CELL = 1_900
_KIND_SUMMARIES = {
    "weapons": "A weapon.",
    "profiles": "A profile.",
    "tables": "A table.",
    "lists": "A price list.",
}
_SCENARIO_PARTS: tuple[ScenarioPart, ...] = get_args(ScenarioPart)
_LOST_SIGN = re.compile(r"\b(?:at|a|an|additional|is|but|still) (\d to[ -]?hit)\b")


class Draft(NamedTuple):
    """A drafted pack.

    Attributes:
        credit: The article's title, author and version.
        lists: The entries under each of the pack format's keys, such as ``weapons``.
    """

    credit: Credit
    lists: dict[str, list[DraftEntry]]


def draft_pack(article: Path) -> Draft:
    """Return the entries that an article seems to hold. The same file gives the same draft."""
    source = read_article(article)
    credit, lines = take_credit(unwrap(split_run_together(spread_one_liners(source.lines))))
    title = _display_name(credit.title or article.stem.replace("-", " ").replace("_", " "))
    sections = join_list_parts(split_sections(find_tables(lines), title))
    # With no entry, the notes on what was left out would have nowhere to stand.
    items = gather_items(ready_sections(sections)) or [Item(Find("rules", title, 1, {}), [], 1)]
    slugs = _slugs(items)
    lists: dict[str, list[DraftEntry]] = {}
    placed = []
    for item in items:
        placed.append((item.start, _entry(item, slugs)))
        lists.setdefault(item.find.kind, []).append(placed[-1][1])
    credit = Credit(title, unlinked(credit.author), credit.version)
    note_leftovers(source, credit, placed)
    return Draft(credit, lists)


def slug(name: str) -> str:
    """Return a name as an id, or nothing if it has no Latin letters or digits."""
    return slug_of(name)[:_LONGEST_SLUG].strip("-")


def _display_name(name: str) -> str:
    """Return a heading as a name: one short line, not in capitals."""
    name = unlinked(name.replace("{", "(").replace("}", ")")).strip(" *#")[:_LONGEST_NAME]
    if name.isupper() and len(name) > 3:
        words = name.lower().split()
        name = " ".join(word if SMALL_WORD.fullmatch(word) else word.capitalize() for word in words)
    return " ".join((name[:1].upper() + name[1:]).split()) or "Untitled"


def _slugs(items: list[Item]) -> dict[int, str]:
    """Give each find, by its identity, an id that no other has."""
    taken: set[str] = set()
    counts: dict[str, int] = {}
    slugs = {}
    for item in items:
        stem = candidate = slug(item.find.name) or f"line-{item.find.line}"
        while candidate in taken:
            counts[stem] = counts.get(stem, 1) + 1
            candidate = f"{stem}-{counts[stem]}"
        taken.add(candidate)
        slugs[id(item.find)] = candidate
    return slugs


def _entry(item: Item, slugs: dict[int, str]) -> DraftEntry:
    find = item.find
    if find.kind == "weapons":
        _mark_unknowns(find)
    wording = Wording(find.fields)
    only = item.paragraphs[0] if len(item.paragraphs) == 1 else ""
    opening = next((text for text in item.paragraphs if len(text) > 40), only)
    entry: DraftEntry = {
        "id": slugs[id(find)],
        "name": _display_name(find.name),
        "summary": shorten(wording.line(first_sentence(opening)), 400) or _plain_summary(find),
        "source_line": find.line,
        **_worded(find.fields, wording),
    }
    if (text := wording.text(item.paragraphs)) not in ("", entry["summary"]):
        entry["text"] = text
    if wording.figures:
        entry["figures"] = wording.figures
    if item.members:
        entry["members"] = [_member(member, slugs) for member in item.members]
    if find.headings:
        headings = ", ".join(f'"{heading}"' for heading in find.headings)
        entry["notes"] = [
            shorten(literal(f"In the article it stands under {headings}."), _LONGEST_CELL)
        ]
    if item.parent:
        entry["see_also"] = [slugs[id(item.parent)]]
    if lost := _LOST_SIGN.search(" ".join(item.paragraphs)):
        find.review.append(f'"{lost[1]}" may have lost its sign. Write it as a figure.')
    if any(re.search(PROFILE_HEADER, text) for text in item.paragraphs if text != find.text):
        find.review.append("The text has a profile's header, whose row could not be read.")
    if wording.is_cut:
        find.review.append("A text was too long and was cut. Take the rest from the article.")
    if find.review:
        entry["review"] = [literal(note) for note in dict.fromkeys(find.review)]
    return entry


def _member(listing: Listing, slugs: dict[int, str]) -> FoundMember:
    member: FoundMember = {"id": slugs[id(listing.find)]}
    if listing.price is not None:
        member["price"] = listing.price
    if listing.note:
        member["note"] = shorten(literal(listing.note), 400)
    return member


def _plain_summary(find: Find) -> str:
    """Say what an entry is, when the article has no sentence about it."""
    if "range" in find.fields and find.kind == "weapons":
        return 'A missile weapon with a range of {range}".'
    if "price" in find.fields:
        return "Costs {price} gc."
    if "dice" in find.fields:
        return f"A {find.fields['dice']} table."
    return _KIND_SUMMARIES.get(find.kind, literal(_display_name(find.name)))


def _mark_unknowns(find: Find) -> None:
    """A weapon's figure that the article does not give is marked unknown, never filled in."""
    if "kind" not in find.fields:
        find.fields["kind"] = "missile"
        find.review.append("No range in inches was found. If it is not shot, set kind to melee.")
    needed = ("range", "strength") if find.fields["kind"] == "missile" else ("strength",)
    if unknown := [name for name in needed if name not in find.fields]:
        find.fields["known"] = dict.fromkeys(unknown, "unknown")
        find.review.append(f"No {' or '.join(unknown)} was found. Add it if the article gives it.")


def _worded(found: FoundFields, wording: Wording) -> FoundFields:
    """Return the fields with their texts as a pack writes them."""
    fields = found.copy()
    # In the article's order, by which its figures are numbered.
    for part in (part for key in found for part in _SCENARIO_PARTS if part == key):
        fields[part] = wording.line(found[part])
    if "rows" in found:
        fields["rows"] = [_row(row, wording) for row in found["rows"]]
    if grid := found.get("grid"):
        columns, *rows = (
            [_cell(cell, wording) for cell in row] for row in [grid["columns"], *grid["rows"]]
        )
        fields["grid"] = {"columns": columns, "rows": rows}
    return fields


def _row(row: FoundRow, whole: Wording) -> FoundRow:
    wording = Wording()
    written: FoundRow = {"roll": row["roll"]}
    if row["name"]:
        written["name"] = _display_name(row["name"])
    if row["text"]:
        written["text"] = wording.line(row["text"])
    if wording.figures:
        written["figures"] = wording.figures
    whole.is_cut |= wording.is_cut
    return written


def _cell(cell: str, wording: Wording) -> str:
    text = literal(cell)
    wording.is_cut |= len(text) > _LONGEST_CELL
    return shorten(text, _LONGEST_CELL)
