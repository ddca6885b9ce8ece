"""Which rulings an answer depends on, found by trying their other options."""

from ..engine.workings import Workings
from ..model import Json
from ..text import plain
from .question import Question
from .spec import Calculator


def dependence(calculator: Calculator, question: Question, name: str, answer: Json) -> Json | None:
    """Return a ruling with what its other options give, or None if none changes the answer."""
    rules = question.rules
    ruling = rules.rulebook.rulings[name]
    others = [option for option in ruling["options"] if option["id"] != rules.option(name)]
    results = [
        calculator.run(rules.with_option(name, option["id"]), question, Workings())
        for option in others
    ]
    if all(other.answer == answer for other in results):
        return None

    def worded(text: str) -> str:
        return plain(text, rules.patched[ruling["rule"]], rules.patched)

    return {
        "ruling": name,
        "rule": ruling["rule"],
        "question": worded(ruling["question"]),
        "chosen": rules.option(name),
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
