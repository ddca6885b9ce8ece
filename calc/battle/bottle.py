"""How near a warband is to leaving the field."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from ..calculators.bottle import BOTTLE, cannot_lead
from ..errors import InputError
from ..exact import Number, exact, tidy
from ..rulebook.text import percent
from ..warband.record import Weight
from ..warband.warrior import characteristic
from .frozen import cloned, frozen
from .game import Game, Inputs
from .gear import Limited, limited
from .kit import identity_inputs
from .leadership import (
    Roll,
    Test,
    able_to_lead,
    commander,
    highest_leadership,
    lacks_leadership,
    unanswered,
)
from .model_queries import fielded, on_table
from .state import STATUSES, Deed, Model, Status, Warband

_WEIGHTS: dict[Weight, Number] = {"whole": 1, "half": Fraction(1, 2), "none": 0}
_AFTER_RECOVERY: dict[Status, Status] = {"knocked-down": "standing", "stunned": "knocked-down"}


class Morale(NamedTuple):
    """What the bottle rule says of a warband, and the calculator's inputs that say so."""

    size: Number
    losses: Number
    limit: Number
    must_test: bool
    may_leave: bool
    on_the_brink: bool
    test: Test
    leaderless: bool
    inputs: Inputs


def recover(warband: Warband) -> None:
    """Stand up the knocked down, and turn the stunned over."""
    for model in on_table(warband):
        model["status"] = _AFTER_RECOVERY.get(model["status"], model["status"])


def morale_after_recovery(game: Game, warband: Warband) -> Morale | None:
    """Return a warband's morale as it will be at its next test, if nothing else befalls it."""
    later = warband.copy()
    later["models"] = [model.copy() for model in warband["models"]]
    if not game.situation().holds("bottle-before-recovery"):
        recover(later)
    return morale(game, later)


def morale(game: Game, warband: Warband) -> Morale | None:
    """Return a warband's morale as it stands. None if it counts less than one, or has left."""
    key = "morale", frozen(warband), game.has_rout_tests
    return game.remembered(key, lambda: _morale(game, cloned(warband)))


def _morale(game: Game, warband: Warband) -> Morale | None:
    models = fielded(warband)
    size = _weight(models)
    rule = game.situation(None, "bottle")
    share = rule.number("test-share")
    if size < 1 or warband["retreat"] or share is None:
        return None
    counts: dict[str, Number] = {"models": size}
    for status in STATUSES[1:]:
        counts[status] = _weight([model for model in models if model["status"] == status])
    counts["losses-at-last-test"] = tidy(warband["halves_at_last_test"] * _WEIGHTS["half"])
    unable = game.remembered(cannot_lead, lambda: cannot_lead(game.rules))
    able = [model for model in able_to_lead(on_table(warband)) if model["status"] not in unable]
    leader = commander(warband)
    leaderless = leader not in able
    tester = highest_leadership(able) if leaderless else leader
    inputs: Inputs = {**counts, "leader-down": leaderless, "reroll": warband["rerolls"]}
    if tester:
        inputs |= identity_inputs(game, tester)
        inputs["next-leadership" if leaderless else "leadership"] = characteristic(tester, "Ld")
    now = game.ask(BOTTLE, counts)["answer"]
    smallest = min(filter(None, (_WEIGHTS[model["counts"]] for model in models)))
    is_tested = game.has_rout_tests
    return Morale(
        size=size,
        losses=exact(now["losses"]),
        limit=tidy(ceil(Fraction(share * size) / smallest) * smallest),
        must_test=is_tested and now["must_test"],
        may_leave=now["may_leave"],
        on_the_brink=is_tested and not now["must_test"] and _one_more_forces(game, warband, counts),
        test=_test(game, tester, inputs),
        leaderless=leaderless,
        inputs=inputs,
    )


def helping(game: Game, warband: Warband) -> list[tuple[Model, Limited]]:
    """Return what betters a warband's test as it stands, and cannot do so again once it is used."""
    now = morale(game, warband)
    if now is None or not now.test.rolls:
        return []
    tester, found = now.test.rolls[0].model, []
    for each in limited(game, tester):
        if each.uses != "one-battle" and not each.marked:
            without = cloned(warband)
            model = without["models"][warband["models"].index(tester)]
            model["deeds"].append(Deed(kind="used", name=each.item["name"], turn=0))
            then = morale(game, without)
            if then and then.test.rolls[0].chance != now.test.rolls[0].chance:
                found.append((tester, each))
    return found


def bottle_warning(game: Game, state: Morale | None, this_turn: bool) -> str:
    """Warn that the test is due or one loss away. Otherwise return nothing."""
    rule = game.role("bottle-rule")
    if state is None or rule is None:
        return ""
    if state.must_test:
        odds = "".join(f": Ld {roll.target}, {percent(roll.chance)}" for roll in state.test.rolls)
        return f"{rule['name']} {'due' if this_turn else 'next turn'}{odds}."
    return f"One more loss forces a {rule['name'].lower()}." if state.on_the_brink else ""


def _weight(models: list[Model]) -> Number:
    return tidy(sum(_WEIGHTS[model["counts"]] for model in models))


def _one_more_forces(game: Game, warband: Warband, counts: dict[str, Number]) -> bool:
    """Return whether taking any one model out of action would force the test."""
    for status, weight in {(model["status"], model["counts"]) for model in on_table(warband)}:
        worse = counts | {"out-of-action": counts["out-of-action"] + _WEIGHTS[weight]}
        if status != "standing":
            worse[status] -= _WEIGHTS[weight]
        if game.ask(BOTTLE, worse)["answer"]["must_test"]:
            return True
    return False


def _test(game: Game, tester: Model | None, inputs: Inputs) -> Test:
    if tester is None:
        return Test([], [], "Nobody is able to lead the test, and the rule does not cover that.")
    if characteristic(tester, "Ld") is None:
        return lacks_leadership([], tester)
    try:
        answer = game.ask(BOTTLE, inputs)["answer"]
    except InputError as error:
        return unanswered([], error)
    assert answer["target"] is not None and answer["pass"] is not None
    return Test([], [Roll(tester, answer["target"], answer["pass"])])
