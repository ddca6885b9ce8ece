"""Shooting and close combat in icepool, sharing nothing with the core but the names of inputs."""

from fractions import Fraction
from functools import cache, partial

import icepool
from icepool import Die, d6
from proof.table_melee import AUTOMATIC, melee_round
from proof.table_rules import KNOCKED_DOWN, NO_INJURY, OUT_OF_ACTION, STUNNED, Case, injury
from proof.table_shooting import volley

END_STATES = ["unharmed", "wounded", "knocked_down", "stunned", "out_of_action"]
MISS = MISFIRE = 0
# Wounds taken (counted no further than matters), the worst injury, and whether a critical is spent.
UNHURT = Die([(0, NO_INJURY, False)])


def outcomes(calculator, inputs, packs, rulings):
    """The chance of each end state of a ``shooting`` or ``melee`` attack."""
    case = Case(inputs, packs, rulings)
    ends = shoot(volley(case)) if calculator == "shooting" else strike(melee_round(case))
    return {end: Fraction(ends.quantity(end), ends.denominator()) for end in END_STATES}


def hindrances(inputs, packs, rulings):
    """The chance that a shot nets, blinds or confuses its target, if it can."""
    fired = volley(Case(inputs, packs, rulings))
    if fired is None or fired.hinders is None:
        return {}
    name, score = fired.hinders
    return {name: (hits_landed(fired) @ (d6 >= score)).probability(">", 0)}


@cache
def hit_die(score):
    """The face that hit, or MISS."""
    if score == AUTOMATIC:
        return Die([6])
    if score > 6:
        confirmed = (d6 >= score - 3).if_else(6, MISS)
        return (d6 == 6).if_else(confirmed, MISS)
    return d6.map(lambda face: face if face >= score else MISS)


@cache
def helmeted(result):
    return (d6 >= 4).if_else(KNOCKED_DOWN, STUNNED) if result == STUNNED else result


@cache
def worst_injury(rolls, bonus, concussive, target):
    rolled = d6.map(lambda face: injury(face + bonus, concussive, target))
    if target.helmet == "each-roll":
        rolled = rolled.map(helmeted, star=False)
    return rolled.highest(rolls)


@cache
def unsaved(wounds, saves_on, steps_aside, regenerated):
    kept = Die([wounds])
    if steps_aside == "each-wound":
        kept = wounds @ (d6 < 5)
    elif steps_aside:
        kept = (d6 < 5).if_else(wounds, 0)
    return (d6 >= saves_on).if_else(0, kept @ (d6 < 4) if regenerated else kept)


@cache
def wound_die(harm, steps_aside, may_be_critical):
    """The unsaved wounds of one hit, the bonus on their injury rolls, and if it was critical."""

    def critical_hit(face):
        roll = face + harm.critical_bonus
        saves_on = harm.saves_on if roll <= 2 else 7
        wounds = unsaved(max(2, harm.wounds), saves_on, steps_aside, harm.regenerated)
        return wounds.map(lambda count: (count, 2 if roll >= 5 else 0, True))

    def wound_roll(face):
        if face < harm.wounds_on:
            return 0, 0, False
        if face == 6 and harm.critical and may_be_critical:
            return d6.map(critical_hit)
        wounds = unsaved(harm.wounds, harm.saves_on, steps_aside, harm.regenerated)
        return wounds.map(lambda count: (count, 0, False))

    return d6.map(wound_roll)


def take_hit(state, harm, target, one_critical=True):
    """The target's state after one hit."""
    taken, worst, spent = state

    def suffer(wounds, bonus, critical):
        total = min(taken + wounds, max(target.wounds, 1))
        now_spent = spent or (critical and one_critical)
        rolls = min(wounds, taken + wounds - target.wounds + 1)
        if target.fallen and wounds:
            return total, OUT_OF_ACTION, now_spent
        if rolls <= 0:
            return total, worst, now_spent
        results = worst_injury(rolls, harm.injury_bonus + bonus, harm.concussive, target)
        return results.map(lambda result: (total, max(worst, result), now_spent), star=False)

    return wound_die(harm, target.steps_aside, not spent).map(suffer, star=True)


def end_states(states, target):
    def name(taken, worst, _spent):
        if worst == STUNNED and target.helmet == "worst-result":
            return helmeted(worst).map(lambda result: END_STATES[result + 1])
        return END_STATES[worst + 1] if worst else END_STATES[bool(taken)]

    return states.map(name, star=True)


def shoot(fired):
    if fired is None:
        return Die(["unharmed"])
    hits = hits_landed(fired)

    def suffered(harm):
        one_hit = cache(lambda state: take_hit(state, harm, fired.target, fired.one_critical))
        after = [UNHURT]
        for _ in range(hits.max_outcome()):
            after.append(after[-1].map(one_hit, star=False))
        return hits.map(lambda count: after[count])

    return end_states(Die([suffered(harm) for harm in fired.harms]), fired.target)


def hits_landed(fired):
    hit = hit_die(fired.hits_on) != MISS
    if fired.scatter:
        hit = icepool.map(partial(covers, *fired.scatter), d6 <= 2, Die([2, 4, 6, 8, 10, MISFIRE]))
    hits = Die(fired.bullets) @ hit.if_else(Die(fired.hits_each) @ (d6 < fired.dodges_on), 0)
    for score in fired.must_roll:
        hits = (d6 >= score).if_else(hits, 0)
    return fired.shots @ hits


def covers(share, radius, distance, on_target, inches):
    """Whether a grenade's blast covers its target. One that goes off early is on the thrower."""
    if inches == MISFIRE:
        return on_target and distance <= radius
    return on_target or inches * share <= radius


def strike(fight):
    if fight is None:
        return Die(["unharmed"])
    target = fight.target
    if target.fallen == STUNNED and fight.blows:
        ends = Die(["out_of_action"])
    else:
        ends = end_states(resolve(fight, landed(fight)), target)
    for score in fight.must_roll:
        ends = (d6 >= score).if_else(ends, "unharmed")
    return ends


def landed(fight):
    """Which blows land once the target has parried, as indices into the round's blows.

    Alike blows share the index of the first of them, which keeps the die small.
    """
    blows = fight.blows

    def add(state, face, index):
        hits, best = state
        if face == MISS:
            return state
        open_to_parry = blows[index].can_be_parried and blows[index].hits_on != AUTOMATIC
        rank = (face if fight.parries else 1) if open_to_parry else 0
        return (*hits, index), (rank, index) if rank > best[0] else best

    def parry(hits, best):
        face, index = best
        if not face or not (fight.parries or fight.forces_reroll):
            return hits
        if fight.parries:
            stopped = d6.pool(fight.parries).highest(1).sum() > face
        else:
            stopped = hit_die(blows[index].hits_on) == MISS
        place = hits.index(index)
        return stopped.if_else(hits[:place] + hits[place + 1 :], hits)

    rolled = Die([((), (0, 0))])
    for blow in blows:
        die = hit_die(blow.hits_on)
        die = die.map({MISS: die}) if blow.rerolls else die
        rolled = icepool.map(add, rolled, die, blows.index(blow), star=False)
    return rolled.map(parry, star=True)


def resolve(fight, hits):
    """The target's state after the hits. A torch's own critical hit may end its blows."""

    @cache
    def one_blow(index, state):
        blow, (hurt, broken) = fight.blows[index], state
        if broken and blow.breaks:
            return state
        after = take_hit(hurt, blow.harm, fight.target)
        if blow.grapples:
            thrown = after.map(lambda taken, worst, spent: (taken, max(worst, KNOCKED_DOWN), spent))
            after = (d6 + fight.grapple_edge > d6).if_else(thrown, after)
        snaps = blow.breaks and not hurt[2]
        return after.map(lambda new: (new, broken or (snaps and new[2])), star=False)

    @cache
    def after_blows(indices):
        if not indices:
            return UNHURT.map(lambda hurt: (hurt, False), star=False)
        return after_blows(indices[:-1]).map(partial(one_blow, indices[-1]), star=False)

    return hits.map(after_blows, star=False).marginals[0]
