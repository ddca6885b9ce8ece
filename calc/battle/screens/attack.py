"""The attack sheet: choose a target, then open a calculator with both models filled in."""

from ...calculators.melee import MELEE_CALCULATOR
from ...errors import InputError
from ...forms.markup import Child, Html, tag
from ...rulebook.kinds import is_weapon
from ...warband.armour import unexplained_save
from ...warband.inputs import unknown_names
from ...warband.warrior import STATS, characteristic, entries
from .. import gear, spells
from ..attacks import attack, duel, held_for
from ..game import Game, Inputs
from ..kit import as_it_is
from ..model_queries import on_table
from ..state import Model, Warband
from ..wording import STATUS_WORDS, gear_words, listed
from .controls import button, card, fold, hint, row, sheet, warning
from .fragments import calculator_link
from .model_sheet import fired_switch
from .warband import statuses


def sheet_for(game: Game, attacker_id: int, target_id: int | None = None) -> Html:
    """Return the targets, or once one is chosen the ways to attack it."""
    warband, attacker = game.find(attacker_id)
    back = f"side-{game.side_of(warband)}"
    if attacker not in on_table(warband):
        is_out = attacker["status"] == "out-of-action"
        why = STATUS_WORDS["out-of-action"] if is_out else "not on the table"
        return sheet(
            attacker["name"], back, warning(f"{attacker['name']} is {why}, and cannot attack.")
        )
    if target_id is None:
        return sheet(f"{attacker['name']} attacks…", back, _targets(game, warband, attacker))
    enemy, target = game.find(target_id)
    asked = {name: attack(game, attacker, target, name) for name in ("melee", "shooting")}
    asked["duel"] = duel(game, attacker, target)
    held = held_for(game, asked)

    def link(name: str, words: str, more: Inputs | None = None) -> Html:
        return calculator_link(game, name, asked[name] | (more or {}), words, held[name])

    weapons = entries(game.rules, as_it_is(game.rules, attacker)["equipment"], "weapon")
    missiles = {w["name"]: w for w in filter(is_weapon, weapons) if w["kind"] == "missile"}
    guns = gear.guns(game, attacker) if game.battle["stage"] == "playing" else []
    shots: list[Child] = [
        tag(
            "div",
            warning(f"{gear.shot_words(gun.shots[-1])}.")
            if gun.shots
            else hint(f"{gun.name} is loaded."),
            row(
                link("shooting", f"Odds with {gun.name}", gear.shot_inputs(game, attacker, gun)),
                fired_switch(attacker, gun),
            ),
            class_="bt-test",
        )
        for gun in guns
    ]
    if missiles.keys() - {gun.entry["name"] for gun in guns}:
        shots.insert(0, row(link("shooting", "Open the shooting calculator")))
    is_down = attacker["status"] != "standing"
    return sheet(
        f"{attacker['name']} attacks {target['name']}",
        f"attack-{attacker_id}",
        warning(f"{attacker['name']} is {STATUS_WORDS[attacker['status']]}.") if is_down else None,
        card(
            "Close combat",
            _blows(game, asked["melee"]),
            row(link("melee", "Open the close combat calculator")),
        ),
        card(listed(missiles), hint("Set the range in the calculator."), shots)
        if missiles
        else None,
        _spells(game, attacker, target),
        card(
            f"Mark {target['name']}",
            statuses(target, by=attacker_id),
            row(button(f"Go to {enemy['name']}", data_open=f"side-{game.side_of(enemy)}")),
        )
        if game.battle["stage"] == "playing"
        else None,
        hint("The calculator shows why, switches weapons, and asks about charging and light."),
        (_gaps(game, each) for each in (attacker, target)),
        hint(f"In a fight to the end, {attacker['name']} charges, and both start on their feet."),
        row(link("duel", "Fight to the end")),
    )


def _targets(game: Game, own: Warband, attacker: Model) -> Child:
    enemies = [each for each in game.battle["warbands"] if each is not own and on_table(each)]
    lists = [
        tag("div", (_target(attacker, model) for model in on_table(each)), class_="bt-picks")
        for each in enemies
    ]
    if len(enemies) > 1:
        return [fold(each["name"], picks) for each, picks in zip(enemies, lists, strict=True)]
    return lists or hint("There is no enemy.")


def _spells(game: Game, attacker: Model, target: Model) -> Child:
    known = spells.known(game, attacker)
    inputs = attack(game, attacker, target, "cast") if known else {}
    links = [calculator_link(game, "cast", inputs | {"spell": s["id"]}, s["name"]) for s in known]
    return card("Spells and prayers", row(links)) if links else None


def _target(attacker: Model, target: Model) -> Html:
    stats = " ".join(f"{stat}{target['profile'][stat] or '?'}" for stat in ("WS", "T", "W"))
    stats = " · ".join(filter(None, (stats, gear_words(target))))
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
