"""How large house rules may be, in a form and on their way to another device."""

from ..packs import limits as packs

MOST_EFFECTS = 4
MOST_CONDITIONS = 4
MOST_ROWS = 72
MOST_LINK_LETTERS = 16_000
# UTF-8 takes up to four bytes for a letter.
MOST_UNPACKED_BYTES = 4 * packs.MOST_DEVICE_LETTERS
