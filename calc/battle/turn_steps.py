"""The steps that open a turn, in the rules' order, and the tests that are due in each."""

from ..rulebook.entries import Entry
from .bottle import Morale, morale, morale_after_recovery
from .game import Game
from .kit import identity_inputs
from .leadership import Test, commander, sharing_a_roll, test_for
from .model_queries import on_table
from .state import Model, Step, Warband

_ROLES: dict[Step, str] = {
    "recovery": "recovery",
    "rally": "rally-test",
    "bottle": "bottle-rule",
    "panic": "panic-test",
    "stupidity": "stupidity-test",
}


def rule_of(game: Game, step: Step) -> Entry | None:
    """Return the rule behind a step, if the battle's packs have one."""
    return game.role(_ROLES[step])


def order(game: Game) -> list[Step]:
    """Return the steps that the rules in force have."""
    return game.remembered(order, lambda: _order(game))


def _order(game: Game) -> list[Step]:
    steps: list[Step] = ["recovery", "rally", "panic", "stupidity"]
    holds = game.situation().holds
    follows: Step = "panic"
    if holds("bottle-before-recovery"):
        follows = "recovery"
    elif holds("bottle-before-rally"):
        follows = "rally"
    steps.insert(steps.index(follows), "bottle")
    return [step for step in steps if rule_of(game, step)]


def remaining(game: Game) -> list[Step]:
    """Return the steps of this turn that are not over."""
    finished = {each["step"] for each in game.battle["turn"]["finished"]}
    return [step for step in order(game) if step not in finished]


def current(game: Game) -> Step | None:
    """Return the first step in which something is due, or None when the turn is open for play."""
    return next((step for step in remaining(game) if _is_due(game, step)), None)


def _is_due(game: Game, step: Step) -> bool:
    if step == "recovery":
        return bool(on_table(game.active, "knocked-down", "stunned"))
    if step == "bottle":
        state = morale(game, game.active)
        return state is not None and state.must_test
    return bool(tests_due(game, step))


def tests_due(game: Game, step: Step) -> list[Test]:
    """Return the rally, panic or stupidity tests that the active warband has yet to roll."""
    warband, rule = game.active, rule_of(game, step)
    tested = game.battle["turn"]["tested"] if step in remaining(game)[:1] else []
    models = [model for model in _subject_to(game, step) if model["id"] not in tested]
    groups = [[model] for model in models] if step == "stupidity" else sharing_a_roll(game, models)
    tests = (test_for(game, warband, rule, group) for group in groups if rule)
    return [test for test in tests if test]


def _subject_to(game: Game, step: Step) -> list[Model]:
    warband = game.active
    if step == "rally":
        return on_table(warband, "fleeing")
    standing = on_table(warband, "standing")
    if step == "panic":
        return standing if on_table(warband, "fleeing") or leader_just_fell(warband) else []
    return [
        model
        for model in standing
        if game.situation(identity_inputs(game, model)).holds("tests-for-stupidity")
    ]


def leader_just_fell(warband: Warband) -> bool:
    """Return whether a warband has yet to test for losing its leader or its stand-in."""
    leader = commander(warband)
    return leader is not None and leader["status"] == "out-of-action" and not warband["mourned"]


def bottle_is_to_come(game: Game, warband: Warband) -> bool:
    """Return whether it is a warband's turn, with the step for its bottle test not yet over."""
    is_its_turn = game.battle["stage"] == "playing" and warband is game.active
    return is_its_turn and "bottle" in remaining(game)


def morale_at_next_test(game: Game, warband: Warband) -> Morale | None:
    """Return a warband's morale at its next bottle test, which may be this turn's."""
    if bottle_is_to_come(game, warband) and "recovery" not in remaining(game):
        return morale(game, warband)
    return morale_after_recovery(game, warband)
