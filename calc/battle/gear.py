"""Gear that is used up and weapons that have to be reloaded, as the packs mark them."""

from typing import NamedTuple, get_args

from ..effects.traits import brought_by
from ..questions.choices import public_name
from ..questions.owning import BRACE
from ..rulebook.entries import Entry, Uses
from ..rulebook.kinds import is_weapon
from ..rulebook.materials import fixed_gear, full_name
from ..warband.warrior import Item, Name, entry_of
from .game import Game, Inputs
from .kit import identity_inputs
from .sides import coming_turn, latest_turn
from .state import BattleError, Deed, Emptied, Model, ModelId

_EMPTIED: tuple[Emptied, ...] = get_args(Emptied)


class Limited(NamedTuple):
    """An item or a skill that cannot be used at will, and whether this copy of it is ``marked``."""

    item: Item
    entry: Entry
    uses: Uses
    marked: bool


class Gun(NamedTuple):
    """A weapon that a shot leaves empty for some ``spans``, and the shots that still tell."""

    name: str
    entry: Entry
    spans: list[Emptied]
    shots: list[Deed]


def limited(game: Game, model: Model) -> list[Limited]:
    """Return each thing of a model's that has a limit on its use."""
    found, marked = [], [d["name"] for d in model["deeds"] if d["kind"] in ("used", "saved")]
    for item in model["equipment"] + model["skills"]:
        entry = entry_of(game.rules, item)
        brought = brought_by(game.rules, entry) if entry else ()
        uses = next((each["uses"] for each in brought if "uses" in each), None)
        if entry and uses in ("once", "one-battle") and _is_supplied(game, model, entry):
            uses = "once-a-battle" if uses == "once" else None
        if entry and uses:
            found.append(Limited(item, entry, uses, item["name"] in marked))
            if item["name"] in marked:
                marked.remove(item["name"])
    return found


def _is_supplied(game: Game, model: Model, entry: Entry) -> bool:
    """Return whether something is of a hired sword's fixed gear, which it brings to each battle."""
    profile = game.rules.find("profile", model["official"])
    if not (profile and profile.get("hired_sword")):
        return False
    return any(each["slug"] == entry["slug"] for each in fixed_gear(profile, game.rules.current))


def spent(game: Game, model: Model) -> list[Item]:
    """Return the gear that a model will not have after the battle."""
    gone = (("once", True), ("one-battle", False))
    every = (each for each in limited(game, model) if (each.uses, each.marked) in gone)
    return [each.item for each in every if each.item in model["equipment"]]


def use(game: Game, model: ModelId, name: Name, value: bool) -> str:
    """Mark something as used, or what lasts a battle as saved for another. Or take that back."""
    warband, found = game.find(model)
    copies = (each for each in limited(game, found) if each.item["name"] == name)
    chosen = next((each for each in copies if each.marked != value), None)
    if chosen is None:
        raise BattleError(f"{found['name']} has no {name} to mark.")
    is_lasting = chosen.uses == "one-battle"
    if value:
        turn = latest_turn(game, game.side_of(warband))
        found["deeds"].append(Deed(kind="saved" if is_lasting else "used", name=name, turn=turn))
        return f"{found['name']} {'saves' if is_lasting else 'has used'} {name}."
    marks = (d for d in found["deeds"] if d["name"] == name and d["kind"] in ("used", "saved"))
    found["deeds"].remove(next(marks))
    return f"{found['name']} has {name} again."


def _ticked(game: Game, span: Emptied) -> Inputs:
    """Return the inputs that the packs have a shot tick for so long."""

    def names() -> list[str]:
        inputs = (i for entry in game.rules.patched.values() for i in entry.get("inputs", ()))
        return [each["name"] for each in inputs if each.get("after_shot") == span]

    return dict.fromkeys(game.rules.derived(("after a shot", span), names), True)


def guns(game: Game, model: Model) -> list[Gun]:
    """Return the weapons that this model, with its skills, cannot fire again at once."""
    held = [(item["name"], entry_of(game.rules, item)) for item in model["equipment"]]
    found = {}
    for name, entry in held:
        if (
            entry
            and is_weapon(entry)
            and entry["kind"] == "missile"
            and (spans := _spans(game, model, entry, held))
        ):
            shots = [each for each in shots_of(game, model) if each["name"] == name]
            found[name] = Gun(name, entry, spans, shots)
    return list(found.values())


def _spans(
    game: Game, model: Model, weapon: Entry, held: list[tuple[str, Entry | None]]
) -> list[Emptied]:
    is_brace = sum(entry is weapon for _, entry in held) > 1
    inputs: Inputs = {**identity_inputs(game, model), "weapon": full_name(weapon), BRACE: is_brace}

    def bans(more: Inputs) -> int:
        return len(game.situation(inputs | more, "shooting", "attack").effects("forbid"))

    return [span for span in _EMPTIED if bans(_ticked(game, span)) > bans({})]


def shots_of(game: Game, model: Model) -> list[Deed]:
    """Return a model's shots whose weapons are still empty."""
    shots = [deed for deed in model["deeds"] if deed["kind"] in _EMPTIED]
    turn = _coming(game, model) if shots else 0
    return [each for each in shots if each["kind"] != "next-turn" or turn <= each["turn"] + 1]


def _coming(game: Game, model: Model) -> int:
    return coming_turn(game, game.side_of(game.find(model["id"])[0]))


def shot_inputs(game: Game, model: Model, gun: Gun) -> Inputs:
    """Return the inputs that choose a weapon, and say whether an earlier turn has emptied it."""
    earlier = {each["kind"] for each in gun.shots if each["turn"] < _coming(game, model)}
    inputs: Inputs = {"weapon": public_name(game.rules, gun.entry)}
    for span in _EMPTIED:
        inputs |= _ticked(game, span) if span in earlier else {}
    return inputs


def shot_words(shot: Deed) -> str:
    """Say what a shot has left of its weapon."""
    if shot["kind"] == "next-turn":
        return f"{shot['name']} reloads in turn {shot['turn'] + 1}"
    return f"{shot['name']} is {'empty' if shot['kind'] == 'until-reloaded' else 'spent'}"


def fire(game: Game, model: ModelId, name: Name, value: bool) -> str:
    """Mark a weapon as fired in the model's latest turn, or as loaded."""
    warband, found = game.find(model)
    gun = next((each for each in guns(game, found) if each.name == name), None)
    if gun is None:
        raise BattleError(f"{found['name']} has no {name} to reload.")
    found["deeds"] = [d for d in found["deeds"] if d["name"] != name or d["kind"] not in _EMPTIED]
    if not value:
        return f"{found['name']}: {name} is loaded."
    turn = latest_turn(game, game.side_of(warband))
    found["deeds"] += [Deed(kind=span, name=name, turn=turn) for span in gun.spans]
    return f"{found['name']} has fired: {shot_words(found['deeds'][-1])}."
