"""Price lists: who may buy what. Each item has one entry, however many lists name it."""

import re

from ..rulebook.text import fold
from .records import Find, Item, Listing
from .sections import Section

_MOST_MEMBERS = 200
_LONGEST_NOTE = 200
_MARKS = "*†‡§"
_LIMITED = re.compile(r"(.{1,80}?) ?\(([^()]{1,80} only)\)")
_FOOTNOTE = re.compile(rf"([{_MARKS}]{{1,3}}) ?(.{{1,{_LONGEST_NOTE}}})")


def join_list_parts(sections: list[Section]) -> list[Section]:
    """Fold the parts of a list, such as Weapons and Armour, into the heading that says "list"."""
    joined: list[Section] = []
    for section in sections:
        above = joined[-1] if joined else None
        is_part = section.finds and all(find.is_listed for find in section.finds)
        if (
            above
            and is_part
            and _says_list(above)
            and not _says_list(section)
            and above.level <= section.level
        ):
            names = ", ".join(find.name.rstrip(_MARKS) for find in section.finds)
            above.paragraphs += [
                section.as_line(f"{section.written}: {names}."),
                *section.paragraphs,
            ]
            above.finds += section.finds
        else:
            joined.append(section)
    return joined


def _says_list(section: Section) -> bool:
    return bool(re.search(r"(?i)\blists?\b", section.name))


def list_members(rows: list[Find], paragraphs: list[str]) -> list[list[Listing]]:
    """Return a section's rows as members, in as many lists as they need, with their footnotes."""
    footnotes = {found[1]: found[2] for text in paragraphs if (found := _FOOTNOTE.fullmatch(text))}
    members = []
    for row in rows:
        name = row.name.rstrip(_MARKS + " ") or row.name
        notes = [footnotes.get(row.name[len(name) :].strip(), "")]
        limited = _LIMITED.fullmatch(name)
        row.name = limited[1] if limited else name
        notes += [limited[2]] if limited else []
        members.append(Listing(row, "; ".join(filter(None, notes))))
    return [members[at : at + _MOST_MEMBERS] for at in range(0, len(members), _MOST_MEMBERS)]


def with_rows_merged(items: list[Item]) -> list[Item]:
    """Point each list at the entry that describes the item, and drop the rows that it covers."""
    owners: dict[str, Find] = {}
    for item in sorted(items, key=lambda each: each.find.is_listed):
        if item.find.kind in ("weapons", "equipment"):
            owners.setdefault(_key(item.find.name), item.find)
    merged = set()
    for item in items:
        seen = set()
        for member in item.members:
            row, owner = member.find, owners.get(_key(member.find.name), member.find)
            if owner is not row and len(row.text) <= _LONGEST_NOTE and id(owner) not in seen:
                _merge(member, owner)
                merged.add(id(row))
            seen.add(id(member.find))
    return [item for item in items if id(item.find) not in merged]


def _merge(member: Listing, owner: Find) -> None:
    row, member.find = member.find, owner
    member.note = "; ".join(filter(None, [row.text, member.note]))
    owner.review += row.review
    price = row.fields.get("price")
    if price is not None and owner.fields.setdefault("price", price) != price:
        member.price = price
        owner.review.append(f"Line {row.line} gives this item another price, which its list keeps.")


def _key(name: str) -> str:
    return fold(name.removesuffix("s")) or name
