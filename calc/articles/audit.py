"""Lists the figures of an article that a pack lacks."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, cast

from ..dice import is_dice
from ..packs.loading import load_packs
from ..packs.sources import pack_ids
from ..rulebook import Rulebook
from ..rulebook.entries import Entry, Figures, Member
from ..rulebook.text import LINK, fill
from .figures import Figure, figure_value, find_figures
from .repair import read_article

_AUDITED = ("dice", "distance", "modifier", "price")
_Value = tuple[str, int | float | str]
_NOT_WORDS = ("id", "slug", "pack", "type", "source_line", "review", "roll", "figures", "known")
_CONTEXT = 45


class Gap(NamedTuple):
    """A figure of the article that the pack seems to lack.

    Attributes:
        line: Its line in the article.
        kind: dice, distance, modifier or price.
        written: The figure as the article gives it.
        context: The words around it.
        near: Empty if the whole pack lacks the figure. Otherwise the pack has it somewhere,
            but not in these entries, which come from the same passage.
    """

    line: int
    kind: str
    written: str
    context: str
    near: tuple[str, ...]


def audit(article: Path, folder: Path, others: Iterable[Path] = ()) -> tuple[int, list[Gap]]:
    """Return how many figures the article has, and those that the folder's pack lacks, by line.

    ``others`` are the folders of packs that it builds on.
    """
    rulebook = load_packs([*others, folder])
    (pack,) = pack_ids([folder])
    entries = [entry for entry in rulebook.entries.values() if entry["pack"] == pack]
    held = _held_by_entry(rulebook, pack, entries)
    anywhere = set().union(*held.values())
    by_line: dict[int, list[str]] = {}
    for entry in entries:
        if "source_line" in entry:
            by_line.setdefault(entry["source_line"], []).append(entry["id"])
    starts = sorted(by_line)
    count = 0
    gaps: dict[tuple[int, _Value], Gap] = {}
    for line in read_article(article).lines:
        # A passage belongs to the last entries that start at or before it, or to their parents.
        place = bisect_right(starts, line.number)
        near = by_line[starts[place - 1]] if place else []
        beside = [
            each for start in starts[max(0, place - 2) : place + 1] for each in by_line[start]
        ]
        for figure in find_figures(line.text):
            if figure.kind not in _AUDITED:
                continue
            count += 1
            value = (figure.kind, figure.value)
            if value in anywhere and (not near or any(value in held[each] for each in beside)):
                continue
            gap = Gap(line.number, figure.kind, figure.written, _context(line.text, figure), ())
            gaps.setdefault(
                (line.number, value), gap._replace(near=tuple(near)) if value in anywhere else gap
            )
    return count, list(gaps.values())


def _context(text: str, figure: Figure) -> str:
    start, end = max(0, figure.start - _CONTEXT), figure.end + _CONTEXT
    before, after = text[start : figure.start], text[figure.end : end]
    before = "…" + before.partition(" ")[2] if start else before
    after = after.rpartition(" ")[0] + "…" if end < len(text) else after
    return before + text[figure.start : figure.end] + after


def _held_by_entry(rulebook: Rulebook, pack: str, entries: list[Entry]) -> dict[str, set[_Value]]:
    """Return what each entry states, with its rulings and the entries that it points to."""
    own = {entry["id"]: set(_values(entry, entry, rulebook)) for entry in entries}
    for ruling in rulebook.rulings.values():
        if ruling["pack"] == pack:
            values = _values(ruling, rulebook.entries[ruling["rule"]], rulebook)
            own.setdefault(ruling["rule"], set()).update(values)
    held = {name: set(values) for name, values in own.items()}
    for entry in entries:
        linked = [grant["id"] for grant in entry.get("traits", [])] + entry.get("see_also", [])
        members = cast("list[Member]", entry.get("members", []))
        linked += [member["id"] for member in members]
        for other in linked + [link[1] for link in LINK.finditer(entry.get("text", ""))]:
            held[entry["id"]] |= own.get(other, set())
        # A weapon's special rules often stand between its name and its price.
        for grant in entry.get("traits", []):
            held.get(grant["id"], set()).update(own[entry["id"]])
    for patch in rulebook.patches:
        if patch["pack"] == pack:
            values = _values(patch, rulebook.entries[patch["entry"]], rulebook)
            held.setdefault(patch["entry"], set()).update(values)
    return held


def _values(
    part: object, entry: Entry, rulebook: Rulebook, own: Figures | None = None
) -> Iterator[_Value]:
    """Yield the figures in any part of an entry: its fields, and its texts as they are shown."""
    if isinstance(part, str):
        shown = fill(part, {**entry, "figures": entry["figures"] | (own or {})}, rulebook.entries)
        shown = shown.replace("−", "-").replace("″", '"')
        yield from ((figure.kind, figure.value) for figure in find_figures(shown))
    elif isinstance(part, list):
        for each in part:
            yield from _values(each, entry, rulebook, own)
    elif isinstance(part, dict):
        for name, figure in part.get("figures", {}).items():
            yield from _figure_values(name, figure)
        if isinstance(part.get("add"), int):
            yield "modifier", part["add"]
        if "price" in part:
            yield from _figure_values("price", part["price"])
        if isinstance(part.get("M"), int):
            yield "distance", part["M"]
        for key, each in part.items():
            if key not in _NOT_WORDS:
                yield from _values(each, entry, rulebook, part.get("figures", own))


def _figure_values(name: str, figure: int | float | str) -> Iterator[_Value]:
    """A bare number has no unit, so its name must say what it can stand for."""
    if re.search("price|cost|fee|upkeep", name):
        yield "price", figure_value(str(figure))
    if isinstance(figure, str):
        if is_dice(figure):
            yield "dice", figure_value(figure)
        elif bonus := re.fullmatch(r"user([+-]\d+)", figure):
            yield "modifier", int(bonus[1])
    elif re.search("range|radius|length|width|distance|reach", name):
        yield "distance", figure
    elif figure < 0 or re.search("modifier|bonus|^hit$|save$", name):
        yield "modifier", figure
