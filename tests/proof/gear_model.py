"""Poisons, charms, mutations, the critical charts and misfires in icepool, from each rule's words.

It follows every die in turn, and shares nothing with the core but the names of inputs.
"""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from icepool import Die, d6

END_STATES = ["unharmed", "wounded", "knocked_down", "stunned", "out_of_action"]
UNHARMED, WOUNDED, KNOCKED_DOWN, STUNNED, STUNNED_WITH_NO_SAVE, OUT = range(6)
CHART_OF = {"sword": "bladed", "axe": "bladed", "club": "bludgeoning", "spear": "thrusting"}
CHART_OF |= dict.fromkeys(("natural-weapons", "great-claw", "scorpion-tail"), "unarmed")
CHART_OF |= dict.fromkeys(("bow", "handgun"), "missile")
NO_ARMOUR = {"armour": False}
SLICED = {"count": 2, "bonus": 2} | NO_ARMOUR
# Each chart's results, for rolls of 1 to 6.
CHARTS = {
    "usual": [{"count": 2}] * 2 + [{"count": 2} | NO_ARMOUR] * 2 + [SLICED] * 2,
    "missile": [NO_ARMOUR] * 2 + [{}] * 2 + [{"count": 2} | NO_ARMOUR] * 2,
    "bladed": [NO_ARMOUR] * 2 + [{"count": 2, "each": True}] * 2 + [SLICED] * 2,
    "bludgeoning": [{}] * 2 + [{"helmet": False} | NO_ARMOUR] * 2 + [{}, {"slays": True}],
    "thrusting": [{"bonus": 1}] * 2 + [{"floors": True}] * 2 + [{"bonus": 2} | NO_ARMOUR] * 2,
    "unarmed": [{"again": True}] * 2 + [{"bonus": 1}] * 2 + [{"bonus": 2} | NO_ARMOUR] * 2,
}


class Target(NamedTuple):
    wounds: int
    worst: int = UNHARMED
    charm_used: bool = False
    critical_spent: bool = False

    def at_least(self, injury):
        return self._replace(worst=max(self.worst, injury))


class Blow(NamedTuple):
    weapon: str
    strength: int
    lotus: bool = False


def then(die, step):
    return die.map(lambda outcome: step(Target(*outcome)), star=False)


def outcomes(inputs, packs):
    """The chance of each end state. ``inputs`` has every characteristic."""
    attack = Attack(inputs, packs)
    state = Die([Target(inputs["wounds"])])
    for _, alike in groupby(attack.blows(), key=id):
        blow, *more = alike
        count = 1 + len(more)
        state = then(state, lambda target, b=blow, n=count: attack.roll(target, b, n))
    ends = then(state, attack.end_state)
    return {end: Fraction(ends.quantity(end), ends.denominator()) for end in END_STATES}


class Attack:
    def __init__(self, inputs, packs):
        self.inputs, self.packs = inputs, packs
        self.own, self.theirs = set(inputs["equipment"]), set(inputs["target-equipment"])
        self.is_shot, self.is_immune = "bs" in inputs, "tears-of-shallaya" in self.theirs
        if self.is_shot:
            self.hits_on = 7 - inputs["bs"] + ("elven-cloak" in self.theirs)
        else:
            better = inputs["ws"] > inputs["target-ws"]
            self.hits_on = 4 - better + ("cloud-of-flies" in self.theirs)

    def blows(self):
        inputs, own = self.inputs, self.own
        weapon = inputs["weapon"]
        plain = inputs["strength"] + ("crimson-shade" in own)
        strength = {"bow": 3, "handgun": 4}.get(weapon, plain)
        poisons = set() if self.is_immune or weapon in ("handgun", "natural-weapons") else own
        main = Blow(weapon, strength + ("dark-venom" in poisons), "black-lotus" in poisons)
        blows = [main] * inputs.get("attacks", 1)
        blows += [Blow(inputs["off-hand"], plain)] if "off-hand" in inputs else []
        blows += [Blow("great-claw", plain + 1)] * ("great-claw" in own)
        blows += [Blow("scorpion-tail", 2 if self.is_immune else 5)] * ("scorpion-tail" in own)
        return blows

    def end_state(self, target):
        if target.worst == STUNNED and "helmet" in self.theirs:
            return (d6 >= 4).if_else("knocked_down", "stunned")
        return END_STATES[target.worst - (target.worst > STUNNED)]

    def roll(self, target, blow, count=1):
        """One weapon's dice are rolled together, and the highest is resolved first."""

        def in_turn(faces):
            state = Die([target])
            for face in sorted(faces, reverse=True):
                state = then(state, lambda t, face=face: to_hit(t, face))
            return state

        def to_hit(target, face):
            if face == 1 and blow.weapon == "handgun" and "blackpowder-misfires" in self.packs:
                stronger = blow._replace(strength=blow.strength + 1)
                return (d6 == 6).if_else(self.hit(target, stronger, face), Die([target]))
            return self.hit(target, blow, face) if face >= self.hits_on else Die([target])

        return d6.pool(count).expand().map(in_turn, star=False)

    def hit(self, target, blow, face):
        if "lucky-charm" in self.theirs and not target.charm_used:
            target = target._replace(charm_used=True)
            return (d6 >= 4).if_else(Die([target]), self.hit(target, blow, face))
        gap = self.inputs["toughness"] + ("mandrake-root" in self.theirs) - blow.strength
        needs = 1 if blow.lotus and face == 6 else 7 if gap > 3 else min(max(4 + gap, 2), 6)

        def to_wound(roll):
            if roll < needs:
                return Die([target])
            if roll < 6 or needs == 6 or target.critical_spent:
                return self.wound(target, blow, {})
            chart = CHARTS[CHART_OF[blow.weapon] if "critical-charts" in self.packs else "usual"]
            spent = target._replace(critical_spent=True)
            return d6.map(lambda row: self.wound(spent, blow, chart[row - 1]))

        return d6.map(to_wound)

    def wound(self, target, blow, row):
        save = 5 if "heavy-armour" in self.theirs else 7
        save -= self.is_shot and "wolfcloak" in self.theirs
        pierces = max(blow.strength - 3, 0) + (blow.weapon == "axe")
        save += 2 if blow.weapon == "handgun" else pierces
        fails, count = (d6 < (save if row.get("armour", True) else 7)), row.get("count", 1)
        unsaved = count @ fails.if_else(1, 0) if row.get("each") else fails.if_else(count, 0)
        bonus = row.get("bonus", 0) + (blow.weapon == "bow" and "hunting-arrows" in self.own)
        stun = STUNNED if row.get("helmet", True) else STUNNED_WITH_NO_SAVE
        stun = KNOCKED_DOWN if "mandrake-root" in self.theirs else stun

        def injury(face):
            stuns_on = 2 if blow.weapon == "club" else 3
            return OUT if face >= 5 else stun if face >= stuns_on else KNOCKED_DOWN

        def lose_one(t):
            t = t._replace(wounds=max(t.wounds - 1, 0))
            t = t.at_least(OUT if row.get("slays") else WOUNDED)
            return Die([t]) if t.wounds else d6.map(lambda face: t.at_least(injury(face + bonus)))

        after = [Die([target.at_least(KNOCKED_DOWN) if row.get("floors") else target])]
        for _ in range(count):
            after.append(then(after[-1], lose_one))
        state = unsaved.map(lambda lost: after[lost])
        return then(state, lambda t: self.roll(t, blow)) if row.get("again") else state
