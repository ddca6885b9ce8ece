"""What a reader finds in a file, before anything is matched to the rulebook."""

from ...errors import WyrdlightError
from ...files.limits import PastLimit
from .limits import MAX_ITEMS, MAX_MODELS

STAT_LABELS = {
    "M": ("m", "movement", "move", "mv"),
    "WS": ("ws", "weaponskill"),
    "BS": ("bs", "ballisticskill"),
    "S": ("s", "strength", "str"),
    "T": ("t", "toughness"),
    "W": ("w", "wounds"),
    "I": ("i", "initiative", "init"),
    "A": ("a", "attacks"),
    "Ld": ("ld", "leadership"),
}
STATS = tuple(STAT_LABELS)


class RosterError(WyrdlightError):
    """A roster that cannot be read. The message names the cause."""


class Warrior:
    """One hero, or a group of identical models, in the file's own words."""

    def __init__(self, name: str, kind: str = "") -> None:
        self.name = name or kind
        self.kind = kind
        self.count = 1
        self.has_twin = False
        # The models' own names, which make ``name`` that of their group.
        self.names: list[str] = []
        self.experience: int | None = None
        self.stats: dict[str, str] = {}
        self.save = ""
        self.race = ""
        self.has_rank = True
        self.leader = False
        self.hero = False
        self.hired_sword = False
        self.large = False
        self.counts_as: float = 1
        self.equipment: list[str] = []
        self.skills: list[str] = []
        self.rules: list[str] = []
        self.injuries: list[str] = []


class Draft:
    """A warband as a reader builds it up, held within the limits as it grows."""

    def __init__(self, source: str, name: str = "", faction: str = "") -> None:
        self.source = source
        self.name = name
        self.faction = faction
        self.gold: int | None = None
        self.wyrdstone: int | None = None
        self.stash: list[str] = []
        self.warriors: list[Warrior] = []
        self.warnings: list[str] = []
        self._models = 0
        self._items = 0

    def add(self, warrior: Warrior) -> None:
        """Take a finished warrior into the warband."""
        lists = (warrior.equipment, warrior.skills, warrior.rules, warrior.injuries)
        size = max(warrior.count, 1)
        self._models += size
        self._items += size * sum(map(len, lists))
        if self._models > MAX_MODELS:
            raise PastLimit("models", MAX_MODELS)
        if self._items > MAX_ITEMS:
            raise PastLimit("weapons, skills and rules", MAX_ITEMS)
        if not warrior.name:
            warrior.name = f"Warrior {len(self.warriors) + 1}"
            self.warn(f"A model has no name, and is listed as {warrior.name}.")
        if warrior.count:
            self.warriors.append(warrior)
        else:
            self.warn(f"{warrior.name} is a group of 0 models, so none is listed.")

    def warn(self, sentence: str) -> None:
        """Record something that the player should check."""
        if len(self.warnings) >= MAX_ITEMS:
            raise PastLimit("lines that cannot be read", MAX_ITEMS)
        self.warnings.append(sentence)
