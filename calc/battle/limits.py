"""The most that a saved battle may hold."""

from ..warband import limits as of_a_warrior

MAX_FILE_BYTES = 4_000_000
MAX_BATTLE_CHARACTERS = 1_000_000
MAX_NESTING = 20
MAX_MODELS = 200
MAX_SHELVED = 30
MAX_RECORDS = 500
MAX_ITEMS = of_a_warrior.MAX_ITEMS
MAX_NAME = of_a_warrior.MAX_NAME
MAX_NOTE = 2_000
MAX_NUMBER = of_a_warrior.MAX_NUMBER
MAX_UNDO_STEPS = 200
MAX_UNDO_CHARACTERS = 300_000
