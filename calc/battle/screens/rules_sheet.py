"""The battle's packs, and what to say when they are not tonight's or not all here."""

from ...forms.markup import Child, Html, tag
from ..game import Game
from ..own_rules import differences, lacking, titles
from .controls import button, fold, hint, row, sheet, toggle, warning

_UNSAID = "This battle was stored without its rules."


def sheet_for(game: Game) -> Html:
    """Return the sheet."""
    is_unsaid = not game.battle["has_rules"] and game.battle["stage"] != "setup"
    keep = button("Keep these rules", {"do": "hold-rules"}, primary=True, data_then="turn")
    return sheet(
        "Rules of this battle",
        "turn",
        warning(f"{_UNSAID} Tick those that you are playing.") if is_unsaid else None,
        packs(game),
        row(keep) if is_unsaid else None,
    )


def packs(game: Game) -> Child:
    """Return a switch for each pack. Until the battle holds its own, they switch tonight's."""
    on, scenario, every = game.at_dusk.packs, game.scenario, game.rulebook.packs
    is_tonights = game.battle["stage"] == "setup" and not game.battle["has_rules"]

    def switches(packs: list[str]) -> Html:
        return tag("div", map(switch, packs), class_="bt-toggles")

    def switch(pack_id: str) -> Html:
        return toggle(
            every[pack_id]["title"],
            pack_id in on,
            None if is_tonights else {"do": "pack", "pack": pack_id},
            data_job="pack" if is_tonights else None,
            data_pack_id=pack_id,
            disabled=scenario is not None and scenario["pack"] == pack_id,
        )

    common = [each for each in every if "switch" in every[each]]
    tonight = tag("a", "tonight’s game", href="tonight.html")
    missing, unlike = lacking(game), differences(game)
    return (
        tag("p", _in_force(game)),
        switches([each for each in every if each != on[0] and each not in common]),
        fold("Common house rules", switches(common)) if common else None,
        warning(missing) if missing else None,
        warning(unlike) if unlike else None,
        row(button("Play by tonight’s game", {"do": "tonights-rules"})) if unlike else None,
        hint("These and the rulings are ", tonight, ". The battle keeps them once it starts.")
        if is_tonights
        else hint("These are this battle’s own, apart from ", tonight, "."),
    )


def _in_force(game: Game) -> str:
    more = titles(game, list(game.at_dusk.packs[1:]))
    return f"The base game, with {more}." if more else "The base game alone."


def notice(game: Game) -> Child:
    """Return what a player should know of the rules before trusting the battle's odds."""
    unsaid = f"{_UNSAID} It is using: {_in_force(game)}"
    texts = [lacking(game), differences(game)] if game.battle["has_rules"] else [unsaid]
    if not (text := " ".join(filter(None, texts))):
        return None
    return tag("div", warning(text), button("Rules", data_open="rules"), class_="bt-beside")
