"""How large a map may be. A usual one has a dozen pieces."""

MAX_PIECES = 60
MAX_NAME_CHARACTERS = 24
MAX_LAYOUT_CHARACTERS = 30_000
"""More than the most pieces can fill, so that no map that was made is refused."""

SMALLEST_TABLE = 12
LARGEST_TABLE = 96
