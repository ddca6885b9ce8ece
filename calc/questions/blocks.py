"""Charts and tables for an answer, as plain data that a page or a terminal can draw."""

from collections.abc import Iterable, Mapping, Sequence

from ..exact import Number
from ..rulebook.entries import Entry
from ..rulebook.text import inches, label, percent, written
from .answer_types import Bar, Block, Cell, ChanceCell, CurveStep, RuleCell

# The letters that a line of the answer bar holds, beside a chance, on the narrowest phone.
BAR_LETTERS = 35
_TONES = {
    "wounded": "mild",
    "knocked_down": "mild",
    "stunned": "warn",
    "out_of_action": "bad",
    "pass": "good",
    "fail": "bad",
}


def as_written(chances: Mapping[str, Number]) -> dict[str, str]:
    """Return chances as an answer holds them."""
    return {name: written(chance) for name, chance in chances.items()}


def bars(title: str, chances: Mapping[str, str], labels: Mapping[str, str] | None = None) -> Block:
    """Return a bar chart of written chances."""
    rows: list[Bar] = [
        {
            "label": (labels or {}).get(name) or label(name).capitalize(),
            "chance": chance,
            "tone": _TONES.get(name, "neutral"),
        }
        for name, chance in chances.items()
    ]
    return {"kind": "bars", "title": title, "rows": rows}


def outcome_bars(
    outcomes: Mapping[str, str], effects: Mapping[str, str], labels: Mapping[str, str] | None = None
) -> list[Block]:
    """Return charts of the ends that are possible, and of what can happen beside them."""
    possible = {name: chance for name, chance in outcomes.items() if chance != "0"}
    blocks = [bars("How it ends", possible, labels)]
    return [*blocks, bars("What else can happen", effects)] if effects else blocks


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Block:
    """Return a table whose cells are text, ``rule_cell`` or ``chance_cell``."""
    return {
        "kind": "table",
        "title": title,
        "columns": list(columns),
        "rows": list(map(list, rows)),
    }


def rule_cell(entry: Entry, note: str = "") -> RuleCell:
    """Return a cell that links to a rule."""
    cell: RuleCell = {"text": entry["name"], "rule": entry["id"]}
    return {**cell, "note": note} if note else cell


def chance_cell(chance: str) -> ChanceCell:
    """Return a cell that holds a written chance."""
    return {"chance": chance}


def cell_text(cell: Cell) -> str:
    """Return a cell in words, with its chance rounded."""
    if isinstance(cell, str):
        return cell
    if "chance" in cell:
        return percent(cell["chance"])
    return f"{cell['text']} ({cell['note']})" if "note" in cell else cell["text"]


def steps_text(steps: Iterable[CurveStep]) -> str:
    """Return a curve in words."""
    return ", ".join(
        ("not allowed" if step.get("barred") else percent(step["chance"]))
        + f" to {inches(step['to'])}"
        for step in steps
    )


def capitalised(words: str) -> str:
    """Return words to start a sentence, with any names in them left as they are."""
    return words[:1].upper() + words[1:]


def uncapitalised(words: str) -> str:
    """Return words to go on with a sentence."""
    return words[:1].lower() + words[1:]


def listing(title: str, items: Iterable[str]) -> Block:
    """Return a list of remarks."""
    return {"kind": "list", "title": title, "items": list(items)}
