"""What two duellists hold: each loadout that could be best is fought to the end."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ..effects.workings import Workings
from ..errors import InputError
from ..questions.answer_types import LoadoutSwitches
from ..questions.defences import Defences
from ..questions.loadouts import (
    Meeting,
    Pair,
    Score,
    Side,
    pairs_to_try,
    severity,
)
from ..questions.question import Form
from ..questions.ways_to_arm import Hands, weapons_named
from ..rolls.duel import Duel, facing
from ..rolls.melee import strike
from ..rolls.patience import Work
from ..rulebook import Rules
from ..rulebook.values import Values


def armed_duellists(
    rules: Rules, form: Form, values: Sequence[Values], charger: int | None, workings: Workings
) -> Work[tuple[list[Values], list[LoadoutSwitches]]]:
    """Return both warriors' inputs with their hands filled, and the other ways to fill them."""
    sides = [Side(rules, form, each, workings) for each in values]

    def armed(who: int, hands: Hands) -> Values:
        return {**values[who], **sides[who].inputs(hands)}

    def blows(who: int, enemies: list[Hands], hands: Hands) -> Score | None:
        """Return all that a loadout does to each enemy, in the first round and later."""
        opening = {"first-round": True, "charging": charger == who, "charged": charger == 1 - who}
        found: list[Fraction] = []
        for enemy in enemies:
            inputs = facing(armed(who, hands), armed(1 - who, enemy))
            for moment, facts in (opening, ()), ({}, ("later-round", "has-struck")):
                try:
                    melee = strike(rules, inputs | moment, workings.aside(), "duel", *facts)
                except InputError as error:
                    for weapon in weapons_named(rules, hands)[:1]:
                        workings.left_out[weapon["id"], f"It is not tried: {error.problem}"] = None
                    return None
                found += [*severity(melee.against(1)), *severity(melee.result())]
                found += (
                    Fraction(melee.situation.whole(n)) for n in ("strike-order", "initiative")
                )
        return tuple(found)

    for who, side in enumerate(sides):
        if side.ways:
            own, theirs = (Defences(rules, values[n], values[1 - n]) for n in (who, 1 - who))
            enemies = theirs.distinct(sides[1 - who].in_play)
            scores = {h: blows(who, enemies, h) for h in dict.fromkeys(side.ways + side.in_play)}
            side.keep(partial(_contenders, own, scores, side.picked))
            yield
    wins: dict[Pair, list[Fraction]] = {}
    for pair in pairs_to_try(sides[0], sides[1], workings.is_worded):
        duel = Duel(rules, [armed(*each) for each in enumerate(pair)], charger, workings.aside())
        ending = yield from duel.ending()
        wins[pair] = [ending.ends.get(who, Fraction(0)) for who in (0, 1)]
    leads = {pair: (a - b, a) for pair, (a, b) in wins.items()}
    meeting = Meeting(sides[0], sides[1], leads)
    for side, own_values, hands, letter in zip(sides, values, meeting.hands, "AB", strict=True):
        side.explain(own_values, hands, workings, side.name or letter)
    switches = meeting.switches(("a-", "b-"), lambda pair, who: wins[pair][who])
    return [armed(*each) for each in enumerate(meeting.hands)], switches


def _contenders(
    own: Defences, scores: dict[Hands, Score | None], picked: Hands | None, ways: list[Hands]
) -> list[Hands]:
    """Drop each way that another matches in defence, and matches or beats in every blow."""
    known = {hands: score for hands in ways if (score := scores[hands])}
    defences = {hands: own.of(hands) for hands in known}

    def beats(one: Hands, other: Hands) -> bool:
        if known[one] == known[other]:
            return ways.index(one) < ways.index(other)
        return all(a >= b for a, b in zip(known[one], known[other], strict=True))

    def is_beaten(hands: Hands) -> bool:
        # Whatever else is held in defence, it is taken to do its holder no harm.
        return any(beats(each, hands) for each in known if defences[hands] == defences[each])

    return [hands for hands in known if hands == picked or not is_beaten(hands)] or ways[:1]
