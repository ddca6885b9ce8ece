"""The first panel before a battle: warbands, rules, scenario and the order of turns."""

from itertools import groupby

from ...forms.markup import Child, Html, join, tag
from ...rulebook.text import counted
from .. import concealed, limits
from ..game import Game
from ..leadership import commander
from ..model_queries import fielded, leader_of
from ..results import rating_gap, rating_of
from ..sides import order
from ..state import FEWEST_SIDES, Model, Side, Warband
from .controls import button, card, choices, fold, heading, hint, icon, onward, row, sends, warning
from .fragments import after_link, briefing, groups_button, keeping, reminder
from .rules_sheet import packs


def panel(game: Game) -> Html:
    """Return the set-up."""
    warbands = game.battle["warbands"]
    ready = all(fielded(each) for each in warbands)
    empty = not any(each["models"] for each in warbands)
    has_room = len(warbands) < limits.MAX_SIDES
    return join(
        heading("Set up a battle"),
        (_side(game, side) for side in game.sides),
        row(
            button("Add another warband", {"do": "add-side"}) if has_room else None,
            button("Try sample warbands", {"do": "samples"}) if empty else None,
        ),
        card("Which rules are you playing?", packs(game)),
        card("Scenario", _scenario(game), _turns(game) if ready else None),
        onward(button("Start the battle", {"do": "start"}, primary=True)) if ready else None,
    )


def _side(game: Game, side: Side) -> Html:
    warband = game.warband(side)
    models, leader = fielded(warband), commander(warband)
    led = leader and f", led by {leader['name']}"
    notes: list[Child] = [
        hint(counted(len(models), "model"), led, f". Rating {rating_of(game, warband)}.")
    ]
    if gap := rating_gap(game, warband):
        notes.append(warning(gap))
    if leader and not leader_of(warband):
        is_marked = any(each["rank"] == "leader" for each in warband["models"])
        cause = "Its leader sits out" if is_marked else "No leader is marked"
        notes.append(warning(f"{cause}, so the best Leadership stands in."))
    groups = concealed.groups(game, warband)
    notes += [warning(problem) for group in groups for problem in group.problems]
    notes += _excused(game, warband), keeping(game, side, only_lookalike=True)
    choose = "Change" if warband["models"] else "Choose a warband"
    drop = button(
        "Remove", {"do": "drop-side", "side": side}, aria_label=f"Remove {warband['name']}"
    )
    return card(
        warband["name"],
        notes if warband["models"] else None,
        row(
            button(choose, data_open=f"import-{side}", primary=not warband["models"]),
            groups_button(game, side) if models else None,
            drop if len(game.sides) > FEWEST_SIDES else None,
        ),
    )


def _excused(game: Game, warband: Warband) -> Child:
    excused = [model for model in warband["models"] if model["excuse"]]
    link = after_link(game, warband, "Finish its last battle")
    unfinished = [hint("Its sequence after its last battle is not finished."), row(link)]
    return unfinished if link else None, map(_excuse, excused)


def _excuse(model: Model) -> Html:
    is_out = "absent" in model["marks"]
    action = {"do": "mark", "model": model["id"], "name": "absent", "value": not is_out}
    words = "Field anyway" if is_out else "Leave out"
    return tag(
        "div",
        warning(
            f"{model['name']} {model['excuse']}, {'and sits out' if is_out else 'but fights'}."
        ),
        button(words, action, aria_label=f"{words}: {model['name']}"),
        class_="bt-beside",
    )


def _scenario(game: Game) -> Html:
    chosen, rulebook = game.battle["scenario"], game.rulebook
    every = (each for each in rulebook.entries.values() if each["type"] == "scenario")
    groups = (
        tag(
            "optgroup",
            (tag("option", e["name"], value=e["id"], selected=e["id"] == chosen) for e in entries),
            label=rulebook.packs[pack]["title"],
        )
        for pack, entries in groupby(every, lambda each: each["pack"])
    )
    none = tag("option", "None: play until one side is left", value="", selected=not game.scenario)
    chooser = tag("select", none, groups, data_do=sends({"do": "scenario"}), aria_label="Scenario")
    laid_out = briefing(game, "scenery", "deployment")
    how = fold("Setting up the table", laid_out) if laid_out else None
    return join(chooser, reminder(game, game.scenario), how)


def _turns(game: Game) -> Html:
    if len(game.sides) > FEWEST_SIDES:
        places = (_place(game, side) for side in order(game.battle))
        return join(tag("h3", "Order of turns"), tag("ol", places, class_="bt-items"))
    options = (
        (warband["name"], {"do": "first", "side": side}, side == game.battle["first"], None)
        for side, warband in enumerate(game.battle["warbands"])
    )
    return join(tag("h3", "First turn"), choices("First turn", options, "bt-choices"))


def _place(game: Game, side: Side) -> Html:
    name, place = game.warband(side)["name"], order(game.battle).index(side)
    action = {"do": "earlier", "side": side}
    earlier = button(icon("earlier"), action, aria_label=f"{name}: go earlier")
    return tag("li", tag("span", f"{place + 1}. {name}"), earlier if place else None)
