"""Applies one tap to a saved battle: whole, or not at all."""

from collections.abc import Callable

from ..files.format_check import check_fields, copied
from ..files.migrations import FormatError
from . import (
    concealed,
    fielding,
    format_1_taps,
    gear,
    guests,
    history,
    limits,
    model_actions,
    own_rules,
    results,
    sides,
    spells,
    turn_steps,
    turns,
)
from .bottle import bottle_warning
from .frozen import cloned
from .game import Game
from .saved import Saved, checked_battle, read_file
from .state import BattleError

_ROOM_AT_THE_START = 20_000


def _load(game: Game, text: str) -> str:
    game.battle = read_file(text)
    for warband in game.battle["warbands"]:
        # On another device the same id is another warband's, so the player has to say.
        if warband["home"] != "format-1":
            warband["home"] = "guest"
    return "Loaded. Undo brings back what was here before."


# An action's annotations say what its tap must hold. Waiting taps are stored, so names are kept.
_ACTIONS: dict[str, Callable[..., str]] = {
    "add-side": sides.add,
    "drop-side": fielding.drop,
    "first": sides.choose_first,
    "earlier": sides.move_earlier,
    "field": fielding.field,
    "bring": results.bring,
    "clear-side": fielding.clear,
    "refresh": fielding.refresh,
    "link": fielding.link,
    "keep": fielding.keep,
    "rename": guests.rename,
    "rating": guests.set_rating,
    "rerolls": guests.set_rerolls,
    "recruit": guests.recruit,
    "samples": guests.recruit_samples,
    "type-in": guests.type_in,
    "use-roster": guests.use_roster,
    "dismiss": guests.dismiss,
    "pack": own_rules.switch_pack,
    "hold-rules": own_rules.hold_rules,
    "tonights-rules": own_rules.take_tonights,
    "status": model_actions.set_status,
    "credit": model_actions.credit,
    "wounds": model_actions.set_wounds,
    "mark": model_actions.mark,
    "use": gear.use,
    "fire": gear.fire,
    "cast": spells.cast,
    "scenario": turns.choose_scenario,
    "start": turns.start,
    "recover": turns.recovery,
    "roll": turns.roll,
    "skip": turns.skip,
    "bottle": turns.bottle_test,
    "leave": turns.leave,
    "check-again": turns.check_again,
    "end-turn": turns.end_turn,
    "finish": turns.finish,
    "resume": turns.resume,
    "conceal": concealed.conceal,
    "assign": concealed.assign,
    "card": concealed.set_card,
    "rearguard": concealed.move_rearguard,
    "won": results.set_winner,
    "record": results.record,
    "abandon": results.set_up_again,
    "load": _load,
    "edit": format_1_taps.edit,
    "stat": format_1_taps.set_stat,
    "add-item": format_1_taps.add_item,
    "drop-item": format_1_taps.drop_item,
    "settle": format_1_taps.settle,
    "put-away": format_1_taps.put_away,
    "take-out": format_1_taps.take_out,
    "delete": format_1_taps.delete,
}


def apply(game: Game, saved: Saved, action: object) -> str:
    """Carry out a tap and say what it did. After a `BattleError`, nothing has changed."""
    before = saved["battle"]
    game.battle = cloned(before)
    try:
        if not isinstance(action, dict) or not isinstance(name := action.get("do"), str):
            raise FormatError("the tap names no action")
        if name in ("undo", "redo"):
            return _retrace(game, saved, forward=name == "redo")
        fielding.follow(game)
        turns.close_idle_steps(game)
        said = _run(game, name, action)
        turns.close_idle_steps(game)
        if checked_battle(game.battle, before) != before:
            step = history.reversal(said, before, game.battle)
            # The steps of a set-up are large, and each tap of the battle would have to store them.
            room = _ROOM_AT_THE_START if name == "start" else limits.MAX_UNDO_CHARACTERS
            saved.update({"undo": history.pushed(saved["undo"], step, room), "redo": []})
        saved["battle"] = game.battle
        return f"{said} {_news(game, action['model'])}".strip() if name == "status" else said
    except FormatError as error:
        raise BattleError(f"That cannot be done: {error}.") from None
    finally:
        game.battle = saved["battle"]


def _run(game: Game, name: str, action: dict[str, object]) -> str:
    if name not in _ACTIONS:
        raise FormatError(f'there is no action "{name[:40]}"')
    fields = dict(_ACTIONS[name].__annotations__)
    del fields["game"], fields["return"]
    arguments = _nested({key: value for key, value in copied(action).items() if key != "do"})
    check_fields(arguments, fields, name)
    return _ACTIONS[name](game, **arguments)


def _nested(flat: dict[str, object]) -> dict[str, object]:
    """Gather a form's ``profile.M`` and ``profile.WS`` into one ``profile``."""
    nested = {key: value for key, value in flat.items() if "." not in key}
    inner: dict[str, dict[str, object]] = {}
    for key in flat.keys() - nested.keys():
        outer, _, name = key.partition(".")
        inner.setdefault(outer, {})[name] = flat[key]
    return nested | inner


def _retrace(game: Game, saved: Saved, forward: bool) -> str:
    source, sink = (saved["redo"], saved["undo"]) if forward else (saved["undo"], saved["redo"])
    if not source:
        raise BattleError(f"There is nothing to {'redo' if forward else 'undo'}.")
    game.battle = checked_battle(history.reverted(game.battle, source[-1]), saved["battle"])
    text = source.pop()["text"]
    sink[:] = history.pushed(sink, history.reversal(text, saved["battle"], game.battle))
    saved["battle"] = game.battle
    return f"{'Redone' if forward else 'Undone'}: {text}"


def _news(game: Game, model: int) -> str:
    """Say, for a screen reader and a glance alike, when a loss brings a bottle test near."""
    warband = game.find(model)[0]
    return bottle_warning(
        game,
        turn_steps.morale_at_next_test(game, warband),
        turn_steps.bottle_is_to_come(game, warband),
    )
