"""Decides which entries an article's sections make."""

import re
from typing import NamedTuple

from ..rulebook.text import fold
from .labelled import describe
from .records import Find
from .sections import Section


class Item(NamedTuple):
    """A future entry, still in the article's words.

    Attributes:
        find: Its kind, name, line and typed fields.
        paragraphs: Its text.
        parent: The entry for the section that it stood in, if that is another entry.
    """

    find: Find
    paragraphs: list[str]
    parent: Find | None = None


def gather_items(sections: list[Section]) -> list[Item]:
    """Return an item for each section and each find that is not its section's own subject."""
    items = [item for section in sections for item in _section_items(section)]
    return _with_prices_merged(items)


def _section_items(section: Section) -> list[Item]:
    whole, paragraphs = describe(section)
    if section.is_guessed:
        whole.review.append("The article has no heading here, so the name is a guess.")
    subject = _subject(section, whole)
    if subject:
        # The section's heading, price and text belong to the one table or profile in it.
        subject.fields = whole.fields | subject.fields
        subject.review += whole.review
        subject.name = subject.name or section.name
        if len(section.finds) == 1 and fold(subject.name) in fold(section.name):
            subject.name = section.name if subject.kind != "profiles" else subject.name
        whole, paragraphs = subject, [subject.text, *paragraphs]
    has_entry = bool(subject or paragraphs or whole.fields)
    items = [Item(whole, [text for text in paragraphs if text])] if has_entry else []
    for find in section.finds:
        if find is not subject:
            if not find.name:
                find.name = section.name + (" table" if find.kind == "tables" and has_entry else "")
                if len(section.finds) > 1:
                    find.review.append("Named after the heading above it: check the name.")
            items.append(Item(find, [find.text] if find.text else [], whole if has_entry else None))
    return items


def _subject(section: Section, whole: Find) -> Find | None:
    """Return the find that a section is about."""
    fitting = [
        find
        for find in section.finds
        if whole.kind in ("rules", find.kind)
        or (whole.kind == "equipment" and find.kind != "tables")
    ]
    heading = fold(section.name)
    named = [
        find
        for find in fitting
        if find.name and fold(find.name) in (heading, heading.removesuffix("s"))
    ]
    if named:
        return named[0]
    if len(fitting) != 1:
        return None
    only = fitting[0]
    is_own = not only.name or fold(only.name) in heading or only.kind == "profiles"
    return only if is_own else None


def _with_prices_merged(items: list[Item]) -> list[Item]:
    """Give a price list's figure to the entry that describes the item, and drop repeats."""
    described: dict[str, Find] = {}
    for item in items:
        if item.find.kind == "weapons" or (item.find.kind == "equipment" and item.paragraphs):
            described.setdefault(_key(item.find.name), item.find)
    kept = []
    listed: dict[str, Item] = {}
    for item in items:
        if item.find.kind == "equipment":
            first = listed.setdefault(_key(item.find.name), item)
            is_same = (first.find.fields, first.paragraphs) == (item.find.fields, item.paragraphs)
            if first is not item and is_same:
                continue
        price = item.find.fields.get("price")
        if item.find.kind == "equipment" and not item.paragraphs and price is not None:
            owner = described.setdefault(_key(item.find.name), item.find)
            if owner is not item.find and owner.fields.setdefault("price", price) == price:
                continue
            if owner is not item.find:
                item.find.review.append(f"Line {owner.line} gives this item another price.")
        kept.append(item)
    return kept


def _key(name: str) -> str:
    return fold(re.sub(r"s$", "", name))
