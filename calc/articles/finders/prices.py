"""Price lists: dotted lines, and tables with a column of costs."""

import re
from itertools import takewhile

from ..figures import figure_value
from ..patterns import AMOUNT, LEADER, PRICE, PRICE_HEADING, is_title
from ..records import Find, Line

_DOTTED = re.compile(
    rf"(?:• ?)?(?P<name>[^\W\d_][^.]{{1,80}}?) ?(?:{LEADER}) ?(?P<cost>[^.].{{0,60}})"
)
_PLAIN = re.compile(rf"(?:• ?)?(?P<name>[^\W\d_][^.:\d]{{1,40}}?)(?::| -)? (?P<cost>{PRICE})\.?")
_MULTIPLE = re.compile(r"(?i)\d ?x(?: the)? (?:price|cost)|(?:price|cost) ?x ?\d|^free$")


def price_of(written: str) -> int | float | str | None:
    """Return the price that words give, in gold crowns."""
    found = re.search(rf"(?<![\w.]){PRICE}", written) or re.fullmatch(
        rf"(?P<price>{AMOUNT})", written
    )
    if found:
        return figure_value(found["price"].replace(",", ""))
    return 0 if written.lower() == "free" else None


def read_price(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read a line such as "Axe ..... 5 gc". Dots that lead to a page number are not prices."""
    line = lines[start]
    if "to hire" in line.text:
        return None
    cells = [cell for cell in line.cells if cell]
    if len(cells) == 2 and _is_cost(cells[1]) and _is_item(cells[0]):
        if not _among_prices(lines, start):
            return None
        return [_item(cells[0], cells[1], line.number, [])], start + 1
    found = _DOTTED.fullmatch(line.text)
    if not found and (found := _PLAIN.fullmatch(line.text)):
        # Without dots, only a neighbour of the same shape shows that this is a list.
        beside = lines[max(0, start - 1) : start] + lines[start + 1 : start + 2]
        if not _is_item(found["name"]) or not any(_PLAIN.fullmatch(other.text) for other in beside):
            return None
    if not found or not _is_cost(found["cost"]):
        return None
    return [_item(found["name"], found["cost"], line.number, [])], start + 1


def _among_prices(lines: list[Line], start: int) -> bool:
    """One sum of gold in a table of other things does not make it a price list."""
    before = takewhile(
        lambda line: line.cells and not line.gap, reversed(lines[max(0, start - 4) : start + 1])
    )
    after = takewhile(lambda line: line.cells and not line.gap, lines[start + 1 : start + 5])
    costs = [any(map(_is_cost, line.cells[1:])) for line in (*before, *after)]
    return sum(costs) * 2 > len(costs) or len(costs) < 2 or (len(costs) == 2 and any(costs))


def _is_cost(text: str) -> bool:
    return len(text) < 40 and bool(re.match(rf".{{0,12}}{PRICE}", text) or _MULTIPLE.search(text))


def _is_item(name: str) -> bool:
    return (
        name[0].isalpha() and len(name) < 80 and not re.match(r"(?i)cost|price|hire|upkeep", name)
    )


def read_price_table(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read the rows under a header that has a column for cost."""
    header = lines[start].cells
    places = [at for at, cell in enumerate(header) if re.fullmatch(PRICE_HEADING, cell)]
    if len(places) != 1 or places[0] == 0:
        return None
    finds = []
    for line in (lines[index] for index in range(start + 1, len(lines))):
        if len(line.cells) != len(header) or line.cells == header or not line.cells[0]:
            break
        if line.gap and re.fullmatch(PRICE_HEADING, line.cells[places[0]]):
            break
        notes = [
            f"{header[at]}: {cell}"
            for at, cell in enumerate(line.cells)
            if cell and at not in (0, places[0])
        ]
        finds.append(_item(line.cells[0], line.cells[places[0]], line.number, notes))
        if header[-1] and not line.cells[-1] and re.fullmatch(AMOUNT, line.cells[places[0] - 1]):
            finds[-1].review.append("The row ends early, so its cells may have slipped left.")
    if finds and not re.fullmatch("(?i)(?:item|name|equipment)?s?", header[0]):
        finds[0].headings.append(header[0])
    return (finds, start + 1 + len(finds)) if finds else None


def _item(name: str, cost: str, number: int, notes: list[str]) -> Find:
    find = Find("equipment", name.lstrip(" *"), number, {}, is_listed=True)
    price = price_of(cost)
    if price is not None:
        find.fields["price"] = price
    if price is None or not re.fullmatch(rf"(?:{PRICE})\.?|{AMOUNT}|(?i:free)", cost):
        notes = [f"Cost: {cost}", *notes]
        find.review.append("The cost is not one plain price: see the text.")
    bare = find.name.partition("(")[0]
    if len(bare.split()) > 4 and not is_title(bare, 4):
        find.review.append("The name may have the list's heading run into it.")
    find.text = "; ".join(notes)
    return find
