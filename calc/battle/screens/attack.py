"""The attack sheet: choose a target, then open a calculator with both models filled in."""

from ...calculators.melee import MELEE_CALCULATOR
from ...errors import InputError
from ...forms.markup import Child, Html, tag
from ...rulebook.kinds import is_weapon
from ...warband.armour import unexplained_save
from ...warband.inputs import unknown_names
from ...warband.warrior import STATS, characteristic, entries
from ..attacks import attack, duel, held_for
from ..game import Game, Inputs
from ..model_queries import on_table
from ..state import Model, opponent
from ..wording import STATUS_WORDS, listed
from .controls import button, card, hint, row, sheet, warning
from .fragments import calculator_link


def sheet_for(game: Game, attacker_id: int, target_id: int | None = None) -> Html:
    """Return the targets, or once one is chosen the ways to attack it."""
    warband, attacker = game.find(attacker_id)
    side = game.side_of(warband)
    if target_id is None:
        targets = [_target(attacker, each) for each in on_table(game.warband(opponent(side)))]
        picks = tag("div", targets, class_="bt-picks") if targets else hint("There is no enemy.")
        return sheet(f"{attacker['name']} attacks…", f"side-{side}", picks)
    enemy, target = game.find(target_id)
    asked = {name: attack(game, attacker, target, name) for name in ("melee", "shooting")}
    asked["duel"] = duel(game, attacker, target)
    held = held_for(game, asked)

    def link(name: str, words: str) -> Html:
        return calculator_link(game, name, asked[name], words, held[name])

    weapons = entries(game.rules, attacker["equipment"], "weapon")
    missiles = list(
        dict.fromkeys(w["name"] for w in filter(is_weapon, weapons) if w["kind"] == "missile")
    )
    shot = (
        hint("Set the range in the calculator."),
        row(link("shooting", "Open the shooting calculator")),
    )
    return sheet(
        f"{attacker['name']} attacks {target['name']}",
        f"attack-{attacker_id}",
        card(
            "Close combat",
            _blows(game, asked["melee"]),
            row(link("melee", "Open the close combat calculator")),
        ),
        card(listed(missiles), shot) if missiles else None,
        hint("The calculator shows why, switches weapons, and asks about charging and light."),
        (_gaps(game, each) for each in (attacker, target)),
        hint(f"In a fight to the end, {attacker['name']} charges, and both start on their feet."),
        row(
            link("duel", "Fight to the end"),
            button("Mark the result", data_open=f"side-{game.side_of(enemy)}"),
        ),
    )


def _target(attacker: Model, target: Model) -> Html:
    stats = " ".join(f"{stat}{target['profile'][stat] or '?'}" for stat in ("WS", "T", "W"))
    state = "" if target["status"] == "standing" else STATUS_WORDS[target["status"]]
    face = [tag("b", target["name"]), " ", tag("span", state), " ", tag("small", stats)]
    return button(face, data_open=f"attack-{attacker['id']}-{target['id']}")


def _blows(game: Game, inputs: Inputs) -> Html:
    try:
        return tag("p", game.ask(MELEE_CALCULATOR, inputs)["summary"])
    except InputError as error:
        return warning(str(error))


def _gaps(game: Game, model: Model) -> Child:
    """Say what the calculator is not told of a model."""
    items, save = unknown_names(game.rules, model), unexplained_save(game.rules, model)
    stats = [stat for stat in STATS[1:-1] if characteristic(model, stat) is None]
    rules = [each["name"] for each in entries(game.rules, model["skills"], "rule", "test")]
    return (
        hint(f"{model['name']} has {listed(rules)}: set that in the calculator.")
        if rules
        else None,
        hint(
            f"{model['name']} saves on {save}+ as its roster says, which its gear does not explain."
        )
        if save
        else None,
        warning(f"Not calculated for {model['name']}: {listed(items)}.") if items else None,
        warning(f"{model['name']} has no number for {listed(stats)}: the calculator’s own is used.")
        if stats
        else None,
    )
