"""Whose Leadership a test is taken on, and its chance."""

from typing import NamedTuple

from ..calculators.psychology import PSYCHOLOGY
from ..errors import InputError
from ..exact import Number
from ..questions.answer_types import PsychologyFindings
from ..rulebook.entries import Entry
from ..warband.warrior import characteristic
from .game import Game, Inputs
from .kit import identity_inputs
from .model_queries import fielded, is_hero, leader_of, on_table
from .state import Model, Warband


class Roll(NamedTuple):
    """One way to take a test: on whose Leadership, the score to roll and its chance.

    ``reach`` is how near the leader must be, or None for a model's own Leadership.
    """

    model: Model
    target: int
    chance: str
    reach: Number | None = None


class Test(NamedTuple):
    """A test for some models. With no ``rolls``, ``problem`` says why there is no chance."""

    models: list[Model]
    rolls: list[Roll]
    problem: str = ""


def lacks_leadership(models: list[Model], tester: Model) -> Test:
    """Return the test of a model whose Leadership is not a number."""
    return Test(models, [], f"Give {tester['name']} a Leadership to see the chance.")


def unanswered(models: list[Model], error: InputError) -> Test:
    """Return a test whose inputs the calculator refused."""
    return Test(models, [], f"The chance cannot be worked out. {error}")


def highest_leadership(models: list[Model]) -> Model | None:
    """Return the model with the highest Leadership."""
    return max(models, key=lambda model: characteristic(model, "Ld") or 0, default=None)


def able_to_lead(models: list[Model]) -> list[Model]:
    """Return the models whose Leadership others may use."""
    return [model for model in models if model["rank"] != "hired-sword"]


def commander(warband: Warband) -> Model | None:
    """Return the leader, or the best of the others if the warband came without one."""
    own = able_to_lead(fielded(warband))
    return leader_of(warband) or highest_leadership(
        [model for model in own if is_hero(model)] or own
    )


def sharing_a_roll(game: Game, models: list[Model]) -> list[list[Model]]:
    """Split models into those that share one roll."""
    together = game.situation().holds("groups-test-together")
    found: dict[object, list[Model]] = {}
    for model in models:
        shares = together and model["group"] and not is_hero(model)
        found.setdefault(model["group"] if shares else model["id"], []).append(model)
    return list(found.values())


def tests_asked_of(game: Game, model: Model) -> list[Entry]:
    """Return the tests that the battle's rules can ever ask of a model."""
    inputs = identity_inputs(game, model) | {"frenzied": "frenzied" in model["marks"]}

    def is_asked(test: Entry) -> bool:
        situation = game.situation(inputs | {"test": test["id"]}, "psychology")
        if test is game.role("stupidity-test"):
            return situation.holds("tests-for-stupidity")
        if test is game.role("frenzy-test"):
            return game.situation(inputs).holds("frenzy") or situation.holds("frenzied")
        return not (situation.holds("never-asked") or situation.effects("forbid"))

    return list(filter(is_asked, game.rules.of_type("test")))


def test_for(game: Game, warband: Warband, test: Entry, models: list[Model]) -> Test | None:
    """Return a test that some models take with one roll, or None if the rules spare them all."""
    try:
        taking = [model for model in models if _ask(game, test, model)["must_test"]]
        tester = highest_leadership(able_to_lead(taking) or taking)
        if tester is None:
            return None
        if characteristic(tester, "Ld") is None:
            return lacks_leadership(taking, tester)
        return Test(taking, _rolls(game, warband, test, tester))
    except InputError as error:
        return unanswered(models, error)


def _rolls(game: Game, warband: Warband, test: Entry, tester: Model) -> list[Roll]:
    own = _ask(game, test, tester)
    rolls = [Roll(tester, own["target"], own["pass"])]
    leader = commander(warband)
    if leader and leader is not tester and leader in on_table(warband, "standing"):
        near: Inputs = {"leader-leadership": characteristic(leader, "Ld"), "leader-distance": 0}
        led = _ask(game, test, tester, near)
        if led["pass"] != own["pass"]:
            reach = game.situation(identity_inputs(game, leader), "psychology").number(
                "leader-reach"
            )
            rolls.append(Roll(leader, led["target"], led["pass"], reach))
    return rolls


def _ask(game: Game, test: Entry, model: Model, more: Inputs | None = None) -> PsychologyFindings:
    inputs: Inputs = {
        **identity_inputs(game, model),
        "test": test["id"],
        "leadership": characteristic(model, "Ld"),
        "hero": is_hero(model),
        "frenzied": "frenzied" in model["marks"],
        **(more or {}),
    }
    return game.ask(PSYCHOLOGY, inputs)["answer"]
