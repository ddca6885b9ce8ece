"""Pieces that several screens show: a test's chances, a profile, a link to a calculator."""

from ...forms.markup import Child, Html, join, tag
from ...questions.links import calculator_address, query
from ...rulebook.entries import Entry
from ...rulebook.text import inches, percent, plain, show_figure
from ...rulebook.values import Values
from ...warband.warrior import STATS, Item, characteristic
from .. import concealed
from ..game import Game
from ..homes import home_of, lookalike
from ..kit import race_of, unknown_race
from ..leadership import Roll, Test
from ..model_queries import fielded
from ..state import Model, Side, Warband
from ..wording import MARK_WORDS, RANK_WORDS, WEIGHT_WORDS
from .controls import button, field, hint, link, row, sends, warning


def calculator_link(
    game: Game, name: str, inputs: Values, text: Child, held: dict[str, str] | None = None
) -> Html:
    """Link to a calculator, filled in, under the battle's rules."""
    rules = game.rules
    filled = query(game.accepted(name, inputs), rules.packs[1:], rules.options)
    return tag("a", text, href=calculator_address(name, filled, held), class_="wl-button")


def way_back(game: Game, side: Side) -> str:
    """Return where a side's sheet closes to: the set-up, or later that side's panel."""
    return "turn" if game.battle["stage"] == "setup" else f"side-{side}"


def groups_button(game: Game, side: Side) -> Html | None:
    """Return the button for a side's concealed groups, if the rules have them."""
    return button("Concealed groups", data_open=f"groups-{side}") if concealed.rule(game) else None


def summary(game: Game, entry: Entry) -> str:
    """Return a rule in one line."""
    return plain(entry["summary"], entry, game.rules.patched)


def reminder(game: Game, entry: Entry | None, named: bool = True) -> Html | None:
    """Return a rule in one line, after its linked name unless that is shown already."""
    return hint([link(entry), ": "] if named else None, summary(game, entry)) if entry else None


def briefing(game: Game, *parts: str) -> Child:
    """Return what the scenario says under some of its headings."""
    scenario = game.scenario
    if scenario is None:
        return None
    return [
        hint(
            None if at else tag("b", f"{part.capitalize()}. "),
            plain(line.removeprefix("- "), scenario, game.rules.patched),
        )
        for part in parts
        for at, line in enumerate(filter(None, str(scenario.get(part, "")).splitlines()))
    ]


def chances(test: Test) -> Html:
    """Return each Leadership that a test can be taken on, with its chance."""
    if not test.rolls:
        return warning(test.problem)
    return join(_roll(roll, test.models) for roll in test.rolls)


def _roll(roll: Roll, testing: list[Model]) -> Html:
    written = characteristic(roll.model, "Ld") or 0
    whose = f"{roll.model['name']}’s"
    if roll.reach is not None:
        whose = f"within {inches(roll.reach)} of {roll.model['name']}"
    elif {characteristic(model, "Ld") for model in testing} == {written}:
        whose = "own"
    if roll.target != written:
        whose += f", at {show_figure(roll.target - written, '+')}"
    return tag(
        "p",
        tag("b", f"Ld {show_figure(roll.target)}"),
        " ",
        tag("span", whose),
        " ",
        tag("b", percent(roll.chance), tag("span", " to pass", class_="wl-hidden-visually")),
        class_="bt-chance",
    )


def profile(model: Model) -> Html:
    """Return a model's characteristics as one line."""
    cells = (
        tag("div", tag("dt", stat), tag("dd", model["profile"][stat] or "?")) for stat in STATS
    )
    return tag("dl", cells, class_="bt-profile")


def rank_and_type(model: Model) -> list[str]:
    """Return a model's rank, and what else sets it apart on the roster."""
    words = [RANK_WORDS[model["rank"]]]
    if model["type"] and not model["name"].startswith(model["type"]):
        words.append(model["type"])
    return words + ([WEIGHT_WORDS[model["counts"]]] if model["counts"] != "whole" else [])


def item_name(item: Item) -> Child:
    """Return an item's name, flagged if the rules do not know it."""
    return item["name"] if item["entry"] else [item["name"], " ", tag("mark", "unknown")]


def _kit_line(model: Model) -> Html | None:
    """Return all that a model carries and knows, with its notes."""
    names = [item_name(item) for item in model["equipment"] + model["skills"]]
    names += [f"Save {model['save']}+"] if model["save"] else []
    names += [f"Injuries: {', '.join(model['injuries'])}"] if model["injuries"] else []
    names += [model["notes"]] if model["notes"] else []
    spaced = ([", " if index else None, name] for index, name in enumerate(names))
    return tag("p", spaced) if names else None


def roster_item(game: Game, model: Model) -> Html:
    """Return a model as a roster lists it."""
    race = race_of(game, model)
    notes = rank_and_type(model) + (
        [race["name"]] if race and race["name"] != model["type"] else []
    )
    notes += [MARK_WORDS["absent"]] if "absent" in model["marks"] else []
    title = tag("p", tag("b", model["name"]), " ", tag("small", " · ".join(notes)))
    unknown = unknown_race(game, model)
    doubt = tag("p", item_name(Item(name=unknown, entry=""))) if unknown else None
    return tag("li", title, doubt, profile(model), _kit_line(model))


def taken_by(game: Game, model: Model) -> Html:
    """Return the list that says who took a model out of action."""
    own, by = game.find(model["id"])[0], model["taken_by"]
    enemies = (
        tag(
            "optgroup",
            (
                tag("option", m["name"], value=m["id"], selected=m["id"] == by)
                for m in fielded(each)
            ),
            label=each["name"],
        )
        for each in game.battle["warbands"]
        if each is not own
    )
    nobody = tag("option", "Nobody in particular", value="", selected=not by)
    chooser = tag("select", nobody, enemies, data_do=sends({"do": "credit", "model": model["id"]}))
    return field(f"{model['name']} was taken out by", chooser)


def keeping(game: Game, side: Side, only_lookalike: bool = False) -> Child:
    """Return the ways to give a side a place among my warbands, if it has none."""
    warband = game.warband(side)
    if game.kept is None or home_of(game, warband):
        return None
    like = lookalike(game, warband)
    same = like and button(
        f"It is my “{like['name']}”", {"do": "link", "side": side, "warband": like["id"]}
    )
    keep = button("Keep it in My warbands", {"do": "keep", "side": side})
    return row(same or None, None if only_lookalike else keep)


def warband_link(game: Game, warband: Warband, text: str) -> Html | None:
    """Link to a side's page among my warbands."""
    home = home_of(game, warband)
    return _page_link(f"warbands.html#warband={home['id']}", text) if home else None


def after_link(game: Game, warband: Warband, text: str, primary: bool = False) -> Html | None:
    """Link to the sequence that a side's warband has still to finish."""
    home = home_of(game, warband)
    if not (home and home["after"]):
        return None
    return _page_link(f"after-battle.html?warband={home['id']}", text, primary)


def _page_link(address: str, text: str, primary: bool = False) -> Html:
    return tag("a", text, href=address, class_="wl-button wl-primary" if primary else "wl-button")
