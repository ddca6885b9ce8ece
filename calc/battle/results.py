"""How a battle ends: who won, and the report that it leaves to each warband."""

from typing import Annotated, Literal

from ..files.format_check import Default
from ..warband.rating import rating, unrated
from ..warband.record import Warband
from ..warband.report import Opponent, Report, Showing
from ..warband.warrior import Id, Name
from .fielding import clear_battle, field
from .game import Game
from .gear import spent
from .homes import as_record, fingerprint, home_of, members_of
from .marks import from_packs, ruled
from .model_queries import fielded, set_mark
from .own_rules import hold_rules, release_rules
from .state import INJURY, BattleError, Model, Settled, Side, new_turn
from .state import Warband as Fielded
from .wording import listed


def set_winner(game: Game, side: Side, value: bool) -> str:
    """Say whether a side is among the winners."""
    game.require("after")
    game.warband(side)["won"] = value
    return f"{verdict(game)}."


def verdict(game: Game) -> str:
    """Return the result in words."""
    winners = [each["name"] for each in game.battle["warbands"] if each["won"]]
    return f"{listed(winners)} won" if winners else "A draw"


def record(game: Game, winner: Annotated[Name, Default("")]) -> str:
    """Close the battle, so that its reports are handed over. ``winner`` may name the only one."""
    game.require("after", "recorded")
    for side in game.sides if winner else ():
        game.warband(side)["won"] = winner == str(side)
    hold_rules(game)
    game.battle.update({"stage": "recorded", "handed": []})
    return f"{verdict(game)}."


def set_up_again(game: Game) -> str:
    """Go back to setting up, with the same sides and everyone on their feet."""
    battle, was_recorded = game.battle, game.battle["stage"] == "recorded"
    for warband in battle["warbands"]:
        if home := home_of(game, warband):
            members = members_of(home, warband)
            for model in warband["models"]:
                model["member"] = members[model["id"]]["id"] if model["id"] in members else 0
                model["excuse"] = ""
                set_mark(model, "absent", False)
            warband.update({"home": "kept", "kept": home["id"], "records": []})
        clear_battle(warband)
    if battle["bequeathed"]:
        battle["shelf"] = []
    release_rules(game)
    battle.update({"stage": "setup", "turn": new_turn(1, battle["first"]), "id": ""})
    battle.update({"fallen": 0, "handed": []})
    if was_recorded:
        return "Ready for the next battle."
    return "The battle was abandoned, and nothing was recorded."


def bring(game: Game, warband: Id) -> str:
    """Field one of my warbands in the next battle, on an empty side if there is one."""
    if game.battle["stage"] in ("playing", "after"):
        raise BattleError("This battle is not recorded yet. End it, or abandon it under More.")
    if game.battle["stage"] == "recorded":
        homes = [side for side in game.sides if home_of(game, game.warband(side))]
        if set(homes) - set(game.battle["handed"]):
            raise BattleError("This battle's result has first to reach My warbands.")
        set_up_again(game)
    for each in game.battle["warbands"]:
        if (home := home_of(game, each)) and home["id"] == warband:
            return f"{home['name']} is on the field."
    empty = (side for side in game.sides if not game.warband(side)["models"])
    return field(game, next(empty, 0), warband)


def battle_id(game: Game) -> str:
    """Return what tells the battle from others. Format 1 had nothing but its warbands."""
    sides = game.battle["warbands"]
    return game.battle["id"] or fingerprint([(each["name"], each["records"]) for each in sides])


def result_of(game: Game, side: Fielded) -> Literal["won", "lost", "drawn"]:
    """Return a side's result. With no winner, it is a draw between those who stayed."""
    if side["won"]:
        return "won"
    is_decided = any(each["won"] for each in game.battle["warbands"])
    return "lost" if is_decided or side["retreat"] else "drawn"


def rating_of(game: Game, side: Fielded) -> int:
    """Return a side's rating before the battle."""
    return side["rating"] or rating(game.at_dusk, as_record(side))


def rating_gap(game: Game, side: Fielded) -> str:
    """Say what a side's rating lacks, unless the player has given the figure."""
    is_given = side["home"] != "kept" and side["rating"]
    if is_given or all(each["rank"] != "hired-sword" for each in side["models"]):
        return ""
    return unrated(game.at_dusk, as_record(side)["warriors"])


def took_out(game: Game, model: Model) -> int:
    """Return how many enemies a model has taken out of action."""
    every = (each for side in game.battle["warbands"] for each in side["models"])
    return sum(each["taken_by"] == model["id"] for each in every)


def settled(model: Model) -> list[Settled]:
    """Return the rolls that format 1's tracker took for a model, if their causes still stand."""
    causes = from_packs(model)
    own = [each for each in model["settled"] if each["debt"] in causes]
    if model["status"] == "out-of-action" or any(each["fate"] == "injured" for each in own):
        own += [each for each in model["settled"] if each["debt"] == INJURY]
    return own


def settled_words(game: Game, model: Model, roll: Settled) -> str:
    """Say how such a roll came out."""
    mark, rule = ruled(game, roll["debt"])
    name = mark.get("roll") or (rule["name"] if rule else mark["label"])
    return (
        f"{model['name']}, {'Serious injury' if roll['debt'] == INJURY else name}: {roll['text']}"
    )


def report(game: Game, side: Fielded, home: Warband) -> Report:
    """Return what the battle leaves to one of my warbands."""
    rules, members = game.at_dusk, members_of(home, side)
    others = (each for each in game.battle["warbands"] if each is not side)
    models = fielded(side)
    notes = [settled_words(game, model, roll) for model in models for roll in settled(model)]
    notes += [
        f"{m['name']} fought, but is not on the roster." for m in models if m["id"] not in members
    ]
    gaps = ((each["name"], rating_gap(game, each)) for each in game.battle["warbands"])
    notes += [f"{name}: {gap}" for name, gap in gaps if gap]
    return Report(
        battle=battle_id(game),
        scenario=game.battle["scenario"],
        scenario_name=game.scenario["name"] if game.scenario else "",
        result=result_of(game, side),
        routed=bool(side["retreat"]),
        turns=game.battle["turn"]["number"],
        rating=rating_of(game, side),
        opponents=[Opponent(name=each["name"], rating=rating_of(game, each)) for each in others],
        rules=list(dict.fromkeys([*game.battle["packs"], *rules.packs[1:]])),
        rulings=dict(rules.options),
        notes=notes,
        warriors=[_showing(game, m, members[m["id"]]["id"]) for m in models if m["id"] in members],
    )


def _showing(game: Game, model: Model, member: int) -> Showing:
    rolls = {each["debt"]: each["fate"] for each in settled(model)}
    return Showing(
        warrior=member,
        out_of_action=model["status"] == "out-of-action" or "injured" in rolls.values(),
        marks=[mark for mark in from_packs(model) if mark not in rolls],
        took_out=took_out(game, model),
        spent=spent(game, model),
    )
