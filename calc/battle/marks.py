"""The marks that packs declare: what befell a model in battle, and the roll that it then owes."""

from typing import NamedTuple

from ..rulebook.entries import Entry, Mark
from ..rulebook.steps import mark_role
from ..rulebook.text import label
from .game import Game
from .state import Model
from .wording import MARK_WORDS


class Ruled(NamedTuple):
    """A mark, and the entry that is rolled for it. There is none while its pack is off."""

    mark: Mark
    rule: Entry | None


def declared(game: Game) -> dict[str, Mark]:
    """Return the marks of every pack, on or off, by name."""
    entries = game.rulebook.upgraded.values()
    effects = (effect for entry in entries for effect in entry.get("effects", ()))
    return game.rules.shared(
        "marks", lambda: {each["mark"]["name"]: each["mark"] for each in effects if "mark" in each}
    )


def ruled(game: Game, name: str) -> Ruled:
    """Return what the packs say of a mark. A battle may hold one from a pack that is not here."""
    if effect := game.situation().claim(mark_role(name)):
        rule = game.rules.current(effect.written.get("entry", effect.id))
        return Ruled(effect.written["mark"], rule)
    return Ruled(
        declared(game).get(name) or {"name": name, "label": label(name).capitalize()}, None
    )


def offered(game: Game) -> list[str]:
    """Return the marks of the packs that are on."""
    return [name for name in declared(game) if ruled(game, name).rule]


def from_packs(model: Model) -> list[str]:
    """Return a model's marks, less the tracker's own."""
    return [name for name in dict.fromkeys(model["marks"]) if name not in MARK_WORDS]


def mark_words(game: Game, name: str) -> str:
    """Return how any mark reads."""
    return MARK_WORDS.get(name) or ruled(game, name).mark["label"]
