"""One model's sheet: its state and marks, its spells and gear, and its chance in each test."""

from ...calculators.cast import CAST
from ...errors import InputError
from ...forms.markup import Child, Html, tag
from ...rulebook.entries import Entry, Uses
from ...rulebook.text import percent
from ...warband.warrior import Item, entry_of, is_left_out
from .. import gear, marks, spells
from ..attacks import model_inputs
from ..game import Game
from ..homes import home_of
from ..kit import unknown_race
from ..leadership import test_for, tests_asked_of
from ..model_queries import on_table
from ..state import Mark, Model, Warband
from ..wording import listed
from .controls import button, card, fold, hint, link, row, sheet, toggle, warning
from .fragments import calculator_link, chances, item_name, profile, rank_and_type, taken_by
from .warband import statuses

_USES: dict[Uses, tuple[str, str]] = {
    "once": ("One use", "Used"),
    "once-a-battle": ("Once a battle", "Used"),
    "one-battle": ("Used up by this battle", "Saved"),
}


def sheet_for(game: Game, model_id: int) -> Html:
    """Return a model's sheet."""
    warband, model = game.find(model_id)
    side, is_setup = game.side_of(warband), game.battle["stage"] == "setup"
    is_fighting = not is_setup and model in on_table(warband)
    unknown = unknown_race(game, model)
    dismiss = button("Remove it", {"do": "dismiss", "model": model_id}, data_then=f"side-{side}")
    return sheet(
        model["name"],
        f"side-{side}",
        hint(" · ".join([*rank_and_type(model), warband["name"]])),
        profile(model),
        hint(f"{unknown} is unknown, and left out of the odds.") if unknown else None,
        warning(f"{model['name']} {model['excuse']}.") if model["excuse"] else None,
        None if is_setup else statuses(model),
        taken_by(game, model) if model["status"] == "out-of-action" else None,
        _spells(game, model) if is_fighting else None,
        None if is_setup else _tracked_gear(game, model),
        tag("div", (_mark(game, model, mark) for mark in _marks(game, model)), class_="bt-toggles"),
        _tests(game, warband, model) if is_fighting else None,
        _holdings(game, model),
        row(dismiss) if is_setup and not home_of(game, warband) else None,
    )


def _marks(game: Game, model: Model) -> list[Mark]:
    offered: list[Mark] = ["absent"]
    if game.battle["stage"] != "setup":
        offered = ["frenzied", "light", "gone", *marks.offered(game)]
    return list(dict.fromkeys(offered + model["marks"]))


def _mark(game: Game, model: Model, mark: Mark) -> Html:
    action = {"do": "mark", "model": model["id"], "name": mark}
    return toggle(marks.mark_words(game, mark), mark in model["marks"], action)


def _spells(game: Game, model: Model) -> Child:
    known = spells.known(game, model)
    each = [_spell(game, model, spell) for spell in known or spells.learnable(game, model)]
    tried = [deed["name"] for deed in spells.attempts_this_turn(game, model)]
    again = hint(f"Tried in this turn: {listed(tried)}." if tried else "None tried in this turn.")
    if known or not each:
        return card("Spells and prayers", again, each) if each else None
    return fold(
        "Spells and prayers", hint("Its roster names none, so here is its list."), again, each
    )


def _spell(game: Game, model: Model, spell: Entry) -> Html:
    inputs = model_inputs(game, model, "cast", "") | {"spell": spell["id"]}
    try:
        answer = game.ask(CAST, inputs)
        needs, chance = answer["display"]["headline"], percent(answer["answer"]["pass"])
        needs = needs if answer["answer"]["allowed"] else answer["summary"]
    except InputError as error:
        needs, chance = str(error), ""
    action = {"do": "cast", "model": model["id"], "name": spell["name"]}
    last = (deed for deed in spells.attempts(model) if deed["name"] == spell["name"])
    return tag(
        "div",
        tag("p", link(spell), " ", tag("span", needs), " ", tag("b", chance), class_="bt-chance"),
        (hint(f"{deed['kind'].capitalize()} in turn {deed['turn']}.") for deed in last),
        row(
            button("Cast", action | {"passed": True}),
            button("Failed", action | {"passed": False}),
            calculator_link(game, "cast", inputs, "Why?"),
        ),
        role="group",
        aria_label=spell["name"],
        class_="bt-test",
    )


def _tracked_gear(game: Game, model: Model) -> Child:
    items = []
    for each in gear.limited(game, model):
        (about, word), name = _USES[each.uses], each.item["name"]
        action = {"do": "use", "model": model["id"], "name": name}
        switch = toggle(word, each.marked, action, aria_label=f"{word}: {name}")
        items.append(
            tag("li", tag("span", link(each.entry, name), " ", tag("small", about)), switch)
        )
    for gun in gear.guns(game, model):
        state = gear.shot_words(gun.shots[-1]) if gun.shots else "Loaded"
        name = tag("span", link(gun.entry, gun.name), " ", tag("small", state))
        items.append(tag("li", name, fired_switch(model, gun)))
    return card("Shots and uses", tag("ul", items, class_="bt-items")) if items else None


def fired_switch(model: Model, gun: gear.Gun) -> Html:
    """Return the switch that says whether a weapon is empty."""
    action = {"do": "fire", "model": model["id"], "name": gun.name}
    return toggle("Fired", bool(gun.shots), action, aria_label=f"Fired: {gun.name}")


def _tests(game: Game, warband: Warband, model: Model) -> Html | None:
    tests = (
        (entry, test_for(game, warband, entry, [model])) for entry in tests_asked_of(game, model)
    )
    items = [tag("li", link(entry), tag("div", chances(test))) for entry, test in tests if test]
    return fold("Leadership tests", tag("ul", items, class_="bt-tests")) if items else None


def _holdings(game: Game, model: Model) -> Child:
    lines: list[Child] = [
        tag("ul", (_item(game, item) for item in items), class_="bt-held")
        for items in (model["equipment"], model["skills"])
        if items
    ]
    lines += [hint(f"Its roster gives a save of {model['save']}+.")] if model["save"] else []
    lines += [hint(f"Injuries: {listed(model['injuries'])}.")] if model["injuries"] else []
    lines += [hint(model["notes"])] if model["notes"] else []
    return card("Gear and skills", lines) if lines else None


def _item(game: Game, item: Item) -> Html:
    entry = entry_of(game.rules, item)
    is_off = item["entry"] and is_left_out(game.rules, item)
    off = [" ", tag("mark", "pack is off")] if is_off else None
    return tag("li", link(entry, item["name"]) if entry else item_name(item), off)
