"""A warband's panel: each model, with one tap for each state."""

import marshal
from functools import lru_cache

from ...forms.markup import Child, Html, join, tag
from ...warband.warrior import characteristic
from .. import limits
from ..frozen import frozen
from ..game import Game
from ..gear import shot_words, shots_of
from ..marks import mark_words
from ..model_queries import on_table
from ..spells import attempt_words, attempts_this_turn
from ..state import STATUSES, Model, Side, Status, Warband
from ..wording import STATUS_WORDS, gear_words
from .controls import button, choices, heading, hint, icon, row
from .fragments import groups_button, rank_and_type
from .meter import meter

_FACES: dict[Status, str] = {
    "standing": "Standing",
    "knocked-down": "Down",
    "stunned": "Stunned",
    "fleeing": "Fleeing",
    "out-of-action": "Out",
}


def panel(game: Game, side: Side) -> Html:
    """Return one side's warband."""
    warband, stage = game.warband(side), game.battle["stage"]
    models, present = warband["models"], {model["id"] for model in on_table(warband)}
    rows = [
        _model(
            frozen(model),
            _marks(game, model),
            stage != "setup",
            model["id"] in present,
            _who_did_it(game, warband, model) if model["id"] == game.battle["fallen"] else None,
        )
        for model in models
    ]
    is_guest = warband["home"] == "guest"
    return join(
        tag(
            "div",
            heading(warband["name"]),
            meter(game, warband) if stage == "playing" else None,
            class_="bt-top",
        ),
        tag("ul", rows, class_="bt-models") if rows else hint("Nobody here yet."),
        row(
            None if rows else button("Choose a warband", data_open=f"import-{side}", primary=True),
            button("Add warriors", data_open=f"add-{side}") if is_guest else None,
            groups_button(game, side) if models else None,
            button("About this warband", data_open=f"warband-{side}"),
        ),
    )


def _marks(game: Game, model: Model) -> tuple[str, ...]:
    words = [mark_words(game, mark) for mark in model["marks"]]
    if model["deeds"]:
        words += map(shot_words, shots_of(game, model))
        words += map(attempt_words, attempts_this_turn(game, model))
    if model["taken_by"]:
        every = (each for side in game.battle["warbands"] for each in side["models"])
        words += [f"By {each['name']}" for each in every if each["id"] == model["taken_by"]]
    return tuple(words)


def _who_did_it(game: Game, warband: Warband, model: Model) -> Html | None:
    """Offer those who can earn experience by it, the active side first. Its sheet has all."""
    if model["status"] != "out-of-action" or game.battle["stage"] != "playing":
        return None
    enemies = [each for each in game.battle["warbands"] if each is not warband]
    groups = []
    for enemy in sorted(enemies, key=lambda each: each is not game.active):
        picks = [
            button(each["name"], {"do": "credit", "model": model["id"], "value": str(each["id"])})
            for each in on_table(enemy)
            if each["rank"] != "henchman"
        ]
        groups += [hint(enemy["name"]) if len(enemies) > 1 else None, row(picks)] if picks else []
    other = row(button("Someone else…", data_open=f"model-{model['id']}"))
    title = tag("p", tag("b", "Who did it?"), " ", tag("small", "Optional, for experience"))
    return tag(
        "div", title, groups, other, role="group", aria_label="Who did it?", class_="bt-card"
    )


# A tap changes one model, so the others are not drawn again.
@lru_cache(maxsize=2 * limits.MAX_MODELS)
def _model(
    written: bytes, marked: tuple[str, ...], in_battle: bool, may_attack: bool, asked: Html | None
) -> Html:
    model: Model = marshal.loads(written)
    name, present = model["name"], "absent" not in model["marks"]
    notes = [*rank_and_type(model), f"Ld {model['profile']['Ld'] or '?'}"]
    marks = ([" ", tag("mark", words)] for words in marked)
    gear = [" ", tag("small", gear_words(model))] if model["equipment"] else None
    opener = button(
        [tag("b", name), " ", tag("small", " · ".join(notes), marks), gear],
        class_="bt-name",
        data_open=f"model-{model['id']}",
    )
    attack = button(
        icon("attack"),
        data_open=f"attack-{model['id']}",
        aria_label=f"Attack with {name}",
        disabled=not may_attack,
    )
    fighting = in_battle and present
    return tag(
        "li",
        tag("div", opener, _wounds(model) if fighting else None, attack, class_="bt-who"),
        statuses(model) if fighting else None,
        asked,
        id=f"bt-row-{model['id']}",
    )


def _wounds(model: Model) -> Child:
    """Return a button that takes a wound off, and after the last one gives them all back."""
    wounds = characteristic(model, "W") or 0
    if wounds < 2:
        return None
    left = max(wounds - model["wounds_lost"], 0)
    action = {"do": "wounds", "model": model["id"], "lost": model["wounds_lost"] + 1 if left else 0}
    spoken = f"W {left}/{wounds}, {model['name']}: {'lose one' if left else 'restore'}"
    return button(f"W {left}/{wounds}", action, aria_label=spoken)


def statuses(model: Model, **more: object) -> Html:
    """Return a model's five states, of which one is chosen. Each tap also sends ``more``."""
    options = (
        (
            [icon(status), tag("span", _FACES[status])],
            {"do": "status", "model": model["id"], "status": status} | more,
            status == model["status"],
            STATUS_WORDS[status].capitalize(),
        )
        for status in STATUSES
    )
    return choices(model["name"], options, "bt-statuses")
