"""After the battle: the rolls that each model owes, and the warbands' records."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..calculators.hazards import HAZARDS
from ..errors import InputError
from ..rolls.tables import row_outcome
from ..rulebook.entries import Row
from ..rulebook.text import label, plain
from ..warband.warrior import characteristic
from . import limits
from .game import Game
from .kit import identity_inputs
from .marks import from_packs, ruled
from .model_queries import fielded, is_hero, set_mark
from .state import (
    INJURY,
    SIDES,
    BattleError,
    Debt,
    Fate,
    Model,
    ModelId,
    Note,
    Record,
    Settled,
    Side,
    Warband,
    new_turn,
    opponent,
)
from .warbands import clear_battle

# A mark's own ``fates`` add to these.
_FATES: dict[str, Fate] = {"dead": "dead", "out_of_action": "injured", "misses_next_game": "absent"}


class Result(NamedTuple):
    """One way that an owed roll can come out. ``chance`` is None where the packs give none."""

    text: str
    fate: Fate
    roll: str = ""
    chance: str | None = None
    detail: str = ""


_OWN_TABLE = [
    Result("Recovers", "fit"),
    Result("Misses the next battle", "absent"),
    Result("Dead", "dead"),
]


def debt_words(game: Game, debt: Debt) -> str:
    """Return what an owed roll is called."""
    if debt == INJURY:
        return "Serious injury"
    mark, rule = ruled(game, debt)
    return mark.get("roll") or (rule["name"] if rule else mark["label"])


def _debts(model: Model) -> list[Debt]:
    """Return all that a model owes for this battle, settled or not."""
    owed = from_packs(model)
    if model["status"] == "out-of-action" or "injured" in _fates(model):
        owed.append(INJURY)
    return owed


def _settled(model: Model, debt: Debt) -> Settled | None:
    """Return how a debt came out, once it has been rolled."""
    return next((each for each in model["settled"] if each["debt"] == debt), None)


def still_owed(model: Model) -> list[Debt]:
    """Return the rolls that a model has yet to make. The dead owe nothing."""
    if "dead" in _fates(model, _debts(model)):
        return []
    return [debt for debt in _debts(model) if not _settled(model, debt)]


def accounts(model: Model) -> list[tuple[Debt, Settled | None]]:
    """Return each roll that a model has made or has yet to make, with its outcome if it has one."""
    every = ((debt, _settled(model, debt)) for debt in _debts(model))
    return [(debt, done) for debt, done in every if done or debt in still_owed(model)]


def _fates(model: Model, among: list[Debt] | None = None) -> list[Fate]:
    return [each["fate"] for each in model["settled"] if among is None or each["debt"] in among]


def results(game: Game, model: Model, debt: Debt) -> tuple[str, list[Result]]:
    """Return what to roll for a debt, and the ways that it can come out."""
    mark, entry = ruled(game, debt)
    if entry is None or "procedure" not in entry:
        return "", _OWN_TABLE
    inputs = identity_inputs(game, model) | {
        "hazard": entry["id"],
        "hero": is_hero(model),
        "strength": characteristic(model, "S"),
        "toughness": characteristic(model, "T"),
        "initiative": characteristic(model, "I"),
    }
    try:
        answer = game.ask(HAZARDS, inputs)
    except InputError as error:
        return f"The chances cannot be worked out. {error}", _OWN_TABLE
    chances = answer["answer"]["outcomes"]
    working = [line["text"] for line in answer["trace"]]
    asked = " ".join([f"{answer['display']['headline']}.", *working])
    fates = _FATES | mark.get("fates", {})
    # Only a plain table ends in its rows: a trap, say, may not spring.
    rows = entry["rows"] if entry.get("procedure") == "table" else []
    top = max(rows, key=lambda row: row["low"] or 0, default=None)
    unmodified = top if entry.get("top_row_natural") else None
    # Rows that share an outcome share its chance, so they are one result.
    sharing: dict[str, list[Row]] = {}
    for index, row in enumerate(rows):
        sharing.setdefault(row_outcome(entry, index), []).append(row)

    def result(key: str) -> Result:
        own = sharing.get(key, [])

        def texts(field: Literal["name", "text"]) -> Iterable[str]:
            written = (plain(row.get(field, ""), entry, game.rules.patched, row) for row in own)
            return dict.fromkeys(filter(None, written))

        rolls = ", ".join(f"{'Natural ' * (row is unmodified)}{row['roll']}" for row in own)
        name = " or ".join(texts("name")) or rolls or label(key).capitalize()
        fate, chance = fates.get(key, "fit"), chances.get(key, "0")
        return Result(name, fate, rolls, chance, " ".join(texts("text")))

    return asked, [result(key) for key in {**sharing, **chances}]


def settle_debt(game: Game, model: ModelId, debt: Debt, text: Note, fate: Fate) -> str:
    """Note how an owed roll came out. With no text, it is owed again."""
    game.require("after")
    _, found = game.find(model)
    found["settled"] = [each for each in found["settled"] if each["debt"] != debt]
    if text:
        found["settled"].append(Settled(debt=debt, text=text, fate=fate))
    return f"{found['name']}, {debt_words(game, debt)}: {text or 'to be rolled again'}."


def likely_winner(game: Game) -> Side | None:
    """Return the side that holds the field, if the other left it."""
    left = [side for side in SIDES if game.warband(side)["retreat"]]
    return opponent(left[0]) if len(left) == 1 else None


def record(game: Game, winner: Literal["0", "1", "draw"]) -> str:
    """Write the battle into both warbands' records, and make them ready for the next."""
    game.require("after")
    for side in SIDES:
        warband = game.warband(side)
        if len(warband["records"]) >= limits.MAX_RECORDS:
            raise BattleError(f"A warband keeps at most {limits.MAX_RECORDS} results.")
        notes = [note for model in fielded(warband) for note in _notes(game, model)]
        warband["records"].append(
            Record(
                opponent=game.warband(opponent(side))["name"],
                scenario=game.scenario["name"] if game.scenario else "",
                turns=game.battle["turn"]["number"],
                result="drawn" if winner == "draw" else "won" if winner == str(side) else "lost",
                notes=notes,
            )
        )
        _apply_fates(warband)
    reset(game)
    return "The result is on both warbands' records."


def _notes(game: Game, model: Model) -> list[str]:
    notes = []
    for debt, done in accounts(model):
        outcome = done["text"] if done else "still to roll"
        notes.append(f"{model['name']}, {debt_words(game, debt)}: {outcome}"[: limits.MAX_NOTE])
    return notes


def _apply_fates(warband: Warband) -> None:
    for model in list(warband["models"]):
        fates = _fates(model, _debts(model))
        set_mark(model, "absent", "absent" in fates)
        if "dead" in fates:
            warband["models"].remove(model)


def reset(game: Game) -> str:
    """Go back to setting up, with everyone on their feet."""
    for warband in game.battle["warbands"]:
        clear_battle(warband)
    game.battle.update({"stage": "setup", "turn": new_turn(1, game.battle["first"])})
    return "The battle was abandoned, and nothing was recorded."
