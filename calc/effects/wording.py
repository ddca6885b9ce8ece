"""How an effect with no text of its own reads in an answer."""

from ..rulebook.entries import WrittenEffect
from ..rulebook.steps import STEPS
from ..rulebook.text import label, show_figure
from .vocabulary import ASKED, SCORE_WORDING, STATS, WORDING

_PREFIXES = {"multiply": "×", "divide": "÷", "at_least": "at least ", "at_most": "at most "}
_OF_A_STEP = {
    "needs": "The {} needs {}.",
    "add": "{1} on the {0}.",
    "floor": "The {} never needs less than {}.",
    "ceiling": "The {} never needs more than {}.",
    "fumble": "A natural {1} or worse fails the {0}.",
    "then": "After the {}, a further roll needs {}+.",
    "tries": "Tries at the {}: {}.",
    "margin": "The {} has to beat the hit's die by {}.",
}
_OF_A_WORD = {
    "failed": "A failed {} is rolled again.",
    "passed": "A successful {} is rolled again.",
    "ones": "A 1 on the {} is rolled again.",
    "one": "One {} is rolled again.",
    "pass": "The {} succeeds by itself.",
    "fail": "The {} cannot succeed.",
    "hit": "The {} has one hit rolled again.",
    "each": "The {} is taken against each wound or injury.",
    "all": "The {} is taken once, against them all.",
    "best": "Only the best {} is taken.",
}
_OF_A_FACT = {
    "auto-hit": "It hits automatically.",
    "auto-wound": "It wounds automatically.",
    "armour-fails": "Armour gives no save.",
    "critical-fails": "There are no critical hits.",
    "parry-fails": "The blow cannot be parried.",
    "wound-fails": "A hit cannot wound.",
    "cast-reroll-one": "One die of a failed roll to cast is rolled again.",
    "auto-injury": "There is no injury roll: the last Wound is the end.",
}
_PROFILE = ("strength", "toughness", "wounds", "attacks", "leadership", "target-strength")
STEP_STATS = {stat: (step, op) for step in STEPS.values() for op, stat in step.stats.items()}


def change_in_words(written: WrittenEffect, operation: str, amount: object, is_plain: bool) -> str:
    """Return a change by an amount. A plain one has words only if its stat has its own."""
    stat, figure = written["change"], show_figure(amount, "+" if operation == "add" else None)
    shown = _PREFIXES.get(operation, "") + figure
    gives_score = operation == "set" or ("roll" in written and operation != "add")
    if stat in WORDING:
        return WORDING[stat].format(shown)
    if stat in SCORE_WORDING and gives_score:
        return SCORE_WORDING[stat].format(figure)
    if is_plain:
        return ""
    if stat in STEP_STATS:
        step, changed = STEP_STATS[stat]
        if gives_score or changed == "add":
            return _OF_A_STEP[changed].format(step.title, figure if gives_score else shown)
        return f"{shown} to the {'score' if changed == 'needs' else changed} of the {step.title}."
    if stat == "save":
        return f"The roll that the target's save needs: {shown}."
    return f"{label(stat).capitalize()}: {shown}." if stat in STATS or stat in _PROFILE else ""


def effect_in_words(written: WrittenEffect) -> str:
    """Return any effect but a change, or nothing if only its own pack knows what it means."""
    step, fact = STEPS.get(written.get("roll", "")), written.get("grant", "")
    if "inflict" in written:
        return f"Further effect: {label(written['inflict'])}."
    if "outcome" in written:
        return f"The result is: {label(written['outcome'])}."
    if step is None or "use" in written or fact in _OF_A_FACT:
        return _OF_A_FACT.get(fact) or ASKED.get(fact, "")
    if "treat" in written:
        return f"{label(written['treat']).capitalize()} counts as {label(written['as'])}."
    if "natural" in written:
        return ""
    word = fact.rpartition("-")[2]
    if word in _OF_A_WORD or "auto" in written:
        return _OF_A_WORD[written.get("auto", word)].format(step.title)
    return f"A {word.title()} test stands in for the {step.title}."
