"""Close combat under the manual's recipes, in icepool, from the words of each rule.

It follows every die in turn, and shares nothing with the core but the names of inputs.
"""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from icepool import Die, d6

END_STATES = ["unharmed", "wounded", "knocked_down", "stunned", "out_of_action"]
UNHARMED, WOUNDED, KNOCKED_DOWN, STUNNED, STUNNED_WITH_NO_SAVE, OUT = range(6)
SAVE_MODIFIER = {"sword": 0, "club": 0, "axe": -1, "dagger": 1}
ARMOUR = {"light-armour": 6, "gromril-armour": 4, "scaly-brute": 5}


class Target(NamedTuple):
    wounds: int
    worst: int = UNHARMED
    parries: int = 0
    charm_used: bool = False
    critical_spent: bool = False

    def at_least(self, injury):
        return self._replace(worst=max(self.worst, injury))


def then(die, step):
    return die.map(lambda outcome: step(Target(*outcome)), star=False)


def outcomes(inputs, skilled_parries):
    """The chance of each end state. ``inputs`` has every characteristic."""
    ends = Fight(inputs, skilled_parries).ends()
    return {end: Fraction(ends.quantity(end), ends.denominator()) for end in END_STATES}


class Fight:
    def __init__(self, inputs, skilled_parries):
        self.inputs = inputs
        self.own = {*inputs["skills"], *inputs["equipment"]}
        self.theirs = {*inputs["target-skills"], *inputs["target-equipment"]}
        self.theirs |= {inputs.get(f"target-{each}") for each in ("profile", "weapon", "off-hand")}
        ws, target_ws = inputs["ws"], inputs["target-ws"]
        self.hits_on = 3 if ws > target_ws else 5 if target_ws > 2 * ws else 4
        self.lead = target_ws - ws if skilled_parries else 0
        self.hit, self.wound = cache(self.hit), cache(self.wound)

    def ends(self):
        inputs, theirs = self.inputs, self.theirs
        weapons = [inputs["weapon"]] * inputs["attacks"]
        hands = [(0, weapon) for weapon in weapons]
        hands += [(1, inputs["off-hand"])] if "off-hand" in inputs else []
        can_parry = (
            theirs & {"sword", "buckler"} and inputs["strength"] < 2 * inputs["target-strength"]
        )
        parries = 0 if not can_parry else 2 if "whirling-guard" in theirs else 1
        return self.attack(Target(inputs["wounds"], parries=parries), hands).map(
            lambda target: self.end_state(Target(*target).worst), star=False
        )

    def end_state(self, worst):
        needs = 3 if "thick-skull" in self.theirs else 4 if "helmet" in self.theirs else 7
        if worst == STUNNED:
            return (d6 >= needs).if_else("knocked_down", "stunned")
        return END_STATES[worst - (worst > STUNNED)]

    def attack(self, target, hands):
        rolled = Die([()])
        for hand, weapon in hands:

            def with_one_more(hits, hand=hand, weapon=weapon):
                return d6.map(
                    lambda face: (
                        tuple(sorted((*hits, (-face, hand, weapon))))
                        if face >= self.hits_on
                        else hits
                    )
                )

            rolled = rolled.map(with_one_more, star=False)
        return rolled.map(lambda hits: self.parried(target, hits, ()), star=False)

    def parried(self, target, hits, past):
        """``hits`` has the highest die first, and the main hand's in a tie."""
        if not hits or not target.parries:
            state = Die([target])
            for _, face, weapon in sorted((h, face, w) for face, h, w in (*past, *hits)):
                state = then(state, lambda t, face=face, weapon=weapon: self.hit(t, -face, weapon))
            return state
        face, target = -hits[0][0], target._replace(parries=target.parries - 1)
        die = d6.pool(2).highest(1).sum() if {"sword", "buckler"} <= self.theirs else d6
        stops = die + self.lead >= face if "fencer" in self.theirs else die + self.lead > face
        return stops.map(
            lambda stopped: self.parried(target, hits[1:], past if stopped else (*past, hits[0]))
        )

    def hit(self, target, face, weapon):
        if "lucky-charm" in self.theirs and not target.charm_used:
            target = target._replace(charm_used=True)
            return (d6 >= 4).if_else(Die([target]), self.hit(target, face, weapon))
        gap = self.inputs["toughness"] - self.inputs["strength"]
        needs = 7 if gap > 3 else min(max(4 + gap, 2), 6)
        die, may_be_critical = d6, needs < 6
        if face == 6 and "venom" in self.own and "iron-gut" not in self.theirs:
            # No 6 was needed, so a 6 is critical.
            needs, may_be_critical = 1, True
        elif "butcher" in self.own:
            die = d6.map(lambda roll: roll if roll >= needs else d6)

        def wound_roll(roll):
            if roll < needs:
                return Die([target])
            if roll < 6 or not may_be_critical or target.critical_spent:
                return self.wound(target, weapon)
            bonus = "web-of-steel" in self.own
            spent = target._replace(critical_spent=True)
            return d6.map(lambda row: self.critical(spent, weapon, row + bonus))

        return die.map(wound_roll)

    def critical(self, target, weapon, row):
        if weapon != "club":
            return self.wound(target, weapon, 2, armour=row <= 2, bonus=2 * (row >= 5))
        if row <= 2:
            return then(self.wound(target, weapon), lambda t: t.at_least(KNOCKED_DOWN))
        if row <= 4:
            return self.wound(target, weapon, stun=STUNNED_WITH_NO_SAVE)
        if row == 5:
            return then(self.wound(target, weapon), lambda t: self.attack(t, [(0, weapon)]))
        return self.wound(target, weapon, crushes=True)

    def wound(self, target, weapon, count=1, armour=True, bonus=0, stun=STUNNED, crushes=False):
        save = min([7, *(ARMOUR[each] for each in self.theirs & ARMOUR.keys())])
        save += max(self.inputs["strength"] - 3, 0) - SAVE_MODIFIER[weapon]
        save -= "shield" in self.theirs
        gets_past = Die([1])
        for name, needs in (("amulet", 4), ("step-aside", 5)):
            gets_past = gets_past * (d6 < needs) if name in self.theirs else gets_past
        unsaved = (d6 >= (max(save, 2) if armour else 7)).if_else(0, count @ gets_past)

        def injury(face):
            face += bonus + ("strike-to-injure" in self.own)
            return OUT if face >= 5 else stun if face >= 3 - (weapon == "club") else KNOCKED_DOWN

        def lose_one(t):
            t = t._replace(wounds=max(t.wounds - 1, 0)).at_least(OUT if crushes else WOUNDED)
            return Die([t]) if t.wounds else d6.map(lambda face: t.at_least(injury(face)))

        after = [Die([target])]
        for _ in range(count):
            after.append(then(after[-1], lose_one))
        return unsaved.map(lambda lost: after[lost])
