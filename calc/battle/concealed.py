"""Concealed movement: a warband's groups, their limits and their tokens."""

from math import ceil
from typing import Literal, NamedTuple

from ..exact import Number
from ..rulebook.entries import Entry
from ..rulebook.kinds import figure_number
from ..warband.limits import MAX_ITEMS
from ..warband.warrior import Count, Name, characteristic, entries
from .game import Game
from .model_queries import fielded, is_hero, on_table
from .state import BattleError, Card, Model, ModelId, Side, Warband
from .wording import named

_MAIN, _REARGUARD, _FIRST_SCOUTS = 0, 1, 2
_FIGURES = ("rearguard_share", "scout_groups", "rearguard_deploy", "main_deploy", "scout_moves")


class Group(NamedTuple):
    """One concealed group. ``move`` and ``deploys`` are inches, or None with no known Movement."""

    name: str
    card: Card
    models: list[Model]
    most: int | None
    move: int | None
    deploys: Number | None
    problems: list[str]


def rule(game: Game) -> Entry | None:
    """Return the rule for concealed groups, if tonight's packs have one."""
    return game.role("concealed-movement", *_FIGURES)


def _group_name(index: int) -> str:
    """Return what a group is called."""
    return ("Main group", "Rearguard", f"Scouts {index - _REARGUARD}")[min(index, _FIRST_SCOUTS)]


def card_of(warband: Warband, model: Model) -> int:
    """Return a model's group. One whose card is gone is in the main group."""
    return model["card"] if model["card"] < len(warband["cards"]) else _MAIN


def groups(game: Game, warband: Warband) -> list[Group]:
    """Return a warband's groups: none unless it moves concealed."""
    entry = rule(game)
    if entry is None:
        return []
    return [_group(game, entry, warband, index) for index in range(len(warband["cards"]))]


def _group(game: Game, entry: Entry, warband: Warband, index: int) -> Group:
    figures, everyone = (
        {name: figure_number(entry, name) or 0 for name in _FIGURES},
        fielded(warband),
    )
    models = [model for model in everyone if card_of(warband, model) == index]
    # An empty group is a bluff, so it keeps the pace of the warband.
    move = min(
        filter(None, (characteristic(model, "M") for model in models or everyone)), default=None
    )
    most, problems = None, []
    if index == _REARGUARD:
        most = ceil(len(everyone) * figures["rearguard_share"])
        deploys: Number | None = figures["rearguard_deploy"]
        if len(models) > most:
            problems.append(f"The rearguard may hold at most {most}.")
    else:
        deploys = (
            figures["main_deploy"] if index == _MAIN else move and move * figures["scout_moves"]
        )
        if models and not any(map(is_hero, models)):
            problems.append(f"{_group_name(index)}: a hero must lead.")
    if armoured := [model for model in models if armour_left_behind(game, warband, model)]:
        problems.append(f"{named(armoured, 'leaves', 'leave')} heavy armour behind to scout.")
    return Group(_group_name(index), warband["cards"][index], models, most, move, deploys, problems)


def armour_left_behind(game: Game, warband: Warband, model: Model) -> list[Entry]:
    """Return the armour that a model has left behind in order to scout."""
    heavy = game.role("heavy-armour", "armour_save")
    if not (heavy and rule(game) and card_of(warband, model) >= _FIRST_SCOUTS):
        return []
    limit = figure_number(heavy, "armour_save") or 0
    worn = entries(game.rules, model["equipment"], "equipment")
    return [entry for entry in worn if (figure_number(entry, "armour_save") or limit + 1) <= limit]


def rearguard_reach(game: Game, warband: Warband) -> Number | None:
    """Return how far from its deployment zone the rearguard may be, if routing depends on it."""
    routing, every = game.role("tunnel-routing", "rearguard_moves"), groups(game, warband)
    move = every[_REARGUARD].move if len(every) > _REARGUARD else None
    return move * (figure_number(routing, "rearguard_moves") or 0) if routing and move else None


def way_out_is_held(game: Game, warband: Warband) -> bool:
    """Return whether a warband can rout in the usual way."""
    if not (warband["cards"] and rule(game) and game.role("tunnel-routing")):
        return True
    guards = [model for model in on_table(warband) if card_of(warband, model) == _REARGUARD]
    return bool(guards) and not warband["rearguard_away"]


def conceal(game: Game, side: Side, value: bool) -> str:
    """Give a warband its groups, or have it move in the open."""
    entry, warband = rule(game), game.warband(side)
    if entry is None:
        raise BattleError("Tonight's rules have no concealed movement.")
    count = min(_FIRST_SCOUTS + max(int(entry["figures"]["scout_groups"]), 0), MAX_ITEMS)
    warband["cards"] = [Card(token="", revealed=False) for _ in range(count if value else 0)]
    return f"{warband['name']}: moving {'concealed' if value else 'in the open'}."


def assign(game: Game, model: ModelId, card: Count) -> str:
    """Put a model in a group, unless that group is full."""
    warband, found = game.find(model)
    group = _existing(game, warband, card)
    if group.most is not None and len(group.models) >= group.most and found not in group.models:
        raise BattleError(f"The rearguard is full: it may hold at most {group.most}.")
    found["card"] = card
    return f"{found['name']}: {group.name}."


def set_card(
    game: Game, side: Side, card: Count, field: Literal["token", "revealed"], value: Name | bool
) -> str:
    """Describe a group's token, or reveal it."""
    group = _existing(game, game.warband(side), card)
    if field == "token":
        group.card["token"] = str(value).strip()
        return f"{group.name}: token noted."
    group.card["revealed"] = bool(value)
    if not value:
        return f"{group.name}: concealed."
    return f"{group.name}: revealed. " + (
        f"Place {named(group.models)}." if group.models else "Empty."
    )


def move_rearguard(game: Game, side: Side, value: bool) -> str:
    """Say whether the rearguard has strayed from its post."""
    game.warband(side)["rearguard_away"] = value
    return f"The rearguard is {'out of' if value else 'in'} position."


def _existing(game: Game, warband: Warband, card: int) -> Group:
    every = groups(game, warband)
    if card >= len(every):
        raise BattleError("The warband has no such group.")
    return every[card]
