"""The records that drafting passes along: an article's lines, and what is found in them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Required, TypeAlias, TypedDict

from ..errors import WyrdlightError
from ..rulebook.entries import Figure, Figures, Grid

MINOR_HEADING = 7
"""The level of a heading that only its bold type or its capitals show."""


class ArticleError(WyrdlightError):
    """An article that cannot be read, or a draft that cannot be saved."""


ScenarioPart: TypeAlias = Literal["objective", "deployment", "scenery", "victory"]


class FoundRow(TypedDict, total=False):
    """A row of a dice table, as a pack writes it."""

    roll: Required[int | str]
    name: str
    text: str
    figures: Figures


class FoundMember(TypedDict, total=False):
    """A member of a list, as a pack writes it."""

    id: Required[str]
    price: Figure
    note: str


class FoundFields(TypedDict, total=False):
    """The fields of an entry that an article can give, as a pack writes them."""

    kind: Literal["melee", "missile"]
    range: Figure
    strength: Figure
    hit: int
    save: Figure
    price: Figure
    known: dict[str, str]
    profile: Figures
    dice: str
    rows: list[FoundRow]
    grid: Grid
    turns: int
    objective: str
    deployment: str
    scenery: str
    victory: str
    text: str
    figures: Figures
    members: list[FoundMember]
    notes: list[str]
    see_also: list[str]
    review: list[str]


class DraftEntry(FoundFields):
    """An entry as a pack writes it."""

    id: str
    name: str
    summary: str
    source_line: int


@dataclass
class Find:
    """A table, profile, weapon or price found in an article.

    Attributes:
        kind: The pack's list that it belongs in, such as ``weapons``.
        name: Empty when only the heading above can name it.
        line: Its line in the article.
        text: Words that came with it, such as a weapon's special rules.
        review: What a person should look at.
        headings: Headings over it that its name does not repeat.
        is_listed: Whether it is a row of a price list.
        stands_alone: Whether it is no part of the section above it.
    """

    kind: str
    name: str
    line: int
    fields: FoundFields
    text: str = ""
    review: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    is_listed: bool = False
    stands_alone: bool = False


@dataclass
class Listing:
    """An item on a price list, with what holds for that list alone."""

    find: Find
    note: str = ""
    price: Figure | None = None


class Item(NamedTuple):
    """A future entry, still in the article's words.

    Attributes:
        find: Its kind, name, line and typed fields.
        paragraphs: Its text.
        start: The first line of the passage that it comes from.
        parent: The entry for the section that it stood in, if that is another entry.
        members: What is on it, if it is a list.
    """

    find: Find
    paragraphs: list[str]
    start: int
    parent: Find | None = None
    members: Sequence[Listing] = ()


class Line(NamedTuple):
    """A line of an article; after repair, a whole paragraph.

    Attributes:
        number: Its line in the file. In a ``.docx`` or ``.pdf``, its place in the extracted text.
        text: Its words. A table row's cells are joined by spaces.
        cells: A table row's cells.
        heading: Its level as a heading, from 1 down to ``MINOR_HEADING``, or 0.
        gap: Whether a blank line or the end of a block comes before it.
        find: What a finder put in the place of the lines that it read.
        is_aside: Whether the reader took it for a menu, a margin or the like.
    """

    number: int
    text: str
    cells: tuple[str, ...] = ()
    heading: int = 0
    gap: bool = False
    find: Find | None = None
    is_aside: bool = False


def row(number: int, cells: list[str], gap: bool = False) -> Line:
    """Return a table row, or a plain line if just one cell holds anything."""
    cells = [" ".join(cell.split()) for cell in cells]
    filled = [cell for cell in cells if cell]
    return Line(number, " ".join(filled), tuple(cells) if len(filled) > 1 else (), gap=gap)
