"""The forms of the four calculators for after a battle. Their sums are imported when asked for."""

from collections.abc import Callable
from importlib import import_module

from ..effects.workings import Workings
from ..questions.answer_types import Findings
from ..questions.calculator import Calculator, Result
from ..questions.catalogue import WARBAND, WARRIOR
from ..questions.field import Field
from ..questions.form_fields import built_in, changed, with_declared
from ..questions.question import Question
from ..rulebook import Rules

_SALE, _SEARCH = "Sale", "Search"
_MOST_DICE, MOST_HEROES, MOST_SHARDS, _RAREST = 12, 20, 99, 30
_Run = Callable[[Rules, Question, Workings], Result[Findings]]


def _on_demand(module: str) -> _Run:
    def run(rules: Rules, question: Question, workings: Workings) -> Result[Findings]:
        found: _Run = import_module(f"{__package__}.aftermath.{module}").run
        return found(rules, question, workings)

    return run


def _form(shown: str, folded: str, *modifies: str) -> list[Field]:
    """Return some built-in inputs. The rest that every calculator takes have no bearing."""
    listed = f"{shown} {folded}".split()
    return [
        field._replace(
            unlisted=field.name not in listed, modifies=modifies if field.kind == "list" else ()
        )
        for field in built_in(shown, folded)
    ]


def _count(
    name: str, label: str, default: int | None, group: str, most: int, hint: str = ""
) -> Field:
    return Field(name, label, "count", default, group, help=hint, maximum=most)


def _first(*fields: Field) -> list[Field]:
    return [field._replace(common=True) for field in fields]


def _injury(rules: Rules) -> list[Field]:
    fields = _form("profile hero", "skills equipment hired-sword", "injury-")
    return with_declared(rules, "injury", fields)


def _advance(rules: Rules) -> list[Field]:
    folded = "ws bs strength toughness wounds initiative attacks leadership skills hired-sword"
    fields = _form("profile hero race", folded, "max-", "no-experience")
    fields = changed(fields, toughness={"group": WARRIOR}, wounds={"group": WARRIOR})
    full = Field("heroes-full", "The warband has all its heroes", group=WARRIOR)
    return with_declared(rules, "advance", [*fields, full])


def _exploration(rules: Rules) -> list[Field]:
    kit = _form("skills equipment", "", "exploration-", "shards")
    fields = [
        *_first(
            _count("dice", "Dice", 3, WARBAND, _MOST_DICE, "Before skills and gear."),
            Field("rolled", "What you rolled", "text", group=WARBAND, help="Such as 5 5 1 3."),
        ),
        *(each._replace(group=WARBAND, repeats=each.kind == "list") for each in kit),
        Field("aim", "Play for", "choice", "shards", WARBAND, options=("shards", "location")),
        Field(
            "rerolled",
            "Dice that you have rerolled",
            "text",
            group=WARBAND,
            help="What they show now. Leave them out of what you rolled.",
        ),
        _count("rerolls", "Further rerolls", 0, WARBAND, _MOST_DICE),
        _count("shifts", "Further moves of a die by 1", 0, WARBAND, _MOST_DICE),
        _count("discards", "Further dice to roll and put aside", 0, WARBAND, _MOST_DICE),
        _count("pairs", "Further dice that are a choice of two", 0, WARBAND, _MOST_DICE),
        Field("warriors", "Warriors in the warband", "count", None, _SALE, minimum=1),
        _count("shards", "Shards that you could sell", None, _SALE, MOST_SHARDS),
    ]
    return with_declared(rules, "exploration", fields)


def _rarity(rules: Rules) -> list[Field]:
    kit = _form("skills", "equipment", "rarity", "warband-rarity")
    fields = [
        *_first(
            Field("item", "Item", "choice", group=_SEARCH, source="item"),
            _count("rarity", "Rarity", 8, _SEARCH, _RAREST),
            _count("heroes", "Heroes who search", 1, _SEARCH, MOST_HEROES),
        ),
        *(each._replace(group=_SEARCH) for each in kit),
        _count(
            "skilled",
            "Heroes who have those skills and gear",
            None,
            _SEARCH,
            MOST_HEROES,
            "Leave it empty if they all do.",
        ),
    ]
    return with_declared(rules, "rarity", fields)


def _by_roll(field: Field, question: Question) -> Field:
    is_told = field.name == "dice" and question.given.keys() & {"rolled", "rerolled"}
    return field._replace(default=None) if is_told else field


def _by_item(field: Field, question: Question) -> Field:
    if field.name == "rarity" and "item" in question.given:
        return field._replace(
            unlisted=True, default=None, help="Leave it empty for the item's own."
        )
    return field


INJURY = Calculator(
    "injury",
    "Serious injury",
    "What becomes of a warrior who went out of action?",
    _injury,
    _on_demand("injury"),
)
ADVANCE = Calculator(
    "advance",
    "Advance",
    "What will this warrior's next advance bring?",
    _advance,
    _on_demand("advance"),
)
EXPLORATION = Calculator(
    "exploration",
    "Exploration",
    "What will the dice find, which should you reroll, and what is it worth?",
    _exploration,
    _on_demand("exploration"),
    adapt=_by_roll,
)
RARITY = Calculator(
    "rarity",
    "Rare items",
    "Will your heroes find this item, and how many should you send?",
    _rarity,
    _on_demand("rarity"),
    adapt=_by_item,
)
