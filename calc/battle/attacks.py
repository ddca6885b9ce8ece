"""The calculator inputs for one model attacking another."""

from ..answers.asking import ask
from ..answers.carrying import Carrier
from ..warband.inputs import TARGET, inputs_of
from ..warband.warrior import Warrior, characteristic, entry_of
from .concealed import armour_left_behind
from .game import Game, Inputs
from .kit import as_it_is, marked_inputs
from .state import Model


def attack(game: Game, attacker: Model, target: Model, calculator: str) -> Inputs:
    """Return the inputs of a round or a shot. The calculator works out what each model holds."""
    inputs = model_inputs(game, attacker, calculator, "") | model_inputs(
        game, target, calculator, TARGET
    )
    state = target["status"] if target["status"] in ("knocked-down", "stunned") else None
    return inputs | {"wounds": _wounds_left(target), "target-state": state}


def duel(game: Game, attacker: Model, target: Model) -> Inputs:
    """Return the inputs of a fight to the end, with the attacker charging."""
    inputs: Inputs = {"charger": "a"}
    for side, model in (("a-", attacker), ("b-", target)):
        inputs |= model_inputs(game, model, "duel", side) | {f"{side}wounds": _wounds_left(model)}
    return inputs


def held_for(game: Game, asked: dict[str, Inputs]) -> dict[str, dict[str, str]]:
    """Return, for each calculator, what it has no place for of two models, for the one after it."""

    def carrier(name: str, held: dict[str, str]) -> Carrier:
        rules, given = game.rules, game.accepted(name, asked[name])
        return Carrier(ask(game.rulebook, name, given, rules.packs, forgiving=True), held)

    shot = carrier("shooting", {}).to("melee").held
    in_melee = carrier("duel", shot).to("melee").held
    onward = carrier("melee", in_melee)
    return {"melee": in_melee} | {name: onward.to(name).held for name in ("shooting", "duel")}


def model_inputs(game: Game, model: Model, calculator: str, side: str) -> Inputs:
    """Return the inputs that describe a model as it is now."""
    marks = marked_inputs(model) | {
        "frenzy": "frenzied" in model["marks"],
        "stupid": "stupefied" in model["marks"],
    }
    own = inputs_of(game.rules, _as_it_stands(game, model), calculator, side)
    return own | {side + name: value for name, value in marks.items()}


def _as_it_stands(game: Game, model: Model) -> Warrior:
    """Return a model without armour left behind, an unlit light, or a rule marked by hand."""
    rules, warrior = game.rules, as_it_is(game.rules, model).copy()
    if left := armour_left_behind(game, game.find(model["id"])[0], model):
        worn = [item for item in warrior["equipment"] if entry_of(rules, item) not in left]
        warrior.update({"equipment": worn, "save": 0})
    warrior["skills"] = [
        item
        for item in warrior["skills"]
        if not (entry := entry_of(rules, item)) or entry["type"] not in ("rule", "test")
    ]
    return warrior


def _wounds_left(model: Model) -> int | None:
    wounds = characteristic(model, "W")
    # At no wounds left, the next one is an injury roll, just as at one.
    return wounds and max(wounds - model["wounds_lost"], 1)
