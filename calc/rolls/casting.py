"""Casting a spell, and what it then does to its target."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import FACES, SIDES, Odds, at_least, certain
from ..effects.kits import kits_of
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.kinds import figure_number
from ..rulebook.steps import CAST, RESIST
from ..rulebook.values import Values
from .attack import inflicted, join_words, outcomes
from .harm import Harm
from .hitting import take_aim
from .landing import TALLY, as_weights, successes
from .leadership import take_test
from .odds import odds
from .plan import OUTCOMES, UNHARMED, WHOLE, Plan
from .saves import further_saves
from .sequels import takes_hold
from .shooting import SHOOTING
from .step import automatic, bounded, modified, words_of

CASTING = ("casting",)
_WHO = ("race", "profile", "skills", "equipment", "off-hand", "leadership", "has-light")


class Casting(NamedTuple):
    """The total that the dice must reach, if any are rolled, and the chance to cast."""

    target: int | None
    chance: Fraction
    dice: int = 0


class Strike(NamedTuple):
    """What a spell does to its target, counted from before the roll to cast.

    Attributes:
        outcomes: The chance of each end state. It is empty for a spell that cannot injure.
        words: What to roll once it is cast.
    """

    outcomes: dict[str, Fraction]
    effects: dict[str, Fraction]
    words: str = ""


def roll_to_cast(situation: Situation, spell: Entry | None, given: int | None) -> Casting:
    """Return the roll for a spell's own difficulty, or for one that is given in its place."""
    difficulty = figure_number(spell, "difficulty") if spell and given is None else given
    auto = automatic(situation, CAST)
    if auto is not None or difficulty is None:
        return Casting(None, Fraction(auto is not False))
    needs = situation.changed(CAST.needed, difficulty)
    needs = needs if isinstance(needs, int) else int(difficulty)
    target = bounded(situation, CAST, modified(situation, CAST, needs))
    dice = within_reason(situation.whole("cast-dice"), "dice to cast with")
    then = situation.score(CAST.then)
    chance = _with_rerolls(situation, target, dice) * (1 if then is None else at_least(then))
    return Casting(target, chance, dice)


def _with_rerolls(situation: Situation, target: int, dice: int) -> Fraction:
    """No die is rolled a third time, so a caster with a choice takes its best reroll."""
    # Each throw as its total and its lowest die.
    throws = certain((0, SIDES))
    for _ in range(dice):
        throws = throws.then(_one_more_die)
    afresh = throws.chance(lambda throw: throw[0] >= target)
    rerolls = words_of(situation, CAST.reroll, "reroll")
    earned_on = situation.score("recast-on")
    earned = 1 if "failed" in rerolls else 0 if earned_on is None else at_least(earned_on)

    def chance_after(total: int, lowest: int) -> Fraction:
        if "ones" in rerolls and total == dice:
            return afresh
        if total >= target:
            return afresh if "passed" in rerolls else Fraction(1)
        mending = sum(total - lowest + face >= target for face in FACES) * ("one" in rerolls)
        mended = Fraction(mending, SIDES)
        return mended + earned * max(afresh - mended, Fraction(0))

    each = (weight * chance_after(*throw) for throw, weight in throws.weights.items())
    return sum(each, Fraction(0)) / throws.total


def _one_more_die(throw: tuple[int, int]) -> Odds[tuple[int, int]]:
    return Odds({(throw[0] + face, min(throw[1], face)): 1 for face in FACES}, SIDES)


def injures(situation: Situation, spell: Entry) -> bool:
    """Return whether a spell can make hits."""
    return "hits" in kits_of(situation.rules).of(spell).own


def afflicts(situation: Situation, spell: Entry) -> bool:
    """Return whether what a spell does to its target is worked out."""
    return injures(situation, spell) or "all inflict" in kits_of(situation.rules).of(spell).own


def strike(situation: Situation, spell: Entry, cast: Fraction) -> Strike:
    """Return what becomes of a spell's target, given the chance to cast."""
    facts = (*CASTING, *SHOOTING) if situation.holds("spell-shoots") else (*CASTING, "attack")
    struck = Situation(situation.rules, _disarmed(situation), facts, situation.workings)
    lands, words = _lands(struck)
    lands *= cast
    if injures(situation, spell):
        ends, effects, rolls = _hits(situation.but(facts), struck)
        ends = {name: lands * chance for name, chance in ends.items()}
        ends[OUTCOMES[UNHARMED]] += 1 - lands
    else:
        ends, effects, rolls = {}, _inflicts(struck), ""
    struck.remark()
    effects = {name: lands * chance for name, chance in effects.items()}
    return Strike(ends, effects, join_words(words, rolls))


def _disarmed(caster: Situation) -> Values:
    """Return the inputs without the skills and poisons that are for a caster's weapons."""
    kits, listed = kits_of(caster.rules), caster.inputs.get("skills")
    skills = listed if isinstance(listed, tuple) else ()
    found = (kit.entry for name in skills for kit in kits.named(name, ("skill", "trait")))
    inborn = tuple(entry["id"] for entry in found if "races" in entry)
    return {**caster.inputs, "profile": None, "equipment": None, "skills": inborn}


def _lands(struck: Situation) -> tuple[Fraction, str]:
    """Return the chance that the target neither resists a spell nor passes its test."""
    chance, words = Fraction(1), []
    for each in further_saves(struck, RESIST):
        chance *= 1 - Fraction(each.save.chance, WHOLE)
        words.append("the target is immune" if each.save.chance == WHOLE else each.words)
    if chance and (test := struck.entry("spell-test")):
        own = {name: struck.inputs.get(f"target-{name}") for name in _WHO}
        own["own-light-distance"] = struck.inputs.get("light-distance")
        target = Situation(struck.rules, own, (), struck.workings, voice="The target: ")
        taken = take_test(target, test)
        chance *= taken.is_due * (1 - taken.chance)
        words.append(f"the target's Leadership test {taken.needs}" if taken.is_due else "")
    return chance, join_words(*words)


def _inflicts(struck: Situation) -> dict[str, Fraction]:
    return {each.name: takes_hold(struck, each) for each in struck.effects("inflict")}


def _hits(caster: Situation, struck: Situation) -> Strike:
    hits = struck.rolled("hits", otherwise=0).map(lambda count: within_reason(count, "hits"))
    if not any(hits.weights):
        ends = {name: Fraction(name == OUTCOMES[UNHARMED]) for name in OUTCOMES}
        return Strike(ends, _inflicts(struck))
    to_hit = ""
    if caster.holds("shooting"):
        aim = take_aim(caster)
        hits = hits.then(lambda shots: successes(shots, *aim.chance.as_integer_ratio()))
        to_hit = aim.words.lower()
    harm = Harm(struck)
    plan = Plan(as_weights(hits.map(lambda count: TALLY * count)), (harm.volley(),))
    hurt = odds(plan, struck.whole("wounds"))
    words = join_words(to_hit, harm.rolls.words, *(each.words for each in harm.defences))
    return Strike(outcomes(hurt), inflicted([harm], hurt), words)
