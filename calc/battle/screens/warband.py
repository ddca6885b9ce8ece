"""A warband's panel: each model, with one tap for each state."""

import json
from functools import lru_cache

from ...forms.markup import Child, Html, join, tag
from ...warband.warrior import characteristic
from .. import limits
from ..game import Game
from ..marks import mark_words
from ..state import STATUSES, Model, Side, Status
from ..wording import STATUS_WORDS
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
    models = warband["models"]
    return join(
        tag(
            "div",
            heading(warband["name"]),
            meter(game, warband) if stage == "playing" else None,
            class_="bt-top",
        ),
        tag(
            "ul",
            (_model(json.dumps(model), _marks(game, model), stage != "setup") for model in models),
            class_="bt-models",
        )
        if models
        else hint("Nobody here yet."),
        row(
            button("Add warriors", data_open=f"add-{side}", primary=not models),
            button("Import", data_open=f"import-{side}"),
        ),
        row(
            groups_button(game, side) if models else None,
            button("Name, record and print", data_open=f"warband-{side}"),
        ),
    )


def _marks(game: Game, model: Model) -> tuple[str, ...]:
    return tuple(mark_words(game, mark) for mark in model["marks"])


# A tap changes one model, so the others are not drawn again.
@lru_cache(maxsize=2 * limits.MAX_MODELS)
def _model(written: str, marked: tuple[str, ...], in_battle: bool) -> Html:
    model: Model = json.loads(written)
    name, present = model["name"], "absent" not in model["marks"]
    notes = [*rank_and_type(model), f"Ld {model['profile']['Ld'] or '?'}"]
    marks = [tag("mark", words) for words in marked]
    opener = button(
        [tag("b", name), " ", tag("small", " · ".join(notes), ([" ", each] for each in marks))],
        class_="bt-name",
        data_open=f"model-{model['id']}",
    )
    attack = button(
        icon("attack"), data_open=f"attack-{model['id']}", aria_label=f"Attack with {name}"
    )
    fighting = in_battle and present
    return tag(
        "li",
        tag("div", opener, _wounds(model) if fighting else None, attack, class_="bt-who"),
        statuses(model) if fighting else None,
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


def statuses(model: Model) -> Html:
    """Return a model's five states, of which one is chosen."""
    options = (
        (
            [icon(status), tag("span", _FACES[status])],
            {"do": "status", "model": model["id"], "status": status},
            status == model["status"],
            STATUS_WORDS[status].capitalize(),
        )
        for status in STATUSES
    )
    return choices(model["name"], options, "bt-statuses")
