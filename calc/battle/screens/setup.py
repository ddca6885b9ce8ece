"""The first panel before a battle: warbands, rules, scenario and who goes first."""

from ...forms.markup import Html, join, tag
from ...rulebook.text import counted
from .. import concealed
from ..game import Game
from ..leadership import commander
from ..model_queries import fielded, leader_of
from ..state import SIDES, Side
from ..wording import listed
from .controls import button, card, choices, heading, hint, onward, row, select, toggle, warning
from .fragments import groups_button, reminder


def panel(game: Game) -> Html:
    """Return the set-up."""
    battle = game.battle
    ready = [bool(fielded(each)) for each in battle["warbands"]]
    empty = not any(each["models"] for each in battle["warbands"])
    return join(
        heading("Set up a battle"),
        (_side(game, side) for side in SIDES),
        row(button("Try two sample warbands", {"do": "samples"})) if empty else None,
        card("Scenario", _scenario(game), _first(game) if all(ready) else None),
        card("Rules in force", _packs(game)),
        onward(button("Start the battle", {"do": "start"}, primary=True)) if all(ready) else None,
    )


def _side(game: Game, side: Side) -> Html:
    warband = game.warband(side)
    models, leader = fielded(warband), commander(warband)
    notes = [hint(counted(len(models), "model"), leader and f", led by {leader['name']}", ".")]
    if leader and not leader_of(warband):
        notes.append(warning("No leader is marked, so the best Leadership stands in."))
    groups = concealed.groups(game, warband)
    notes += [warning(problem) for group in groups for problem in group.problems]
    return card(
        warband["name"],
        notes if models else None,
        row(
            button("Add warriors", data_open=f"add-{side}"),
            button("Import or choose", data_open=f"import-{side}"),
            groups_button(game, side) if models else None,
            button("Switch warband", data_open=f"warband-{side}") if game.battle["shelf"] else None,
        ),
    )


def _scenario(game: Game) -> Html:
    every = [each for each in game.rulebook.entries.values() if each["type"] == "scenario"]
    options = [("", "None: play until one side leaves"), *((e["id"], e["name"]) for e in every)]
    chooser = select(options, game.battle["scenario"], {"do": "scenario"}, aria_label="Scenario")
    return join(chooser, reminder(game, game.scenario))


def _first(game: Game) -> Html:
    options = (
        (
            game.warband(side)["name"],
            {"do": "first", "side": side},
            side == game.battle["first"],
            None,
        )
        for side in SIDES
    )
    return join(tag("h3", "First turn"), choices("First turn", options, "bt-choices"))


def _packs(game: Game) -> Html:
    on, scenario = game.rules.packs, game.scenario
    switches = (
        toggle(
            pack["title"],
            pack_id in on,
            None,
            data_job="pack",
            data_pack_id=pack_id,
            disabled=scenario is not None and scenario["pack"] == pack_id,
        )
        for pack_id, pack in game.rulebook.packs.items()
        if pack_id != on[0]
    )
    tonight = tag("a", "tonight’s game", href="tonight.html")
    usual = listed([game.rulebook.packs[pack]["title"] for pack in game.unchosen])
    note = (
        hint(f"The tracker starts with {usual} until you choose ", tonight, ".")
        if usual
        else hint("These are ", tonight, ", for the whole site.")
    )
    return join(tag("div", switches, class_="bt-toggles"), note)
