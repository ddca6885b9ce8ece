"""Draws the blocks of an answer's ``display``: bars, tables, curves and lists."""

from collections.abc import Iterator
from functools import lru_cache

from ..questions.answer_types import Bars, Block, Cell, Table
from ..questions.blocks import cell_text
from .chances import bar, chance_text, is_long, share
from .curve import curve
from .markup import Html, join, rule_link, tag


def block(shown: Block, root: str) -> Html:
    """Return one block under its title."""
    if shown["kind"] == "bars":
        drawn = _bars(shown)
    elif shown["kind"] == "table":
        drawn = _table(shown, root)
    elif shown["kind"] == "curve":
        drawn = curve(shown, root)
    else:
        drawn = tag("ul", (tag("li", item) for item in shown["items"]), class_="wl-why")
    return tag("section", tag("h3", shown["title"]), drawn)


def long_fractions(blocks: list[Block]) -> Html | None:
    """Return a fold that holds the fractions too long for their charts."""
    items = [
        join(tag("dt", f"{shown['title']}: {name}"), tag("dd", chance))
        for shown in blocks
        for name, chance in _chances(shown)
        if is_long(chance)
    ]
    if not items:
        return None
    title = "Exact fractions"
    box = tag(
        "div", tag("dl", items), class_="wl-exact", tabindex=0, role="group", aria_label=title
    )
    return tag("details", tag("summary", title), box, data_key="exact")


def _chances(shown: Block) -> Iterator[tuple[str, str]]:
    if shown["kind"] == "bars":
        yield from ((row["label"], row["chance"]) for row in shown["rows"])
    elif shown["kind"] == "table":
        for row in shown["rows"]:
            for column, cell in zip(shown["columns"], row, strict=True):
                if chance := _chance_in(cell):
                    yield f"{cell_text(row[0])}, {column.lower()}", chance


def _bars(shown: Bars) -> Html:
    rows = (_bar(row["label"], row["chance"], row.get("tone", "neutral")) for row in shown["rows"])
    return tag("ul", rows, class_="wl-bars")


@lru_cache(maxsize=128)
def _bar(label: str, chance: str, tone: str) -> Html:
    return tag(
        "li",
        tag("span", label),
        tag("span", bar(chance, tone), class_="wl-track"),
        tag("span", chance_text(chance), class_="wl-chance"),
    )


def _table(shown: Table, root: str) -> Html:
    chances = [chance for row in shown["rows"] for cell in row if (chance := _chance_in(cell))]
    scale = max(map(share, chances), default=0) or 1
    head = tag("tr", (tag("th", column, scope="col") for column in shown["columns"]))
    rows = (
        tag(
            "tr",
            tag("th", _cell(row[0], root, scale), scope="row"),
            (tag("td", _cell(cell, root, scale)) for cell in row[1:]),
        )
        for row in shown["rows"]
    )
    table = tag("table", tag("thead", head), tag("tbody", rows), class_="wl-odds-table")
    label = shown["title"]
    return tag("div", table, class_="wl-scroll", tabindex=0, role="group", aria_label=label)


def _chance_in(cell: Cell) -> str | None:
    return cell["chance"] if isinstance(cell, dict) and "chance" in cell else None


def _cell(cell: Cell, root: str, scale: float) -> str:
    if isinstance(cell, str):
        return cell
    if "chance" in cell:
        track = tag("span", bar(cell["chance"], "good", scale=scale), class_="wl-track")
        return tag("span", chance_text(cell["chance"]), track, class_="wl-chance")
    text = rule_link(root, cell["rule"], cell["text"])
    return join(text, " ", tag("small", cell["note"], class_="wl-note")) if "note" in cell else text
