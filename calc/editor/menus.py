"""The engine's steps, operations and conditions, as menus in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from ..answers.asking import form_of
from ..effects.vocabulary import TOLD
from ..questions.catalogue import TARGET
from ..questions.field import Field
from ..rulebook import Rules, steps
from ..rulebook.steps import STEPS, Step
from ..rulebook.text import label
from .form import Menu

ENEMY = "enemy "
OWN_BOX = "own-box"

_ATTACKS = ("melee", "shooting")
_USUAL = (steps.HIT, steps.WOUND, steps.ARMOUR, steps.INJURY, steps.PARRY, steps.CRITICAL)
_ASKED_IN = {
    steps.LEADERSHIP.name: ("psychology", "bottle"),
    **dict.fromkeys((steps.TEST.name, steps.TRIGGER.name, steps.TABLE.name), ("hazards",)),
    **dict.fromkeys((steps.CAST.name, steps.RESIST.name), ("cast",)),
    **dict.fromkeys((steps.MISFIRE.name, "range"), ("shooting",)),
    **dict.fromkeys((steps.STALL.name, "extra-attacks"), ("melee",)),
}
_TITLES = {steps.TEST.name: "characteristic test", steps.TABLE.name: "roll on a hazard's table"}
# What is no roll, but is as often changed.
_STATS = {
    "attack-strength": "Strength of a hit",
    "extra-attacks": "number of attacks",
    "range": "range of a shot",
}
_FACTS = {
    "melee": ("melee", "off-hand-attack", "unarmoured"),
    "shooting": ("shooting", "unarmoured"),
    "psychology": ("psychology",),
    "bottle": ("bottle",),
}
_OWN_WORDS = {
    "psychology": "The test is not a bottle or rout test",
    "distance > short-range": "The shot is at long range",
}
# Each holder of a clause, its words, and the list that it is picked from.
HOLDERS = {
    "weapon": ("The weapon is", "weapons"),
    "has": ("The warrior is or has", "qualities"),
    "target-has": ("The target is or has", "qualities"),
    "target-holds": ("The target holds", "weapons"),
}


class Operation(NamedTuple):
    """What may be done to a roll. Its sentence takes the roll, and then any amount."""

    words: str
    sentence: str
    hint: str = ""


OPERATIONS = {
    "add": Operation("Add or take away", "{1} to {0}", "Such as +1 or −1."),
    "needs": Operation("Set the score that it needs", "{0} needs {1}", "Such as 4, for 4+."),
    "reroll=failed": Operation("Reroll it if it fails", "{0} is rerolled if it fails"),
    "reroll=ones": Operation("Reroll a 1", "{0} is rerolled on a 1"),
    "reroll=passed": Operation("Reroll it if it succeeds", "{0} is rerolled if it succeeds"),
    "auto=pass": Operation("It succeeds with no roll", "{0} succeeds with no roll"),
    "auto=fail": Operation("It cannot succeed", "{0} cannot succeed"),
}


def title_of(roll: str) -> str:
    """Return what a step or a stat is called."""
    return _TITLES.get(roll) or _STATS.get(roll) or STEPS[roll].title


def calculators_of(roll: str) -> tuple[str, ...]:
    """Return the calculators in which a step or a stat counts."""
    return _ASKED_IN.get(roll, _ATTACKS)


def _can(step: Step, operation: str) -> bool:
    name, _, word = operation.partition("=")
    return step.takes(name, word)


def rolls(is_held: bool, blank: str) -> Menu:
    """Return what an effect may be about. What somebody holds may also bear on the enemy."""
    usual = [*(step.name for step in _USUAL), steps.LEADERSHIP.name, *_STATS]
    able = (name for name, step in STEPS.items() if any(_can(step, each) for each in OPERATIONS))
    rare = [name for name in able if name not in usual]

    def options(names: list[str], whose: str, prefix: str = "") -> dict[str, str]:
        return {prefix + name: f"{whose} {title_of(name)}" for name in names}

    if not is_held:
        return {"": {"": blank, **options(usual, "The")}, "Rarer rolls": options(rare, "The")}
    fought = [name for name in usual if "melee" in calculators_of(name)]
    return {
        "": {"": blank},
        "Its holder's": options(usual, "Its holder's"),
        "The enemy's": options(fought, "The enemy's", ENEMY),
        "Rarer rolls": options(rare, "Its holder's"),
    }


def operations(roll: str) -> Menu:
    """Return what may be done to a step or a stat."""
    step = STEPS.get(roll)
    names = [each for each in OPERATIONS if _can(step, each)] if step else ["add"]
    return {"": {name: OPERATIONS[name].words for name in names}}


def _clauses(field: Field) -> Iterator[tuple[str, str]]:
    is_unsaid = field.group == TARGET and "target" not in field.label.lower()
    words = f"Target: {field.label[0].lower()}{field.label[1:]}" if is_unsaid else field.label
    if field.kind == "flag":
        yield field.name, words
    for option in field.options if field.kind == "choice" and not field.source else ():
        yield f"{field.name}={option}", f"{words}: {label(option)}"


def conditions(rules: Rules, roll: str, blank: str) -> Menu:
    """Return what an effect on a step or a stat may depend on, as clauses."""
    asked_in = calculators_of(roll)
    facts = [fact for name in asked_in for fact in _FACTS.get(name, ())]
    facts += ["distance > short-range"] * ("shooting" in asked_in)
    usual = {fact: _OWN_WORDS.get(fact) or TOLD[fact].removesuffix(".") for fact in facts}
    rare: dict[str, str] = {}
    for field in (each for name in asked_in for each in form_of(rules, name).fields.values()):
        if not field.owners:
            usual.update(_clauses(field))
        elif any(owner in rules.entries for owner in field.owners):
            rare.update(_clauses(field))
    is_fight = set(asked_in) <= {*_ATTACKS, "cast"}
    holders = {f"{k}:": f"{words}…" for k, (words, _) in HOLDERS.items() if is_fight or k == "has"}
    return {
        "": {"": blank},
        "The situation": usual,
        "Who and what": holders | {OWN_BOX: "Something else, in my own words…"},
        "Rarer situations": dict(sorted(rare.items(), key=lambda pair: pair[1])),
    }
