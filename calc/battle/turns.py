"""Actions that move the battle on. Each returns what it did, in words."""

from ..warband.limits import MAX_NUMBER
from ..warband.warrior import Count, Name
from . import limits, turn_steps
from .bottle import morale, recover
from .concealed import way_out_is_held
from .game import Game
from .kit import light_up
from .model_queries import fielded, on_table, set_mark
from .state import SIDES, BattleError, Finished, ModelIds, Side, Step, new_turn, opponent
from .wording import named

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


def choose_first(game: Game, side: Side) -> str:
    """Say who takes the first turn."""
    game.require("setup")
    game.battle["first"] = side
    return f"First turn: {game.warband(side)['name']}."


def start(game: Game) -> str:
    """Begin the first turn."""
    game.require("setup")
    for side in SIDES:
        if not fielded(game.warband(side)):
            raise BattleError(f"{game.warband(side)['name']} has no models yet.")
        light_up(game, game.warband(side))
    game.battle["stage"] = "playing"
    return _begin(game, 1, game.battle["first"])


def is_last_turn(game: Game) -> bool:
    """Return whether the battle ends with this player's turn."""
    turn = game.battle["turn"]
    if game.warband(opponent(turn["side"]))["retreat"] == "bottled":
        return True
    last = game.scenario_figure("turns") or MAX_NUMBER
    return turn["side"] != game.battle["first"] and turn["number"] >= last


def end_turn(game: Game, number: Count, side: Side) -> str:
    """Hand over to the other side. The turn is named, so that a double tap skips nobody."""
    game.require("playing")
    turn = game.battle["turn"]
    if (turn["number"], turn["side"]) != (number, side):
        raise BattleError("That turn is already over.")
    if is_last_turn(game):
        return finish(game)
    was_night = not game.dawn
    said = _begin(game, number + (side != game.battle["first"]), opponent(side))
    return said + (" Dawn: the night is over." if was_night and game.dawn else "")


def _begin(game: Game, number: int, side: Side) -> str:
    game.battle["turn"] = new_turn(number, side)
    for model in game.active["models"]:
        set_mark(model, "stupefied", False)
    return f"Turn {number}: {game.active['name']}."


def finish(game: Game) -> str:
    """End the battle."""
    game.require("playing")
    game.battle["stage"] = "after"
    return "The battle is over."


def resume(game: Game) -> str:
    """Go back to a battle that was ended too soon."""
    game.require("after")
    game.battle["stage"] = "playing"
    for warband in game.battle["warbands"]:
        warband["retreat"] = ""
    return "The battle goes on."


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
    state = morale(game, game.active)
    game.active["halves_at_last_test"] = int(2 * state.losses) if state else 0
    return _close(game, "bottle", "The warband stays." if passed else _retreat(game))


def leave(game: Game) -> str:
    """Leave the field by choice."""
    game.require("playing")
    state = morale(game, game.active)
    if state is None or not state.may_leave:
        raise BattleError("The warband has not lost enough to leave by choice.")
    return _retreat(game)


def _retreat(game: Game) -> str:
    warband = game.active
    if not way_out_is_held(game, warband):
        warband["retreat"] = "scattering"
        return "No rearguard holds the way out, so each model must find an exit."
    warband["retreat"] = "bottled"
    staying = on_table(warband) if game.situation().holds("frenzied-stay") else []
    if staying:
        return (
            f"The warband leaves the field, but {named(staying, 'fights', 'fight')} on, frenzied."
        )
    return f"{warband['name']} left the field. {finish(game)}"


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
