"""Gives each line of the article that is in no entry a review note."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from .credit import OPENING_LINES, Credit
from .leftovers import Passage, leftovers
from .patterns import CHARACTERISTICS
from .records import DraftEntry, Line
from .repair import Article
from .wording import literal

_PRICE_LABELS = "cost price gc gold crowns pieces free item name equipment"
_LABELS = {
    "price": _PRICE_LABELS,
    "members": _PRICE_LABELS,
    "kind": "weapon name max maximum range rng strength str s as user close combat melee hand to "
    "hit armour armor save sv mod modifier special rules notes",
    "profile": f"profile name unit stats {' '.join(CHARACTERISTICS)}",
    "rows": "die dice roll score result to or more higher above better less lower under below",
    "grid": "die dice roll score",
    "objective": "objectives",
    "deployment": "deployment warbands setup set up",
    "scenery": "scenery terrain",
    "victory": "victory points conditions ending the game",
}
"""The words of an article that each field stands for."""

_CREDIT_LABELS = "written rules created compiled by authors v ver version"
_UNREAD = ("id", "name", "source_line", "see_also", "review", "figures", "known", "kind", "members")
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?::\+)?\}")
_LONGEST_QUOTE = 400
_QUOTES_IN_A_NOTE = 20


def note_leftovers(article: Article, credit: Credit, placed: list[tuple[int, DraftEntry]]) -> None:
    """Add the notes to the entries, each of which comes with the first line of its passage."""
    by_id = {entry["id"]: entry for _, entry in placed}
    passages: dict[int, Passage] = defaultdict(Passage)
    hosts: dict[int, DraftEntry] = {}
    for start, entry in placed:
        hosts.setdefault(start, entry)
        labels = [words for key, words in _LABELS.items() if key in entry]
        passages[start].add(" ".join(_texts(entry, entry)), " ".join([entry["name"], *labels]))
        passages[start].has_profile |= "profile" in entry
        for member in entry.get("members", ()):
            listed = by_id[member["id"]]
            price = member.get("price", listed.get("price", ""))
            passages[start].add(f"{listed['name']} {price} {member.get('note', '')}")
    starts = sorted(hosts)
    opening = max((line.number for line in article.lines[:OPENING_LINES]), default=0)
    for start in starts[: bisect_right(starts, opening)]:
        passages[start].add(" ".join(credit), _CREDIT_LABELS if any(credit[1:]) else "")
    passages[0].add(" ".join(credit), _CREDIT_LABELS)
    for line, lacking in leftovers(article.lines, passages):
        if line.heading and line.text.casefold() == credit.title.casefold():
            continue
        host = hosts[starts[max(0, bisect_right(starts, line.number) - 1)]]
        host.setdefault("review", []).append(literal(_note(line, lacking)))
    quotes = [f'line {line.number} "{_cut(line.text)}"' for line in article.set_aside]
    for at in range(0, len(quotes), _QUOTES_IN_A_NOTE):
        listing = ", ".join(quotes[at : at + _QUOTES_IN_A_NOTE])
        hosts[starts[0]].setdefault("review", []).append(
            literal(f"Left out as no part of the rules: {listing}.")
        )


def _note(line: Line, lacking: str) -> str:
    if lacking == line.text:
        return f'Line {line.number} is in no entry: "{_cut(lacking)}".'
    whole = f', in "{line.text}"' if len(line.text) < _LONGEST_QUOTE // 2 else ""
    return f'Line {line.number} has words that are in no entry: "{_cut(lacking)}"{whole}.'


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _texts(part: object, owner: object) -> Iterator[str]:
    """Yield all that a part of an entry says, with its figures in their places."""
    if isinstance(part, dict):
        holder = part if "roll" in part else owner
        # A summary is the opening of the text, if there is one.
        unread = (*_UNREAD, "summary") if "text" in part else _UNREAD
        for key, each in part.items():
            if key not in unread or (key == "name" and part is not owner):
                yield from _texts(each, holder)
    elif isinstance(part, list):
        for each in part:
            yield from _texts(each, owner)
    elif isinstance(owner, dict):
        figures = owner | owner.get("figures", {})
        yield _PLACEHOLDER.sub(lambda name: f" {figures.get(name[1], '')} ", str(part))
