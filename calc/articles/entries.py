"""Decides which entries an article's sections make."""

from ..rulebook.text import fold
from .labelled import describe
from .price_lists import list_members, with_rows_merged
from .prose_weapons import weapon_from_prose, weapons_in_passing
from .records import Find, Item
from .sections import Section


def gather_items(sections: list[Section]) -> list[Item]:
    """Return an item for each section and each find that is not its section's own subject."""
    items = [item for section in sections for item in _section_items(section)]
    return with_rows_merged(_with_weapons_in_passing(items))


def _section_items(section: Section) -> list[Item]:
    whole, paragraphs = describe(section)
    if section.is_guessed:
        whole.review.append("The article has no heading here, so the name is a guess.")
    subject = _subject(section, whole)
    if subject:
        # The section's heading, price and text belong to the one table or profile in it.
        subject.fields = whole.fields | subject.fields
        subject.review += whole.review
        subject.is_listed = False
        if not subject.name and subject.kind == "profiles" and section.is_title:
            subject.review.append("Named after the article's title: check the name.")
        subject.name = subject.name or section.name
        if len(section.finds) == 1 and fold(subject.name) in fold(section.name):
            subject.name = section.name if subject.kind != "profiles" else subject.name
        whole, paragraphs = subject, [subject.text, *paragraphs]
    elif whole.kind in ("rules", "equipment") and not section.finds and not section.is_guessed:
        weapon_from_prose(whole, paragraphs)
    lists = list_members([find for find in section.finds if find.is_listed], paragraphs)
    has_entry = bool(subject or paragraphs or whole.fields or lists)
    paragraphs = [text for text in paragraphs if text]
    items = [Item(whole, paragraphs, section.start)] if has_entry else []
    for members in lists:
        if whole.kind == "rules":
            whole.kind, items[0] = "lists", items[0]._replace(members=members)
        else:
            more = Find("lists", f"{section.name} list", members[0].find.line, {})
            items.append(Item(more, [], section.start, whole, members))
    for find in section.finds:
        if find is not subject:
            if not find.name:
                find.name = section.name + (" table" if find.kind == "tables" and has_entry else "")
                if len(section.finds) > 1:
                    find.review.append("Named after the heading above it: check the name.")
            texts = [find.text] if find.text else []
            items.append(Item(find, texts, section.start, whole if has_entry else None))
    first = items[0].find
    is_named = fold(section.written).removesuffix("s") in fold(first.name)
    own = [] if is_named or section.is_title else [section.written]
    above = [heading for heading in section.above if fold(heading) != fold(first.name)]
    first.headings[:0] = [*above, *own]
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


def _with_weapons_in_passing(items: list[Item]) -> list[Item]:
    """Add the weapons that only a sentence of another entry describes."""
    named = {
        _last_words(item.find.name, count)
        for item in items
        if item.find.kind == "weapons"
        for count in (1, 2, 9)
    }
    result = []
    for item in items:
        result.append(item)
        for find in weapons_in_passing(item.paragraphs, item.find.line):
            is_own = _last_words(find.name, 1) == _last_words(item.find.name, 1)
            if not is_own and _last_words(find.name, 9) not in named:
                named.add(_last_words(find.name, 9))
                result.append(Item(find, [find.text], item.start, item.find))
    return result


def _last_words(name: str, count: int) -> str:
    return fold("".join(name.partition(" (")[0].split()[-count:])).removesuffix("s")
