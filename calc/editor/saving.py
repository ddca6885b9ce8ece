"""Changing a pack: each change is checked whole, and counts its version up."""

import json
import re
from typing import NamedTuple

from ..errors import WyrdlightError
from ..packs.device import CheckedSource, PackSource, check_source, digest
from ..packs.schema import FORMAT
from ..packs.value_formats import slug_of
from .desk import Desk, Item, Record, items_of, mapping, records, version_of
from .examples import Example, find_example
from .form import WHOLE_FORM, Form
from .kinds import KINDS, filled_in
from .mistakes import IDLE, in_words

_FIRST_TITLE = "Our house rules"
_LONGEST_STEM = 24
_MARKED = re.compile(r"-[0-9a-f]{6}$")


class Tried(NamedTuple):
    """A form's record in its pack.

    Attributes:
        mistakes: By the name of the control that each is about.
    """

    desk: Desk
    item: Item
    mistakes: dict[str, str]


def blank_source(mark: str) -> PackSource:
    """Return an empty pack. Its random mark keeps two clubs' packs apart on one device."""
    summary = "The rules that our club plays by."
    return {"format": FORMAT, "id": f"club-{mark}", "title": _FIRST_TITLE, "summary": summary}


def copy_of(source: PackSource, mark: str) -> PackSource:
    """Return a pack under an id of its own, with its references to itself following."""
    old = str(source["id"])
    new = f"{slug_of(_MARKED.sub('', old)[:_LONGEST_STEM])}-{mark}"
    text = re.sub(rf"(?<![\w-]){re.escape(old)}/", f"{new}/", json.dumps(source))
    copy: PackSource = json.loads(text)
    return copy | {"id": new, "title": f"{source['title']} (copy)"}


def next_version(source: PackSource, after: PackSource) -> PackSource:
    """Return a source with the version that follows another's. One in words is left alone."""
    last = version_of(after) or "0"
    if not re.fullmatch("[0-9]{1,9}", last):
        return source
    return source | {"credit": mapping(source.get("credit")) | {"version": str(int(last) + 1)}}


def kept(checked: CheckedSource, source: PackSource, is_edited: bool = True) -> dict[str, object]:
    """Return what the page is to store. A source with problems is kept just as it is."""
    stored = source if checked.problems else checked.clean
    return {"source": stored, "digest": digest(checked), "edited": is_edited}


def try_form(desk: Desk, kind: str, values: dict[str, str], old: Item | None) -> Tried:
    """Put a form's record in the pack, and check the whole."""
    form, record = filled_in(desk, kind, values, old)
    listed_in = KINDS[kind].listed_in
    after = desk.with_source(next_version(desk.replaced(listed_in, old, record), desk.source))
    item = next(each for each in items_of(after.source) if each.record is record)
    found = _mistakes(desk, after, form, item)
    if sum(each.key == item.key for each in items_of(after.source)) > 1:
        found["entry"] = "That has been changed already. Edit that change."
    if form.mistakes:
        found.pop(WHOLE_FORM, None)  # It would only follow from an empty field.
    return Tried(after, item, found | form.mistakes)


def _mistakes(before: Desk, after: Desk, form: Form, item: Item) -> dict[str, str]:
    found: dict[str, str] = {}
    older = {each.message for each in before.checked.problems}
    for problem in after.checked.problems:
        if problem.path[:2] == (item.listed_in, item.place):
            inner = problem.path[2:]
            ways = (inner[:length] for length in range(len(inner), 0, -1))
            name = next((form.fields[way] for way in ways if way in form.fields), WHOLE_FORM)
            found.setdefault(name, in_words(problem))
        elif problem.message not in older:
            found.setdefault(WHOLE_FORM, in_words(problem))
    return found


def example_of(tried: Tried) -> Example | None:
    """Return an example's odds without a sound item, and with it."""
    desk, item = tried.desk, tried.item
    before, entry = desk.with_source(desk.replaced(item.listed_in, item, None)), desk.entry_of(item)
    return find_example(before.rules, desk.rules, entry) if entry else None


def warnings_of(tried: Tried) -> list[str]:
    """Return what ``wyrdlight check`` would warn of in the entry that was saved."""
    desk, slug = tried.desk, tried.item.record.get("id")
    if "effects" not in tried.item.record:
        return []
    checked = check_source(desk.base, desk.source, lambda entry: entry["slug"] == slug)
    said = list(dict.fromkeys(map(in_words, checked.warnings)))
    # So few tries can miss what the example's own search finds.
    if IDLE in said and len(records(tried.item.record["effects"])) == 1 and example_of(tried):
        said.remove(IDLE)
    return said


def without_item(desk: Desk, item: Item) -> Desk:
    """Return the pack less one item, unless another still needs it."""
    after = desk.with_source(next_version(desk.replaced(item.listed_in, item, None), desk.source))
    if not desk.checked.problems:
        for problem in after.checked.problems:
            users = (
                e for e in items_of(after.source) if (e.listed_in, e.place) == problem.path[:2]
            )
            name = next((each.record.get("name") for each in users), None) or "Another part"
            raise WyrdlightError(f"{name} still refers to it. Change or delete that first.")
    return after


def renamed(desk: Desk, values: dict[str, str]) -> tuple[Form, Desk]:
    """Return the form of the pack's own name and credit, and the pack as that leaves it."""
    form = Form(desk, values)
    title = form.text("title", "Name", hint="Such as your club's.", needed="Give it a name.")
    summary = form.text("summary", "In one line", needed="Say what it is for.")
    author = form.text("author", "By (optional)", ("credit", "author"))
    credit: Record = mapping(desk.source.get("credit")) | {"author": author}
    changed: Record = {"title": title, "summary": summary}
    changed["credit"] = {key: value for key, value in credit.items() if value}
    after = desk.with_source(next_version(desk.source | changed, desk.source))
    for problem in after.checked.problems:
        if problem.path in form.fields:
            form.mistakes.setdefault(form.fields[problem.path], in_words(problem))
    return form, after
