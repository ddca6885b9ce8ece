"""The target's saves: against a hit, by its armour, and against a wound."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import SIDES
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.steps import ARMOUR, Step
from ..rulebook.text import show_figure
from .plan import USED, WHOLE, Save
from .step import Roll, bounded, on_score, take, words_of

_NO_SAVE = SIDES + 1


def share_of(chance: Fraction) -> int:
    """Return a chance as a plan holds it."""
    return chance.numerator * (WHOLE // chance.denominator)


class Defence(NamedTuple):
    """A save, with the rule that gives it and the score that it needs."""

    save: Save
    rule: Entry | None
    needs: int | None

    @property
    def words(self) -> str:
        name = self.rule["name"] if self.rule else "Save"
        return name if self.needs is None else f"{name} {self.needs}+"


def defence(situation: Situation, step: Step, roll: Roll | None, each: bool) -> Defence | None:
    """Return a roll as a save, unless it cannot pass.

    Args:
        each: Whether it is taken against each wound, unless an effect says otherwise.
    """
    if roll is None or not roll.chance:
        return None
    if step.against in situation.in_play and (said := words_of(situation, step.against, "against")):
        each = each if len(said) > 1 else "each" in said
    return Defence(Save(share_of(roll.chance), each), situation.source(step.needed), roll.needs)


def further_saves(situation: Situation, step: Step) -> list[Defence]:
    """Return each rule's save, in the order in which they are taken: those with no limit first.

    What a rule that gives a save says of the step is about its own save alone.
    """
    giving = step.needed, step.passes, step.test
    if situation.in_play.keys().isdisjoint(giving):
        return []
    effects = (each for key in giving for each in situation.met(situation.in_play.get(key, ())))
    givers = {each.id: each.entry for each in effects if each.operation == "set"}
    keys = (*step.stats.values(), *giving, step.fails, step.reroll, step.against)
    found = []
    for key, giver in givers.items() or [("", None)]:
        own = situation.without(givers.keys() - {key}, keys) if len(givers) > 1 else situation
        if taken := defence(own, step, take(own, step), each=True):
            tries = own.score(step.tries)
            save = taken.save._replace(tries=tries, mark=f"{USED}{step.name} of {key}")
            found.append(Defence(taken.save if tries is None else save, giver, taken.needs))
    found.sort(key=lambda each: (each.save.tries is not None, -each.save.chance, each.save[1::2]))
    if len(found) > 1 and situation.applying(step.only):
        return [max(found, key=lambda each: each.save.chance)]
    return found


def armour_save(situation: Situation, strength: int) -> Defence | None:
    """Return the target's armour save against a hit of some Strength, if one is left."""
    if situation[ARMOUR.fails]:
        return None
    if situation[ARMOUR.passes]:
        return defence(situation, ARMOUR, on_score(situation, ARMOUR, None), each=False)
    rule = situation.source(ARMOUR.floor)
    own = _own_save(situation) - situation.whole("armour-bonus")
    is_armoured = own < _NO_SAVE
    situation.settle("unarmoured", not is_armoured)
    piercing = situation.score("total-save")
    if piercing is None:
        piercing = -_strength_pierces(situation, strength)
        if piercing and (is_armoured or situation.whole(ARMOUR.modifier) > 0):
            situation.say(rule, f"Strength {strength} is {show_figure(piercing)} to the save.")
    needs = own - piercing - situation.whole(ARMOUR.modifier)
    if not is_armoured and needs > SIDES and (situation.score(ARMOUR.ceiling) or needs) > SIDES:
        return None
    needs = max(bounded(situation, ARMOUR, needs, situation.whole("save-roll")), 1)
    situation.say(rule, f"The target saves on {needs}+." if needs <= SIDES else "No save is left.")
    if needs > SIDES:
        return None
    return defence(situation, ARMOUR, on_score(situation, ARMOUR, needs), each=False)


def _own_save(situation: Situation) -> int:
    given = situation.score("save")
    if not given:
        return situation.score(ARMOUR.needed) or _NO_SAVE
    for effect in situation.met(situation.in_play.get(ARMOUR.needed, ())):
        situation.leave_out(effect.entry, "The save that was given counts instead.")
    return given


def _strength_pierces(situation: Situation, strength: int) -> int:
    start = situation.score("strength-save-from")
    if start is None or strength < start:
        return 0
    most = situation.score("strength-save-most")
    return strength - start + 1 if most is None else min(strength - start + 1, most)
