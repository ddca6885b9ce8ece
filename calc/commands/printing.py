"""Writing a calculator's answer and inputs for a terminal."""

from collections.abc import Sequence
from textwrap import fill

from ..calculators import CALCULATORS
from ..questions import choices
from ..questions.answer_types import Answer, Block, Cell, Findings
from ..questions.blocks import cell_text, steps_text
from ..questions.question import Question
from ..questions.reasons import by_heading
from ..rulebook import Rulebook
from ..rulebook.text import percent, show_figure

_WIDTH = 100
_LONGEST_FRACTION = 25


def answer_text(answer: Answer[Findings], rulebook: Rulebook) -> str:
    """Return an answer as a few short tables."""
    blocks = (*answer["display"]["blocks"], *answer["display"]["asides"])
    sections = [(block["title"], _rows(block)) for block in blocks]
    for side in answer["display"]["loadouts"]:
        ways = [
            [each["label"], _chance(each["chance"]) if each["allowed"] else "not allowed"]
            for each in side["options"]
        ]
        sections.append((f"{side['whose']} may hold", ways if len(ways) > 1 else []))
    for title, reasons in {
        "Why": answer["trace"],
        "Assumed": answer["assumed"],
        "Not applied": answer["not_applied"],
        "Not calculated": answer["not_calculated"],
    }.items():
        for heading, lines in by_heading(reasons).items():
            rows = [[rulebook.entries[line["rule"]]["name"], line["text"]] for line in lines]
            sections.append((f"{title} ({heading})" if heading else title, rows))
    switches = [
        [f"--ruling {ruling['ruling']}={option['option']}", ruling["gives"][option["option"]]]
        for ruling in answer["depends_on"]
        if ruling["gives"]
        for option in ruling["options"]
    ]
    sections.append(("With other rulings", switches))
    tables = [f"{title}\n{_aligned(rows)}" for title, rows in sections if rows]
    return "\n\n".join([answer["summary"], *tables])


def _rows(block: Block) -> list[list[str]]:
    if block["kind"] == "bars":
        return [[row["label"], _chance(row["chance"])] for row in block["rows"]]
    if block["kind"] == "table":
        return [block["columns"], *([_cell(cell) for cell in row] for row in block["rows"])]
    if block["kind"] == "curve":
        return [[series["label"], steps_text(series["steps"])] for series in block["series"]]
    return [[item] for item in block["items"]]


def _cell(cell: Cell) -> str:
    chance = None if isinstance(cell, str) else cell.get("chance")
    return _chance(chance) if isinstance(chance, str) else cell_text(cell)


def _chance(chance: str) -> str:
    exact = chance if len(chance) <= _LONGEST_FRACTION else "(exact with --json)"
    return f"{percent(chance):>6}  {exact}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    padded = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join(f"  {line}" for line in padded)


def inputs_text(question: Question) -> str:
    """Return every input of a calculator, with what it accepts and its default."""
    lines = [CALCULATORS[question.form.calculator].purpose, ""]
    fields = question.form.fields.values()
    for field in (field for field in fields if not field.prefix):
        words = [f"{field.label}{' (target)' * (field.group == 'Target')}."]
        if field.kind != "flag":
            words.append(f"Give {choices.accepts(question.rules, field)}.")
        default = question.form.defaults[field.name]
        if default and field.kind != "list":
            words.append(f"Default: {show_figure(default)}.")
        if field.owners and not any(owner in question.rules.entries for owner in field.owners):
            pack = question.rules.rulebook.packs[field.owners[0].partition("/")[0]]
            words.append(f"Needs the pack {pack['title']}.")
        start = f"  --{field.name:<22}"
        text = " ".join([*words, field.help])
        lines.append(
            fill(
                text,
                _WIDTH,
                initial_indent=start,
                subsequent_indent=" " * 26,
                break_on_hyphens=False,
            )
        )
    groups = {field.prefix: field for field in reversed(fields) if field.prefix}
    lines += [
        f"\n{field.group}: put {prefix} before its inputs, as in --{field.name}."
        for prefix, field in sorted(groups.items())
    ]
    return "\n".join(lines)
