"""The attack sheet: choose a target, then open a calculator with both models filled in."""

from ...calculators.melee import MELEE_CALCULATOR
from ...errors import InputError
from ...forms.markup import Child, Html, tag
from ...warband.warrior import STATS, characteristic, entries
from ..attacks import Attack, attacks, duel, held_for
from ..game import Game
from ..kit import left_out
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
    fight = duel(game, attacker, target)
    ways = attacks(game, attacker, target)
    held = held_for(game, fight, ways[0])
    opening = f"{attacker['name']} charges ({ways[0].title}), and both start on their feet."
    return sheet(
        f"{attacker['name']} attacks {target['name']}",
        f"attack-{attacker_id}",
        (_attack(game, each, held[each.calculator]) for each in ways),
        hint("The calculator shows why, and asks about charging, light and cover."),
        (_gaps(game, each) for each in (attacker, target)),
        hint(f"In a fight to the end, {opening}"),
        row(
            calculator_link(game, "duel", fight, "Fight to the end", held["duel"]),
            button("Mark the result", data_open=f"side-{game.side_of(enemy)}"),
        ),
    )


def _target(attacker: Model, target: Model) -> Html:
    stats = " ".join(f"{stat}{target['profile'][stat] or '?'}" for stat in ("WS", "T", "W"))
    state = "" if target["status"] == "standing" else STATUS_WORDS[target["status"]]
    face = [tag("b", target["name"]), " ", tag("span", state), " ", tag("small", stats)]
    return button(face, data_open=f"attack-{attacker['id']}-{target['id']}")


def _attack(game: Game, attack: Attack, held: dict[str, str]) -> Html:
    answer: Child = hint("Set the range in the calculator.")
    if attack.calculator == "melee":
        try:
            answer = tag("p", game.ask(MELEE_CALCULATOR, attack.inputs)["summary"])
        except InputError as error:
            answer = warning(str(error))
    words = f"Open the {'close combat' if attack.calculator == 'melee' else 'shooting'} calculator"
    opener = calculator_link(game, attack.calculator, attack.inputs, words, held)
    return card(attack.title, answer, row(opener))


def _gaps(game: Game, model: Model) -> Child:
    """Say what the calculator is not told of a model."""
    items = left_out(game, model)
    stats = [stat for stat in STATS[1:-1] if characteristic(model, stat) is None]
    rules = [each["name"] for each in entries(game.rules, model["skills"], "rule", "test")]
    return (
        hint(f"{model['name']} has {listed(rules)}: set that in the calculator.")
        if rules
        else None,
        warning(f"Not calculated for {model['name']}: {listed(items)}.") if items else None,
        warning(f"{model['name']} has no number for {listed(stats)}: the calculator’s own is used.")
        if stats
        else None,
    )
