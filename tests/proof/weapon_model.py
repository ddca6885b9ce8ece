"""Close combat with specialist weapons and materials, in icepool, from the words of each rule.

It follows every die in turn, and shares nothing with the core but the names of inputs.
"""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from icepool import Die, d, d6

END_STATES = ["unharmed", "wounded", "knocked_down", "stunned", "out_of_action"]
UNHARMED, WOUNDED, KNOCKED_DOWN, STUNNED, OUT = range(5)
ROLLING, ENDED = range(2)


class Arm(NamedTuple):
    strength: int = 0
    save: int = 0
    rules: str = ""


ARMS = {
    "sword": Arm(),
    "axe": Arm(save=-1),
    "club": Arm(rules="stuns"),
    "dwarf-axe": Arm(save=-1),
    "sigmarite-warhammer": Arm(1, rules="stuns holy"),
    "steel-whip": Arm(rules="whip"),
    "rapier": Arm(save=1, rules="barrage"),
    "starsword": Arm(1, rules="no-save"),
    "ienh-khain": Arm(1, rules="keen"),
    "fighting-claws": Arm(rules="pair"),
    "weeping-blades": Arm(rules="pair venom"),
    "ball-and-chain": Arm(2, rules="no-save crushing both-hands"),
}
MATERIALS = {"gromril": Arm(save=-1), "ithilmar": Arm(), "obsidian": Arm(1)}
# What the target holds, with the dice that it parries on and what it adds to its save.
GUARDS = {
    ("axe", None): (0, 0),
    ("axe", "kite-shield"): (0, 2),
    ("gromril-sword", "shield"): (1, 1),
    ("ithilmar-sword", "buckler"): (2, 0),
    ("sword", "sword"): (1, 0),
    ("dwarf-axe", "axe"): (1, 0),
    ("gromril-dwarf-axe", "dwarf-axe"): (2, 0),
    ("sword", "dwarf-axe"): (2, 0),
    ("rapier", "buckler"): (2, 0),
    ("sword", "spiked-gauntlet"): (2, 0),
    ("fighting-claws", "shield"): (2, 0),
    ("weeping-blades", "buckler"): (1, 0),
    ("dragon-sword", "shield"): (1, 0),
    ("scythe", "buckler"): (0, 0),
    ("ball-and-chain", None): (0, 0),
}
ARMOUR = {"light-armour": 6, "heavy-armour": 5, "chaos-armour": 4}


def arm(name):
    material, _, plain = name.partition("-")
    if material not in MATERIALS:
        return ARMS[name]
    made, plain = MATERIALS[material], ARMS[plain]
    return Arm(made.strength + plain.strength, made.save + plain.save, plain.rules)


def outcomes(inputs, penalty_grows):
    """The chance of each end state. The target is a human or one of the Possessed."""
    ends = Round(inputs, penalty_grows).ends()
    return {end: Fraction(ends.quantity(n), ends.denominator()) for n, end in enumerate(END_STATES)}


class Round:
    """A target is its Wounds, its worst injury, and whether it has had a critical hit."""

    def __init__(self, inputs, penalty_grows):
        self.inputs, self.penalty_grows = inputs, penalty_grows
        ws, theirs = inputs["ws"], inputs["target-ws"]
        self.hits_on = 3 if ws > theirs else 5 if theirs > 2 * ws else 4
        self.hits_on += inputs["target-weapon"] == "ball-and-chain"
        self.parry_dice, self.shield = GUARDS[inputs["target-weapon"], inputs["target-off-hand"]]
        self.hit, self.wound_die = cache(self.hit), cache(self.wound_die)

    def blows(self):
        main, off = arm(self.inputs["weapon"]), self.inputs["off-hand"]
        blows = [main] * (self.inputs["attacks"] + ("pair" in main.rules))
        if off and "pair" not in main.rules and "both-hands" not in main.rules:
            blows.append(arm(off))
        whips = [place for place, each in enumerate(blows) if "whip" in each.rules]
        if whips and self.inputs["charging"]:
            blows.insert(whips[0], blows[whips[0]])
        return blows

    def ends(self):
        blows, rolled = self.blows(), Die([()])
        for _ in blows:
            rolled = rolled.map(
                lambda faces: d6.map(lambda face: (*faces, face * (face >= self.hits_on))),
                star=False,
            )
        return rolled.map(lambda faces: self.parried(blows, faces), star=False)

    def parried(self, blows, faces):
        limit = 2 * self.inputs["target-strength"]
        open_to = [
            face * ("whip" not in each.rules and self.strength(each) < limit)
            for each, face in zip(blows, faces, strict=True)
        ]
        if not self.parry_dice or not any(open_to):
            return self.landed(blows, faces)
        best = open_to.index(max(open_to))
        stops = d6.pool(self.parry_dice).highest(1).sum() > faces[best]
        left = (*faces[:best], 0, *faces[best + 1 :])
        return stops.if_else(self.landed(blows, left), self.landed(blows, faces))

    def landed(self, blows, faces):
        state = Die([(self.inputs["wounds"], UNHARMED, False)])
        if "venom" in blows[0].rules:
            # The player chooses the order, and the hits that need no roll to wound go first.
            faces = sorted(faces, reverse=True)
        for each, face in zip(blows, faces, strict=True):
            if face:
                venom = face == 6 and "venom" in each.rules
                state = state.map(lambda t, a=each, v=venom: self.hit(tuple(t), a, v), star=False)
        return state.map(lambda target: target[1], star=False)

    def strength(self, weapon):
        return self.inputs["strength"] + weapon.strength

    def wound_die(self, weapon, needs):
        """The die that wounds in the end, or 0. A barrage goes on until one does, or it misses."""

        def go_on(stage, score):
            if stage == ENDED:
                return stage, score
            worse = min(score + 1 if self.penalty_grows else self.hits_on + 1, 6)
            again = (d6 >= worse).if_else(Die([(ROLLING, worse)]), Die([(ENDED, 0)]))
            failed = again if "barrage" in weapon.rules else (ENDED, 0)
            return d6.map(lambda face: (ENDED, face) if face >= needs else failed)

        ended = Die([(ROLLING, self.hits_on)]).map(go_on, star=True, repeat="inf")
        return ended.map(lambda state: state[1], star=False)

    def hit(self, target, weapon, venom):
        gap = self.inputs["toughness"] - self.strength(weapon)
        chart = 1 if venom else min(max(4 + gap, 2), 6)
        if gap > 3 and not venom:
            return Die([target])
        holy = "holy" in weapon.rules and self.inputs["target-race"] == "possessed"
        critical_on = max(5 if "keen" in weapon.rules else 6, chart + 1)

        def rolled(face):
            if not face:
                return Die([target])
            if face < critical_on or target[2]:
                return self.wound(target, weapon, 1, 0)
            return d6.map(lambda row: self.wound((*target[:2], True), weapon, 2, row))

        return self.wound_die(weapon, max(chart - 1, 2) if holy else chart).map(rolled)

    def wound(self, target, weapon, count, row):
        save = min([7, *(ARMOUR[each] for each in self.inputs["target-equipment"])])
        save += max(self.strength(weapon) - 3, 0) - weapon.save - self.shield
        save = 7 if row > 2 or "no-save" in weapon.rules else max(save, 2)
        counts = d(3).map(lambda n: max(n, count)) if "crushing" in weapon.rules else count

        def injury(face):
            face += 2 * (row >= 5)
            stuns_on = 2 if "stuns" in weapon.rules else 3
            return OUT if face >= 5 else STUNNED if face >= stuns_on else KNOCKED_DOWN

        def lose_one(wounds, worst, spent):
            if wounds > 1:
                return wounds - 1, WOUNDED, spent
            return d6.map(lambda face: (0, max(worst, injury(face)), spent))

        lost = (d6 >= save).if_else(0, counts)
        return lost.map(lambda n: Die([target]).map(lose_one, star=True, repeat=n))
