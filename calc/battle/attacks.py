"""The calculator inputs for one model attacking another."""

from typing import NamedTuple

from ..answers.asking import ask
from ..answers.carrying import Carrier, unarmed
from ..dice import SIDES
from ..exact import Number
from ..questions.choices import public_name
from ..rulebook.entries import Weapon
from ..rulebook.kinds import figure_number
from ..warband.warrior import characteristic, entries
from .concealed import armour_left_behind
from .game import Game, Inputs
from .kit import identity_inputs, weapons
from .state import Model


class Attack(NamedTuple):
    """One way to attack, ready for a calculator."""

    title: str
    calculator: str
    inputs: Inputs


class _Hands(NamedTuple):
    main: Weapon | None
    off: Weapon | None = None

    def inputs(self, game: Game) -> Inputs:
        main, off = (public_name(game.rules, each) if each else None for each in self)
        # Left blank, the weapon would be the calculator's usual one.
        return {"weapon": main or unarmed(game.rules), "off-hand": off}


def attacks(game: Game, attacker: Model, target: Model) -> list[Attack]:
    """Return a close combat attack for each main weapon, then a shot for each missile weapon."""
    both = _warrior(game, attacker) | _as_target(game, target)
    found = []
    for hands in _ways_to_fight(game, attacker):
        title = " + ".join(each["name"] for each in hands if each) if hands.main else "No weapon"
        found.append(Attack(title, "melee", both | hands.inputs(game)))
    # A shield counts against shots, whatever its bearer fights with.
    both["target-off-hand"] = _Hands(None, *_shields(game, target)[:1]).inputs(game)["off-hand"]
    missiles = weapons(game, attacker, "missile")
    for weapon in {each["id"]: each for each in missiles}.values():
        held = _Hands(weapon).inputs(game) | {"brace": missiles.count(weapon) > 1}
        found.append(Attack(weapon["name"], "shooting", both | held))
    return found


def duel(game: Game, attacker: Model, target: Model) -> Inputs:
    """Return the inputs of a fight to the end, with the attacker charging."""
    inputs: Inputs = {"charger": "a"}
    for prefix, model in (("a", attacker), ("b", target)):
        own = (
            _warrior(game, model) | _body(game, model) | _ways_to_fight(game, model)[0].inputs(game)
        )
        inputs |= {f"{prefix}-{name}": value for name, value in own.items()}
    return inputs


def held_for(game: Game, fight: Inputs, blows: Attack) -> dict[str, dict[str, str]]:
    """Return, for each calculator, what it has no place for of two models, for the one after it."""

    def carrier(name: str, inputs: Inputs, held: dict[str, str]) -> Carrier:
        rules, given = game.rules, game.accepted(name, inputs)
        return Carrier(ask(game.rulebook, name, given, rules.packs, forgiving=True), held)

    in_melee = carrier("duel", fight, {}).to("melee").held
    onward = carrier("melee", blows.inputs, in_melee)
    return {"melee": in_melee} | {name: onward.to(name).held for name in ("shooting", "duel")}


def _shields(game: Game, model: Model) -> list[Weapon]:
    return [each for each in weapons(game, model, "held") if each["kind"] == "shield"]


def _ways_to_fight(game: Game, model: Model) -> list[_Hands]:
    """Return each main weapon with a shield or a useful second weapon, the allowed ways first."""

    def allowed(hands: _Hands) -> bool:
        return not game.situation(hands.inputs(game), "attack", "melee").effects("forbid")

    def strikes_twice(hands: _Hands) -> bool:
        warrior = game.situation(_warrior(game, model) | hands.inputs(game))
        second = warrior.but(("attack", "melee", "off-hand-attack"), hands.off)
        return second.whole("off-hand-attacks") > 0

    shields = _shields(game, model)
    held = [each for each in weapons(game, model, "held") if each not in shields]
    held.sort(key=lambda each: each["kind"] != "melee")
    ways: dict[str, _Hands] = {}
    for index, main in enumerate(held):
        if main["id"] not in ways and (main["kind"] == "melee" or not ways):
            seconds = (_Hands(main, off) for off in held[:index] + held[index + 1 :])
            pair = (
                _Hands(main, shields[0]) if shields else next(filter(strikes_twice, seconds), None)
            )
            ways[main["id"]] = pair or _Hands(main)
    ranked = sorted(ways.values(), key=lambda hands: not allowed(hands))
    if ranked and ranked[0].main and ranked[0].main["kind"] == "melee":
        pistols = {
            each["id"]: _Hands(ranked[0].main, each) for each in held if each["kind"] != "melee"
        }
        ranked += [way for way in pistols.values() if way not in ranked and strikes_twice(way)]
    return ranked or [_Hands(None, *shields[:1])]


def _warrior(game: Game, model: Model) -> Inputs:
    return identity_inputs(game, model) | {
        "ws": characteristic(model, "WS"),
        "bs": characteristic(model, "BS"),
        "strength": characteristic(model, "S"),
        "attacks": characteristic(model, "A"),
        "initiative": characteristic(model, "I"),
        "leadership": characteristic(model, "Ld"),
        "frenzy": "frenzied" in model["marks"],
        "stupid": "stupefied" in model["marks"],
    }


def _body(game: Game, model: Model) -> Inputs:
    wounds = characteristic(model, "W")
    # Gear such as a helmet is a calculator flag of the same name.
    gear: Inputs = {
        each["slug"]: True for each in entries(game.rules, model["equipment"], "equipment")
    }
    return gear | {
        "toughness": characteristic(model, "T"),
        # At no wounds left, the next one is an injury roll, just as at one.
        "wounds": wounds and max(wounds - model["wounds_lost"], 1),
        "save": _save(game, model),
    }


def _save(game: Game, model: Model) -> Number | None:
    left = armour_left_behind(game, game.find(model["id"])[0], model)
    worn = [
        each for each in entries(game.rules, model["equipment"], "equipment") if each not in left
    ]
    armour = min(filter(None, (figure_number(each, "armour_save") for each in worn)), default=None)
    # A roster's save may already include the shield, which the calculator adds by itself.
    if (
        left
        or not model["save"]
        or (_shields(game, model) and _shield_explains(game, model, armour))
    ):
        return armour
    return model["save"]


def _shield_explains(game: Game, model: Model, armour: Number | None) -> bool:
    shield = {"target-off-hand": _shields(game, model)[0]["id"]}
    bonus = game.situation(shield, "attack", "shooting").whole("armour-bonus")
    return model["save"] == (armour or SIDES + 1) - bonus


def _as_target(game: Game, model: Model) -> Inputs:
    own = _warrior(game, model) | _ways_to_fight(game, model)[0].inputs(game)
    own["state"] = model["status"] if model["status"] in ("knocked-down", "stunned") else None
    inputs = {f"target-{name}": value for name, value in own.items()}
    return inputs | _body(game, model) | {"large-target": model["large"]}
