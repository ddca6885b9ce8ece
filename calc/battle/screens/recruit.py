"""The sheet that adds warriors: picked from the base profiles, or typed in."""

from ...forms.markup import Html, tag
from ...rulebook.entries import Profile
from ...rulebook.text import counted
from ...warband.official import official_profiles
from ...warband.warrior import STATS, type_name
from ..game import Game
from ..model_queries import leader_of
from ..state import Side
from ..wording import RANK_WORDS
from .controls import button, field, fold, hint, onward, select, sends, sheet, stepper, text_input
from .fragments import way_back


def sheet_for(game: Game, side: Side) -> Html:
    """Return the sheet for one side."""
    warband = game.warband(side)
    return sheet(
        "Add warriors",
        f"side-{side}",
        hint(f"{warband['name']}: {counted(len(warband['models']), 'model')}."),
        fold("Type one in", _form(game, side)),
        tag("h3", "Base profiles"),
        (
            fold(
                name,
                tag("div", (_pick(game, side, each, name) for each in entries), class_="bt-picks"),
            )
            for name, entries in official_profiles(game.rules).items()
        ),
        onward(button("Done", data_open=way_back(game, side), primary=True)),
    )


def _pick(game: Game, side: Side, entry: Profile, under: str) -> Html:
    have = sum(model["type"] == type_name(entry) for model in game.warband(side)["models"])
    stats = " ".join(
        f"{stat}{entry['profile'][stat]}" for stat in STATS if stat in entry["profile"]
    )
    face = [
        tag("b", f"+ {type_name(entry)}"),
        " ",
        tag("b", f"× {have}" if have else ""),
        " ",
        tag("small", stats),
    ]
    return button(face, {"do": "recruit", "side": side, "profile": entry["id"], "under": under})


def _form(game: Game, side: Side) -> Html:
    profiles = game.rules.of_type("profile")
    usual = next((each["profile"] for each in profiles if each.get("default")), {})
    rank = "henchman" if leader_of(game.warband(side)) else "leader"
    return tag(
        "form",
        field("Name", text_input("", name="name", required=True, data_clear=True)),
        tag(
            "div",
            field("Rank", select(RANK_WORDS.items(), rank, None, name="rank")),
            stepper(
                "How many", "1", None, least=1, name="count", inputmode="numeric", data_clear=True
            ),
            (
                stepper(stat, str(usual.get(stat, "")), None, name=f"profile.{stat}")
                for stat in STATS
            ),
            class_="bt-grid",
        ),
        onward(button("Add", type="submit", primary=True)),
        data_do=sends({"do": "type-in", "side": side}),
    )
