"""Every roll is a named step. An operation on a step comes to a stat, a fact or a role."""

from collections.abc import Iterator
from typing import cast

from .entries import WrittenEffect

# Each operation, with the words that it takes. The rest take an operand.
OPERATIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("needs", "add", "floor", "ceiling", "fumble", "then", "tries", "margin"), ()),
    "reroll": ("failed", "passed", "ones", "one"),
    "auto": ("pass", "fail"),
    "test": ("strength", "toughness", "initiative", "hit"),
    "against": ("each", "all"),
    "only": ("best",),
    **dict.fromkeys(("natural", "treat", "table"), ()),
}
_DIE = "needs add floor ceiling fumble then auto reroll=failed reroll=passed reroll=ones"
_TEST = "test=strength test=toughness test=initiative"
_TABLE = "add floor ceiling fumble reroll=ones tries"
_STACKS_AS = {"add": "add", "floor": "at_least", "ceiling": "at_most"}


class Step:
    """A roll, with the name of each stat and fact that its operations come to.

    Attributes:
        title: What an answer calls it.
        by_target: Whether the target makes it, so that it is the target's rules that count.
        under: Whether it passes on the score or less.
        best_counts: Whether, of several scores that it needs, the lowest counts.
        is_test: Whether what is added goes on the characteristic, and not on the roll.
        stats: The stat of each operation that takes an operand.
        rare: The keys of the operations that most rolls are made without.
    """

    def __init__(
        self,
        name: str,
        title: str,
        meaning: str,
        operations: str,
        *,
        modifier: str = "",
        by_target: bool = False,
        under: bool = False,
        best_counts: bool = False,
        is_test: bool = False,
    ) -> None:
        self.name, self.title, self.meaning = name, title, meaning
        self.operations = operations.split()
        self.by_target, self.under, self.best_counts = by_target, under, best_counts
        self.is_test = is_test
        self.stats = {each: f"{name}-{each}" for each in tuple(OPERATIONS)[:8]}
        self.needed = self.stats["needs"] = f"{name}-needed"
        self.modifier = self.stats["add"] = modifier or f"{name}-roll"
        self.floor, self.ceiling = self.stats["floor"], self.stats["ceiling"]
        self.fumble, self.then = self.stats["fumble"], self.stats["then"]
        self.tries, self.table = self.stats["tries"], f"{name}-table"
        self.passes, self.fails = f"auto-{name}", f"{name}-fails"
        self.reroll, self.test, self.natural = f"{name} reroll", f"{name} test", f"{name} natural"
        self.against, self.only, self.treat = f"{name} against", f"{name} only", f"{name} treat"
        self.rare = frozenset((self.fumble, self.then, self.reroll))

    def takes(self, operation: str, word: object) -> bool:
        """Return whether an effect may use an operation on this step."""
        return operation in self.operations or f"{operation}={word}" in self.operations

    def fact(self, operation: str, word: str) -> str:
        """Return the fact that holds when an operation is given a word."""
        if operation == "auto":
            return self.passes if word == "pass" else self.fails
        return f"{self.name}-{operation}-{word}"


READY = Step(
    "ready", "roll to attack at all", "Must be passed before any attack.", f"{_DIE} {_TEST}"
)
STALL = Step("stall", "roll to stall", "If it passes, the warrior strikes no blows.", _DIE)
PIN = Step("pin", "pin", "Both fighters test. Blows land if only the warrior passes.", _TEST)
MISFIRE = Step("misfire", "roll to misfire", "A shot fails to fire.", _DIE, under=True)
HIT = Step("hit", "roll to hit", "The roll to hit.", f"{_DIE} natural", modifier="hit")
PARRY = Step(
    "parry",
    "parry",
    "Cancels the highest hit, for a target that has `parry-beats`. Each further try is against "
    "the next highest. `needs` gives a parry on a fixed score, and `test: hit` one that has the "
    "hit rolled again.",
    f"{_DIE} tries margin test=hit",
    by_target=True,
)
AVOID = Step(
    "avoid",
    "roll to avoid a hit",
    "Saves against a hit, before the roll to wound.",
    f"{_DIE} {_TEST} tries only",
    by_target=True,
)
WOUND = Step(
    "wound",
    "roll to wound",
    "The roll to wound. Its `table` is a chart. Even with `auto: pass` the die can be critical.",
    f"{_DIE} {_TEST} natural table",
    modifier="wound",
)
CRITICAL = Step(
    "critical",
    "critical hit roll",
    "`needs` is the natural roll to wound, `then` confirms it, and `tries` is the most in a phase. "
    "The rest are about its table.",
    f"{_TABLE} needs then auto table",
)
ARMOUR = Step(
    "armour",
    "armour save",
    "The armour save. The best that it `needs` counts, unless the form gives a save.",
    f"{_DIE} against",
    modifier="save-modifier",
    by_target=True,
    best_counts=True,
)
WARD = Step(
    "ward",
    "further save",
    "Saves against a wound, after armour.",
    f"{_DIE} {_TEST} tries against only",
    by_target=True,
)
INJURY = Step(
    "injury",
    "injury roll",
    "The injury table. With `auto: pass` the target is out of action. The worst of `tries` counts.",
    f"{_TABLE} auto treat table",
    modifier="injury",
)
STUN = Step(
    "stun",
    "save against being stunned",
    "Turns stunned into knocked down. The best that it `needs` counts.",
    f"{_DIE} {_TEST} against",
    by_target=True,
    best_counts=True,
)
LEADERSHIP = Step(
    "leadership", "Leadership test", "Any Leadership test.", _DIE, under=True, is_test=True
)
TEST = Step(
    "test",
    "test",
    "A characteristic test of the warrior's.",
    f"{_DIE} tries",
    under=True,
    is_test=True,
)
TARGET_TEST = Step(
    "target-test",
    "target's test",
    "A characteristic test that an attack forces on its target.",
    _DIE,
    by_target=True,
    under=True,
    is_test=True,
)
TRIGGER = Step(
    "trigger",
    "check for a trap",
    "Springs a trap. What is added to the roll makes that less likely.",
    f"{_DIE} tries reroll=one",
    under=True,
)
TABLE = Step("table", "roll on the table", "A hazard's table.", f"{_TABLE} treat")
CAST = Step(
    "cast",
    "roll to cast",
    "The total that casts a spell or a prayer. `reroll: one` is the lowest die of a failed roll.",
    f"{_DIE} reroll=one",
)
RESIST = Step(
    "resist",
    "roll to resist a spell",
    "Cancels all that a spell does to its target. Each entry that gives one adds a roll.",
    f"{_DIE} {_TEST} only",
    by_target=True,
)

STEPS = {
    step.name: step
    for step in (
        *(READY, STALL, PIN, MISFIRE, HIT, PARRY, AVOID, WOUND, CRITICAL, ARMOUR, WARD, INJURY),
        *(STUN, LEADERSHIP, TEST, TARGET_TEST, TRIGGER, TABLE, CAST, RESIST),
    )
}


def mark_role(name: str) -> str:
    """Return the role of the entry that is rolled for a mark. A later pack may win it."""
    return f"roll-for-{name}"


def spelt_out(written: WrittenEffect) -> Iterator[WrittenEffect]:
    """Yield an effect as the rulebook holds it: one change, grant or use for each operation.

    That is the shape of format 1, so programs that read the rulebook need know nothing of steps.
    """
    effect = written.copy()
    step = STEPS.get(effect.get("roll", ""))
    if effect.get("side") == "warrior":
        del effect["side"]
    elif step and step.by_target:
        effect.setdefault("side", "target")
    if "mark" in effect and "use" not in effect:
        effect |= {"use": mark_role(effect["mark"]["name"]), "side": "any"}
    if step is None:
        yield effect
        return
    common = {key: value for key, value in effect.items() if key not in OPERATIONS}
    granted, instead = common.pop("grant", None), common.pop("as", None)
    for operation, value in effect.items():
        if operation in step.stats:
            is_best = operation == "needs" and step.best_counts
            stacks = "at_most" if is_best else _STACKS_AS.get(operation, "set")
            stacks = "set" if effect.get("fallback") and operation != "add" else stacks
            own = {"change": step.stats[operation], stacks: value}
        elif operation == "table":
            own = {"use": step.table, "entry": value}
        elif operation == "natural":
            own = {"grant": granted, "natural": value}
        elif operation == "treat":
            own = {"grant": f"{step.name}-{value}-as-{instead}", "treat": value, "as": instead}
        elif operation in OPERATIONS:
            own = {"grant": step.fact(operation, str(value)), operation: value}
        else:
            continue
        yield cast(WrittenEffect, common | own)
