"""One model's sheet: its marks, its chance in each test, and its details."""

from ...forms.markup import Child, Html, join, tag
from ...warband.warrior import STATS, TYPES, ItemList, entry_of, is_left_out
from .. import limits, marks
from ..game import Game
from ..kit import unknown_race
from ..leadership import test_for
from ..state import Mark, Model, Warband
from ..wording import RANK_WORDS, WEIGHT_WORDS
from .controls import (
    Action,
    button,
    card,
    field,
    fold,
    hint,
    icon,
    link,
    row,
    select,
    sends,
    sheet,
    stepper,
    text_input,
    toggle,
)
from .fragments import chances, item_name, profile, rank_and_type
from .warband import statuses

_LISTS: dict[ItemList, tuple[str, str]] = {
    "equipment": ("Weapons and equipment", "Add a weapon or equipment"),
    "skills": ("Skills and rules", "Add a skill or rule"),
}


def sheet_for(game: Game, model_id: int) -> Html:
    """Return a model's sheet."""
    warband, model = game.find(model_id)
    back = f"side-{game.side_of(warband)}"
    setting_up = game.battle["stage"] == "setup"
    unknown = unknown_race(game, model)
    return sheet(
        model["name"],
        back,
        hint(" · ".join([*rank_and_type(model), warband["name"]])),
        profile(model),
        hint(f"{unknown} is unknown, and left out of the odds.") if unknown else None,
        None if setting_up else statuses(model),
        tag("div", (_mark(game, model, mark) for mark in _marks(game, model)), class_="bt-toggles"),
        None if setting_up else _tests(game, warband, model),
        (_items(game, model, to) for to in _LISTS),
        fold("Name, rank and profile", _details(game, model), opened=setting_up),
        row(
            button("Remove from the warband", {"do": "dismiss", "model": model_id}, data_then=back)
        ),
    )


def _marks(game: Game, model: Model) -> list[Mark]:
    offered: list[Mark] = ["absent"]
    if game.battle["stage"] != "setup":
        offered = ["frenzied", "light", "gone", *marks.offered(game)]
    return list(dict.fromkeys(offered + model["marks"]))


def _mark(game: Game, model: Model, mark: Mark) -> Html:
    action = {"do": "mark", "model": model["id"], "name": mark}
    return toggle(marks.mark_words(game, mark), mark in model["marks"], action)


def _tests(game: Game, warband: Warband, model: Model) -> Html:
    items = []
    for entry in game.rules.of_type("test"):
        test = test_for(game, warband, entry, [model])
        items.append(tag("li", link(entry), tag("div", chances(test) if test else hint("No test"))))
    return fold("Leadership tests", tag("ul", items, class_="bt-tests"))


def _items(game: Game, model: Model, to: ItemList) -> Html:
    title, prompt = _LISTS[to]
    about = {"model": model["id"], "to": to}
    items = []
    for index, item in enumerate(model[to]):
        entry = entry_of(game.rules, item)
        name: Child = link(entry, item["name"]) if entry else item_name(item)
        is_off = item["entry"] and is_left_out(game.rules, item)
        off = [" ", tag("mark", "pack is off")] if is_off else None
        drop = {"do": "drop-item", **about, "index": index, "name": item["name"]}
        remove = button(icon("remove"), drop, aria_label=f"Remove {item['name']}")
        items.append(tag("li", tag("span", name, off), remove))
    kinds = TYPES[to] if to == "equipment" else TYPES[to][:1]
    names = sorted({entry["name"] for kind in kinds for entry in game.rules.of_type(kind)})
    adder = tag(
        "form",
        text_input(
            "", name="name", list=f"bt-{to}", aria_label=prompt, placeholder=prompt, data_clear=True
        ),
        tag("datalist", (tag("option", value=name) for name in names), id=f"bt-{to}"),
        button("Add", type="submit"),
        data_do=sends({"do": "add-item", **about}),
        class_="bt-adder",
    )
    return card(title, tag("ul", items, class_="bt-items") if items else None, adder)


def _details(game: Game, model: Model) -> Html:
    def edit(name: str) -> Action:
        return {"do": "edit", "model": model["id"], "field": name}

    races = sorted((each["name"], each["id"]) for each in game.rules.of_type("race"))
    race_options = [("", "Not given"), *((race, name) for name, race in races)]
    if unknown := unknown_race(game, model):
        race_options.insert(0, (unknown, "Unknown"))
    stats = (
        stepper(stat, model["profile"][stat], {"do": "stat", "model": model["id"], "stat": stat})
        for stat in STATS
    )
    notes = tag("textarea", model["notes"], maxlength=limits.MAX_NOTE, data_do=sends(edit("notes")))
    return join(
        field("Name", text_input(model["name"], edit("name"))),
        tag(
            "div",
            field("Rank", select(RANK_WORDS.items(), model["rank"], edit("rank"))),
            field("Race", select(race_options, model["race"], edit("race"))),
            field("Type", text_input(model["type"], edit("type"))),
            field("Henchman group", text_input(model["group"], edit("group"))),
            field("For losses", select(WEIGHT_WORDS.items(), model["counts"], edit("counts"))),
            toggle("Large target", model["large"], edit("large")),
            stats,
            stepper("Save (0: by armour)", str(model["save"]), edit("save")),
            class_="bt-grid",
        ),
        field("Notes", notes),
    )
