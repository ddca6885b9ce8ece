"""The refusal that every reader gives for input past a limit. Its caller sets the limits."""

from ..errors import WyrdlightError

NESTING = "levels of nesting"
# A denser QR code cannot be read from another phone's screen.
MOST_CODE_LETTERS = 2_000


class PastLimit(WyrdlightError):
    """Input that was refused before it could grow.

    Attributes:
        unit: What there is too much of.
        line: Where the limit was passed, or 0.
    """

    def __init__(self, unit: str, limit: int, line: int = 0) -> None:
        super().__init__(f"more than {limit:,} {unit}")
        self.unit = unit
        self.line = line
