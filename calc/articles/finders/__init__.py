"""Finds an article's tables. Each finder swaps the lines that it reads for what they hold."""

from collections.abc import Callable

from ..records import Find, Line
from .captions import name_tables
from .dice_tables import read_dice_table
from .grids import read_grid
from .prices import read_price, read_price_table
from .profiles import read_profiles
from .weapons import read_weapon_row, read_weapon_table

_Finder = Callable[[list[Line], int], tuple[list[Find], int] | None]

# Profiles come first, since a dice table's row may hold one; a grid is the last resort.
_FINDERS: tuple[_Finder, ...] = (
    read_profiles,
    read_weapon_table,
    read_dice_table,
    read_price_table,
    read_price,
    read_weapon_row,
    read_grid,
)


def find_tables(lines: list[Line]) -> list[Line]:
    """Return the lines, with each table replaced by lines that carry its finds."""
    for finder in _FINDERS:
        result = []
        index = 0
        while index < len(lines):
            found = None if lines[index].find else finder(lines, index)
            if found is None:
                result.append(lines[index])
                index += 1
                continue
            finds, end = found
            result += [Line(find.line, "", find=find) for find in finds]
            result += [line for line in lines[index:end] if line.find]
            index = end
        lines = result
    return name_tables(lines)
