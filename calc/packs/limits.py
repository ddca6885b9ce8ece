"""How large packs may be. Each limit is far above what the built-in packs need."""

from .. import dice

MOST_PACKS = 100
MOST_FILES = 200
MOST_FILE_BYTES = 1_000_000
MOST_PACK_BYTES = 4_000_000
MOST_LOGO_BYTES = 500_000
# A pack that a device keeps, as JSON. Browsers give a site room for about 2.5 million letters.
MOST_DEVICE_LETTERS = 60_000
MOST_DEVICE_PACKS = 8
MOST_ENTRIES = 5_000
MOST_DEPTH = 16
# Counted with every YAML alias written out, so that aliases cannot multiply a file.
MOST_VALUES = 100_000
MOST_TRAITS = 100
MOST_DICE = dice.MOST_DICE
MOST_SIDES = dice.MOST_SIDES
MOST_DICE_TOTAL = dice.MOST_DICE_TOTAL
LARGEST_FIGURE = 100_000
# Questions that one check asks, to see that each effect changes an answer.
MOST_TRIALS = 20_000
# One run stops listing problems here: a file that is not a pack at all has one on every line.
MOST_PROBLEMS = 200
