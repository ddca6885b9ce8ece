"""The rules that every attack shares, written out from the rulebook and the articles.

Nothing here reads the packs or imports the core, so a slip in either shows as a disagreement.
"""

from typing import NamedTuple

DARK, NIGHT, SEWERS = "into-the-dark", "fear-of-the-dark", "the-sewers"
BRIMSTONE, PSYCHOLOGY = "brimstone-and-iron", "psychology"
PACKS = [DARK, NIGHT, SEWERS, BRIMSTONE, PSYCHOLOGY]

# The default option comes first.
RULINGS = {
    "core/natural-one": ["misses", "as-written"],
    "core/seven-plus": ["impossible", "six-then-more", "six-hits"],
    "core/shooting-criticals": ["one", "each-shot"],
    "core/helmet": ["worst-result", "each-roll"],
    "core/no-armour": ["net", "always-six"],
    "core/step-aside": ["each-wound", "before-doubling"],
    f"{DARK}/blind-melee": ["unlit", "never"],
    f"{DARK}/bow-limit": ["bows-only", "with-crossbows"],
    f"{DARK}/bow-long-range": ["capped", "printed"],
    f"{DARK}/broken-torch": ["finish-round", "at-once"],
    f"{DARK}/silhouettes": ["on", "off"],
    f"{NIGHT}/dwarfs": ["miners", "all"],
    f"{NIGHT}/ghouls": ["undead", "living"],
    f"{NIGHT}/long-range": ["total", "extra"],
    f"{SEWERS}/direction": ["by-effect", "on-the-dice"],
    f"{SEWERS}/whose-light": ["within-nine", "own"],
    f"{SEWERS}/all-rolls": ["all", "hit-and-tests"],
    f"{SEWERS}/sixes": ["no-promise", "succeed"],
    f"{BRIMSTONE}/bow-minus-one": ["long-range", "save"],
    f"{BRIMSTONE}/moving": ["usual", "extra"],
    f"{BRIMSTONE}/net": ["enemy", "user"],
    f"{BRIMSTONE}/base-rules": ["dropped", "kept"],
    f"{BRIMSTONE}/heroic": ["on", "off"],
    f"{BRIMSTONE}/leadbelcher": ["shots", "hits"],
    f"{BRIMSTONE}/flash-powder": ["helps", "hinders"],
    f"{PSYCHOLOGY}/fear-passed": ["sixes", "normal"],
    f"{PSYCHOLOGY}/fear-causers": ["exempt", "test"],
}

DWARFS = {"dwarf", "dwarf-miner"}
HARDY = DWARFS | {"chaos-dwarf"}
TRUE_UNDEAD = {"undead", "vampire", "zombie", "dire-wolf"}
NO_PAIN = {"vampire", "zombie", "dire-wolf"}
DARKSIGHT = {"skaven", "night-goblin"}
SEWER_DWELLERS = {"skaven", "night-goblin", "chaos-dwarf", "dark-elf"}
NIGHT_VISION = SEWER_DWELLERS | TRUE_UNDEAD | {"troll", "dwarf-miner", "daemon"}
LIGHT_RADIUS = 9

NO_INJURY, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION = range(4)

WOUND_CHART = [
    "4566------",
    "34566-----",
    "234566----",
    "2234566---",
    "22234566--",
    "222234566-",
    "2222234566",
    "2222223456",
    "2222222345",
    "2222222234",
]

DEFAULTS = {
    **dict.fromkeys(["ws", "bs", "strength", "toughness", "initiative"], 3),
    **dict.fromkeys(["target-ws", "target-strength", "target-initiative"], 3),
    **dict.fromkeys(["race", "target-race"], "human"),
    **dict.fromkeys(["skills", "target-skills"], ()),
    "attacks": 1,
    "wounds": 1,
    "leadership": 7,
}


class Harm(NamedTuple):
    """What one hit can do. A score is the natural roll needed, and 7 is out of reach."""

    wounds_on: int
    critical: bool
    saves_on: int
    wounds: int = 1
    critical_bonus: int = 0
    injury_bonus: int = 0
    concussive: bool = False
    regenerated: bool = False


class Victim(NamedTuple):
    wounds: int
    dwarf: bool
    no_pain: bool
    jumps_up: bool
    helmet: str | None
    steps_aside: str | None = None
    fallen: int = NO_INJURY


class Case:
    """One attack: a calculator's inputs, and the packs and rulings in force."""

    def __init__(self, inputs, packs, rulings):
        self.inputs, self.packs, self.rulings = inputs, packs, rulings

    def __getitem__(self, name):
        return self.inputs.get(name, DEFAULTS.get(name))

    def ruled(self, ruling, option):
        """Whether the ruling's pack is on, and this is the option in force."""
        pack = ruling.split("/")[0]
        chosen = self.rulings.get(ruling, RULINGS[ruling][0])
        return (pack == "core" or pack in self.packs) and chosen == option

    def near(self, distance):
        return self[distance] is not None and self[distance] <= LIGHT_RADIUS

    def on_either_side(self, light):
        """Whether a light this far from one warrior must reach the other too."""
        return light is not None and light + self["distance"] <= LIGHT_RADIUS

    def skilled(self, skill):
        return skill in self["skills"]


def sewer_modifier(case, race, carries_light, near_light):
    if SEWERS not in case.packs:
        return 0
    if race in SEWER_DWELLERS:
        return 1
    lit = carries_light or (near_light and case.ruled(f"{SEWERS}/whose-light", "within-nine"))
    return 0 if lit else -1


def hit_score(case, needed, gloom):
    """The natural roll that hits. From 7 to 9 it is a 6 and a second die, and 10 never hits."""
    if needed <= 6:
        return max(needed, 2 if case.ruled("core/natural-one", "misses") else 1)
    if gloom < 0 and case.ruled(f"{SEWERS}/sixes", "succeed"):
        return 6
    if BRIMSTONE in case.packs or case.ruled("core/seven-plus", "six-then-more"):
        return min(needed, 10)
    return 6 if case.ruled("core/seven-plus", "six-hits") else 10


def passes_on(case, characteristic, gloom):
    """A characteristic test, turned over into the score that a high roll would need."""
    shift = -gloom if case.ruled(f"{SEWERS}/direction", "on-the-dice") else gloom
    return 7 - min(max(characteristic + shift, 0), 5)


def strength_on_save(strength):
    return -min(max(strength - 3, 0), 6)


def on_chart(value):
    return min(max(value, 1), 10)


def harm(case, strength, save_modifier, armour, glooms, fiery=False, **more):
    """Read the charts for one hit. ``glooms`` are the two warriors' modifiers in the sewers."""
    own, theirs = glooms if case.ruled(f"{SEWERS}/all-rolls", "all") else (0, 0)
    printed = WOUND_CHART[on_chart(strength) - 1][case["toughness"] - 1] if strength else "-"
    wounds_on = 7 if printed == "-" else max(int(printed) - own, 2)
    if printed != "-" and case.ruled(f"{SEWERS}/sixes", "succeed"):
        wounds_on = min(wounds_on, 6)
    more["injury_bonus"] = more.get("injury_bonus", 0) + own
    more["regenerated"] = case["target-race"] == "troll" and not fiery
    saves_on = save_score(case, armour, save_modifier, theirs)
    return Harm(wounds_on, printed in "2345", saves_on, **more)


def save_score(case, armour, modifiers, gloom):
    """``armour`` is 7 for none, and ``modifiers`` is None when no save is allowed."""
    if modifiers is None:
        return 7
    needed = armour - sum(modifiers)
    helped = any(modifier > 0 for modifier in modifiers)
    if armour == 7 and helped and case.ruled("core/no-armour", "always-six"):
        needed = 6
    return 7 if armour == 7 and needed > 6 else min(max(needed - gloom, 2), 7)


def fails_on(case, characteristic, gloom):
    return 8 - passes_on(case, characteristic, gloom)


def victim(case, **more):
    helmet = "each-roll" if case.ruled("core/helmet", "each-roll") else "worst-result"
    return Victim(
        wounds=case["wounds"],
        dwarf=case["target-race"] in HARDY,
        no_pain=case["target-race"] in NO_PAIN,
        jumps_up="jump-up" in case["target-skills"],
        helmet=helmet if case["helmet"] else None,
        **more,
    )


def injury(total, concussive, target):
    """Read an injury roll, before any helmet."""
    stunned_from = 2 if concussive and not target.dwarf else 3
    if total >= (6 if target.dwarf else 5):
        return OUT_OF_ACTION
    if total >= stunned_from:
        return KNOCKED_DOWN if target.no_pain else STUNNED
    return NO_INJURY if target.jumps_up else KNOCKED_DOWN
