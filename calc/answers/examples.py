"""Running a pack's worked examples."""

from fractions import Fraction

from ..questions.answer_types import Findings
from ..rulebook import Rulebook
from ..rulebook.entries import Example
from .answering import calculate

_ABSENT = object()


def example_packs(example: Example) -> list[str]:
    """Return the packs that are on in an example: those that it names, or else its own."""
    return list(example.get("rules", [example["pack"]]))


def run_example(rulebook: Rulebook, example: Example) -> list[str]:
    """Return a message for each part of the answer that is not as an example expects."""
    # A club's default rulings must not change what an example was worked out under.
    rulings = {name: ruling["options"][0]["id"] for name, ruling in rulebook.rulings.items()}
    rulings |= example.get("rulings", {})
    packs = example_packs(example)
    answer = calculate(rulebook, example["calculator"], example["given"], packs, rulings, False)
    mismatches = []
    for path, expected in example["expect"].items():
        found = _part(answer["answer"], path)
        if found is _ABSENT:
            mismatches.append(
                f"the answer has no {path}. It has {', '.join(_paths(answer['answer']))}."
            )
        elif _comparable(found) != _comparable(expected):
            mismatches.append(f"{path} is {_shown(found)}, not {_shown(expected)}.")
    return mismatches


def _part(answer: object, path: str) -> object:
    for step in path.split("."):
        if isinstance(answer, list):
            answer = {str(index): item for index, item in enumerate(answer)}
        answer = answer.get(step, _ABSENT) if isinstance(answer, dict) else _ABSENT
    return answer


def _paths(answer: Findings) -> list[str]:
    return [
        path
        for key, value in answer.items()
        for path in ([f"{key}.{inner}" for inner in value] if isinstance(value, dict) else [key])
    ]


def _comparable(value: object) -> object:
    """Let 1 match "1", and 2/6 match 1/3, but keep true apart from 1."""
    text = _shown(value)
    try:
        return text if "e" in text.lower() else Fraction(text)
    except (ValueError, ZeroDivisionError):
        return text


def _shown(value: object) -> str:
    return (
        "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    )
