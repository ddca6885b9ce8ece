"""Actions that move the battle on. Each returns what it did, in words."""

import os

from ..warband.limits import MAX_NUMBER
from ..warband.warrior import Count, Name
from . import limits, turn_steps
from .bottle import morale, recover
from .concealed import way_out_is_held
from .game import Game
from .kit import light_up
from .model_queries import fielded, on_table, set_mark
from .own_rules import hold_rules
from .sides import has_left, next_turn, passed_over
from .state import BattleError, Finished, Model, ModelIds, Side, Step, Warband, new_turn
from .wording import named

_ID_BYTES = 8
_STAYS = "The warband stays."
_RESULTS: dict[tuple[Step, bool], tuple[str, str]] = {
    ("rally", True): ("rallies.", "rally."),
    ("rally", False): ("flees on.", "flee on."),
    ("panic", True): ("holds.", "hold."),
    ("panic", False): ("panics and flees.", "panic and flee."),
    ("stupidity", True): ("acts normally.", "act normally."),
    ("stupidity", False): ("is stupid this turn.", "are stupid this turn."),
}


def choose_scenario(game: Game, value: Name) -> str:
    """Set the scenario, or none."""
    game.battle["scenario"] = value
    return f"The scenario is {game.scenario['name']}." if game.scenario else "No scenario is set."


def start(game: Game) -> str:
    """Begin the first turn. From now on the battle holds its own rules."""
    game.require("setup")
    for warband in game.battle["warbands"]:
        if not fielded(warband):
            raise BattleError(f"{warband['name']} has no models yet.")
        light_up(game, warband)
    hold_rules(game)
    game.battle.update({"stage": "playing", "id": os.urandom(_ID_BYTES).hex()})
    return _begin(game, 1, game.battle["first"])


def is_last_turn(game: Game) -> bool:
    """Return whether the battle ends with this player's turn."""
    coming = next_turn(game)
    return coming is None or coming[0] > (game.scenario_figure("turns") or MAX_NUMBER)


def end_turn(game: Game, number: Count, side: Side) -> str:
    """Hand over to the next side. The turn is named, so that a late tap skips nobody."""
    game.require("playing")
    turn = game.battle["turn"]
    if (turn["number"], turn["side"]) != (number, side):
        raise BattleError("That turn is already over.")
    return _hand_over(game)


def _hand_over(game: Game) -> str:
    coming = next_turn(game)
    if coming is None or is_last_turn(game):
        return finish(game)
    was_night = not game.dawn
    for warband in passed_over(game, coming[1]):
        # The frenzied have stayed until the turn that their warband no longer has.
        for model in on_table(warband):
            set_mark(model, "gone", True)
    said = _begin(game, *coming)
    return said + (" Dawn: the night is over." if was_night and game.dawn else "")


def _begin(game: Game, number: int, side: Side) -> str:
    game.battle.update({"turn": new_turn(number, side), "fallen": 0})
    for model in game.active["models"]:
        set_mark(model, "stupefied", False)
    return f"Turn {number}: {game.active['name']}."


def finish(game: Game) -> str:
    """End the battle."""
    game.require("playing")
    game.battle["stage"] = "after"
    holding = [each for each in game.battle["warbands"] if on_table(each) and not each["retreat"]]
    for warband in game.battle["warbands"]:
        warband["won"] = len(holding) == 1 and warband is holding[0]
    return "The battle is over."


def resume(game: Game) -> str:
    """Go back to a battle. If a retreat ended it, that is taken back, and its test is due again."""
    game.require("after")
    game.battle["stage"] = "playing"
    warband, turn = game.active, game.battle["turn"]
    if warband["retreat"] != "bottled" or _staying(game, warband):
        return "The battle goes on."
    warband["retreat"] = ""
    turn["finished"] = [
        each
        for each in turn["finished"]
        if each["step"] != "bottle" or each["text"] in ("", _STAYS)
    ]
    again = ", and its test is due again" if "bottle" in turn_steps.remaining(game) else ""
    return f"The battle goes on: {warband['name']} is back on the field{again}."


def recovery(game: Game) -> str:
    """Stand up the knocked down, and turn the stunned over."""
    _require(game, "recovery")
    words = recovery_words(game)
    recover(game.active)
    return _close(game, "recovery", words)


def recovery_words(game: Game) -> str:
    """Say what recovery will do to the active warband."""
    down, stunned = on_table(game.active, "knocked-down"), on_table(game.active, "stunned")
    parts = [named(down, "stands up.", "stand up.")] if down else []
    parts += [named(stunned, "turns", "turn") + " face up, knocked down."] if stunned else []
    return " ".join(parts)


def roll(game: Game, step: Step, models: ModelIds, passed: bool) -> str:
    """Record a rally, panic or stupidity test."""
    _require(game, step)
    due = [model for test in turn_steps.tests_due(game, step) for model in test.models]
    rolling = [model for model in due if model["id"] in models]
    if not rolling:
        raise BattleError("That test has already been rolled.")
    for model in rolling:
        if step == "stupidity":
            set_mark(model, "stupefied", not passed)
        else:
            model["status"] = "standing" if passed else "fleeing"
    said = named(rolling, *_RESULTS[step, passed])
    turn = game.battle["turn"]
    turn["tested"] += [model["id"] for model in rolling]
    turn["results"].append(said[: limits.MAX_NOTE])
    return said


def skip(game: Game, step: Step) -> str:
    """End a step whose remaining tests are not called for on the table."""
    _require(game, step)
    others = (
        "No other test was needed." if game.battle["turn"]["results"] else "No test was needed."
    )
    return _close(game, step, others)


def bottle_test(game: Game, passed: bool) -> str:
    """Record a forced bottle test."""
    _require(game, "bottle")
    if not passed:
        return _retreat(game, is_forced=True)
    state = morale(game, game.active)
    game.active["halves_at_last_test"] = int(2 * state.losses) if state else 0
    return _close(game, "bottle", _STAYS)


def leave(game: Game) -> str:
    """Leave the field by choice."""
    game.require("playing")
    state = morale(game, game.active)
    if state is None or not state.may_leave:
        raise BattleError("The warband has not lost enough to leave by choice.")
    return _retreat(game, is_forced=False)


def _staying(game: Game, warband: Warband) -> list[Model]:
    """Return those who fight on after their warband has bottled out."""
    return on_table(warband) if game.situation().holds("frenzied-stay") else []


def _retreat(game: Game, is_forced: bool) -> str:
    warband = game.active
    warband["retreat"] = "bottled" if way_out_is_held(game, warband) else "scattering"
    staying = _staying(game, warband)
    is_over = warband["retreat"] == "bottled" and not staying
    if is_over:
        said = f"{warband['name']} left the field."
    elif warband["retreat"] == "scattering":
        said = "No rearguard holds the way out, so each model must find an exit."
    else:
        said = (
            f"The warband leaves the field, but {named(staying, 'fights', 'fight')} on, frenzied."
        )
    if is_forced:
        _close(game, "bottle", said)
    if not is_over:
        return said
    others = [each for each in game.battle["warbands"] if not has_left(each)]
    return f"{said} {_hand_over(game) if len(others) > 1 else finish(game)}"


def check_again(game: Game) -> str:
    """Reopen the steps in which nothing was due, after a casualty was marked late."""
    _require(game, None)
    turn = game.battle["turn"]
    turn["finished"] = [each for each in turn["finished"] if each["text"]]
    return "Checked again." if turn_steps.current(game) else "Nothing more is due."


def close_idle_steps(game: Game) -> None:
    """Close each step in which nothing is due, so that a later casualty does not reopen it."""
    while game.battle["stage"] == "playing" and (left := turn_steps.remaining(game)):
        if turn_steps.current(game) == left[0]:
            return
        _close(game, left[0], "")


def _require(game: Game, step: Step | None) -> None:
    game.require("playing")
    if turn_steps.current(game) != step:
        raise BattleError("That step is over, so the tap did nothing.")


def _close(game: Game, step: Step, words: str) -> str:
    turn = game.battle["turn"]
    text = " ".join([*turn["results"], words]).strip()
    turn["finished"].append(Finished(step=step, text=text[: limits.MAX_NOTE]))
    turn.update({"tested": [], "results": []})
    if step == "panic" and turn_steps.leader_just_fell(game.active) and text:
        game.active["mourned"] = True
    return words
