"""What a price means, which may be gold, gold and dice, or wyrdstone."""

import re
from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

from ..dice import is_dice, roll
from ..rulebook.entries import Figure
from ..rulebook.text import counted

_DICED = re.compile(r"(?:([0-9]+)\+)?([0-9]*D[0-9]+)(?:x([0-9]+))?")
_SHARDS = re.compile(r"([0-9]+) shards?")


class Price(NamedTuple):
    """So much ``gold`` and a roll of ``dice`` so many ``times`` over, or some ``shards``."""

    gold: int = 0
    dice: str = ""
    times: int = 1
    shards: int = 0
    is_known: bool = True

    @property
    def is_fixed(self) -> bool:
        """Whether it can be paid with no roll and no question."""
        return self.is_known and not self.dice

    def __str__(self) -> str:
        if not self.is_known:
            return "no price"
        if self.shards:
            return counted(self.shards, "shard")
        dice = f"+{self.dice}{f'×{self.times}' if self.times > 1 else ''}" if self.dice else ""
        return f"{self.gold}{dice} gc" if self.gold or dice else "free"

    def rolled(self, luck: int) -> int:
        """Return the gold to pay. Any large random number serves as ``luck``."""
        if not self.dice:
            return self.gold
        odds = roll(self.dice)
        place = bisect(list(accumulate(odds.weights.values())), luck % odds.total)
        return self.gold + list(odds.weights)[place] * self.times


def price_of(written: Figure | None) -> Price:
    """Read a price as a pack writes it: ``10``, ``25+2D6``, ``100+D6x10`` or ``1 shard``."""
    if isinstance(written, int | float):
        return Price(int(written))
    if (found := _DICED.fullmatch(written or "")) and is_dice(found[2]):
        return Price(int(found[1] or 0), found[2], int(found[3] or 1))
    if found := _SHARDS.fullmatch(written or ""):
        return Price(shards=int(found[1]))
    return Price(is_known=False)
