"""Which rulings an answer depends on, found by trying their other options."""

from collections.abc import Sequence

from ..effects.workings import Workings
from ..questions.answer_types import Block, Dependence, Display, Findings
from ..questions.blocks import cell_text, steps_text
from ..questions.calculator import Calculator
from ..questions.question import Question
from ..rulebook.text import percent, plain

LOADOUT_KEYS = {"warrior": "loadouts", "target": "target_loadouts"}
_MOST_DETAILS = 2


def dependence(
    calculator: Calculator[Findings],
    question: Question,
    name: str,
    answer: Findings,
    display: Display,
) -> Dependence | None:
    """Return a ruling with what its other options give, or None if none changes the answer.

    Args:
        display: That of the answer. ``gives`` then holds the words that tell each option from
            the others, and is empty if they all look alike once rounded.
    """
    rules = question.rules
    ruling = rules.rulebook.rulings[name]
    others = [option for option in ruling["options"] if option["id"] != rules.option(name)]
    results = [
        calculator.run(rules.with_option(name, option["id"]), question, Workings(is_worded=False))
        for option in others
    ]
    # A loadout that is not in use is no part of what a ruling changes.
    own = {key: found for key, found in answer.items() if key not in LOADOUT_KEYS.values()}
    if all(other.answer == own for other in results):
        return None

    def worded(text: str) -> str:
        return plain(text, rules.patched[ruling["rule"]], rules.patched)

    shown: dict[str, tuple[str, Sequence[Block]]] = {
        rules.option(name): (display["own_summary"], display["blocks"])
    }
    shown |= {
        option["id"]: (other.summary, other.blocks)
        for option, other in zip(others, results, strict=True)
    }
    return {
        "ruling": name,
        "rule": ruling["rule"],
        "question": worded(ruling["question"]),
        "chosen": rules.option(name),
        "gives": _told_apart(shown),
        "options": [
            {
                "option": option["id"],
                "text": worded(option["text"]),
                "summary": other.summary,
                "answer": other.answer,
            }
            for option, other in zip(others, results, strict=True)
        ],
    }


def _told_apart(shown: dict[str, tuple[str, Sequence[Block]]]) -> dict[str, str]:
    """Return each option's summary or, where those are alike, the rows in which they differ."""
    summaries = {option: summary for option, (summary, _) in shown.items()}
    if len(set(summaries.values())) == len(summaries):
        return summaries
    rows = {option: _rows(blocks) for option, (_, blocks) in shown.items()}
    places = dict.fromkeys(place for each in rows.values() for place in each)
    differing = [p for p in places if len({each.get(p) for each in rows.values()}) > 1]
    gives = {}
    for option, summary in summaries.items():
        details = [rows[option][p] for p in differing if p in rows[option]][:_MOST_DETAILS]
        is_shared = details and len(set(summaries.values())) == 1
        gives[option] = " ".join(details if is_shared else [summary, *details])
    return gives if len(set(gives.values())) > 1 else {}


def _rows(blocks: Sequence[Block]) -> dict[tuple[str, str], str]:
    """Return each row of some charts as a sentence, by its chart and its label."""
    found: dict[tuple[str, str], str] = {}
    for block in blocks:
        if block["kind"] == "bars":
            rows = [(row["label"], percent(row["chance"])) for row in block["rows"]]
        elif block["kind"] == "table":
            rows = [(cell_text(r[0]), ", ".join(map(cell_text, r[1:]))) for r in block["rows"]]
        elif block["kind"] == "curve":
            rows = [(line["label"], steps_text(line["steps"])) for line in block["series"]]
        else:
            found |= {(block["title"], item): item for item in block["items"]}
            continue
        for name, figures in rows:
            found[block["title"], name] = f"{name}: {figures.removesuffix('.')}."
    return found
