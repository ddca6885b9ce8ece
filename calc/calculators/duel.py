"""Two warriors fight until one is out of action."""

from fractions import Fraction

from ..effects.workings import Workings
from ..questions.answer_types import DuelFindings
from ..questions.attacks import melee_fields
from ..questions.blocks import as_written, bars, listing, table
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.catalogue import BUILT_IN
from ..questions.field import Field
from ..questions.form_fields import prefixed
from ..questions.hands import head_by_hand, roll_rows
from ..questions.question import Question
from ..rolls.duel import SIDES_OF_DUEL, Duel
from ..rolls.patience import Work, finished
from ..rulebook import Rules
from ..rulebook.text import percent, written
from ..rulebook.values import Values, name_in
from .duel_loadouts import armed_duellists

_PREFIXES = ("a-", "b-")
_COMMON = "profile ws strength toughness wounds initiative attacks weapon off-hand save"
# The duel itself decides these, round by round.
_DECIDED = ("first-round", "charging", "charged", "fear", "stupid", "own-light-distance")
# These pass within a turn, and one who is blind or in a pin fights no duel.
_PASSING = ("target-pinned", "target-blinded")
_SHARED = ("light-distance", "light")
_LEAVES_OUT = (
    "Everyone else: friends, other enemies, and all alone and bottle tests.",
    "Shots before the warriors meet, and any test to make the charge.",
    "Breaking off, changing weapons, and picking up a dropped one.",
)
_FLIGHT = "A warrior who fails the fear test flees, so these odds are for a test that is passed."


def _fields(rules: Rules) -> list[Field]:
    melee = melee_fields(rules)
    names = {field.name for field in melee}
    own = [
        field
        for field in (*melee, BUILT_IN["leadership"])
        if field.name not in _DECIDED + _PASSING and not _mirrors(field, names)
    ]
    order = _COMMON.split()
    own.sort(key=lambda field: order.index(field.name) if field.name in order else len(order))
    # An input with no prefix counts for both warriors.
    both = [f._replace(unlisted=f.name not in _SHARED, common=False) for f in own]
    each = [f._replace(unlisted=f.unlisted or f.name in _SHARED, inherits=True) for f in own]
    sides = [
        field
        for prefix, side in zip(_PREFIXES, SIDES_OF_DUEL, strict=True)
        for field in prefixed(each, prefix, f"Warrior {side}", _COMMON)
    ]
    return [BUILT_IN["charger"]._replace(common=True), *sides, *both]


def _mirrors(field: Field, names: set[str]) -> bool:
    """Return whether an input about the target is, in a duel, the other warrior's own."""
    is_targets = field.name.startswith("target-")
    return is_targets and (not field.owners or field.name.removeprefix("target-") in names)


def _names(rules: Rules, sides: list[Values]) -> list[str]:
    """Return what to call each warrior: its letter, after its own or its profile's name."""
    profiles = [rules.find("profile", name_in(side, "profile")) for side in sides]
    names = (
        name_in(side, "name") or (profile and profile["name"])
        for side, profile in zip(sides, profiles, strict=True)
    )
    return [
        f"{name} ({letter})" if name else letter
        for letter, name in zip(SIDES_OF_DUEL, names, strict=True)
    ]


def _head_reasons(duel: Duel, workings: Workings) -> None:
    for who, letter in enumerate(SIDES_OF_DUEL):
        head_by_hand(workings, duel.every_melee(who), f"Warrior {letter}")
    # A line that starts with a warrior's letter reads best beside that warrior's others.
    headings = workings.headings
    for line in workings.trace:
        if (letter := line[1].partition(": ")[0]) in SIDES_OF_DUEL:
            headings.setdefault(line, [f"Warrior {letter}"])
    workings.trace = dict.fromkeys(sorted(workings.trace, key=lambda line: headings.get(line, [])))


def _bans(duel: Duel) -> list[str]:
    """Return why a warrior may never strike, as it is armed."""
    usual = {letter: duel.usual_melees(who) for who, letter in enumerate(SIDES_OF_DUEL)}
    bans = {
        letter: melees[-1].words
        for letter, melees in usual.items()
        if melees and not any(melee.allowed for melee in melees)
    }
    if len(set(bans.values())) < len(bans):
        return [bans.popitem()[1]]
    return [f"{letter}: {why}" for letter, why in bans.items()]


def _rolls(duel: Duel) -> list[tuple[str, str]]:
    rows = []
    for who, letter in enumerate(SIDES_OF_DUEL):
        melees = duel.usual_melees(who)
        first, *later = [roll_rows(letter, melee) for melee in melees] or [[]]
        if later in ([], [first]):
            rows += first
        else:
            rows += roll_rows(f"{letter}, first round", melees[0])
            rows += roll_rows(f"{letter}, later", melees[1])
    return rows


def _run(rules: Rules, question: Question, workings: Workings) -> Result[DuelFindings]:
    sides: list[Values] = [question.values(prefix) for prefix in _PREFIXES]

    def work() -> Work[tuple[Result[DuelFindings], Workings]]:
        own = Workings(workings.is_worded)
        letter = name_in(sides[0], "charger")
        charger = _PREFIXES.index(letter + "-") if letter else None
        armed, switches = yield from armed_duellists(rules, question.form, sides, charger, own)
        result = yield from _fought(rules, armed, charger, own)
        return result._replace(loadouts=switches), own

    asked = (frozenset(each.items()) for each in (*sides, rules.options))
    result, own = finished((rules.rulebook, rules.packs, workings.is_worded, *asked), work)
    workings.take_in(own)
    return result


def _fought(
    rules: Rules, sides: list[Values], charger: int | None, workings: Workings
) -> Work[Result[DuelFindings]]:
    duel = Duel(rules, sides, charger, workings)
    ending = yield from duel.ending()
    _head_reasons(duel, workings)
    bans = _bans(duel)
    a_wins, b_wins = (ending.ends.get(who, Fraction(0)) for who in (0, 1))
    chances = as_written({"a_wins": a_wins, "b_wins": b_wins, "neither": ending.never})
    answer: DuelFindings = {
        "a_wins": chances["a_wins"],
        "b_wins": chances["b_wins"],
        "neither": chances["neither"],
        "rounds": None if ending.steps is None else written(ending.steps),
        "leaves_out": [*_LEAVES_OUT, *[_FLIGHT] * duel.leaves_out_flight],
        "allowed": not bans,
    }
    if bans:
        return not_allowed(answer, " ".join(bans))
    length = (
        "It may never end"
        if ending.steps is None
        else f"It lasts {float(ending.steps):.1f} rounds on average"
    )
    a, b = _names(rules, sides)
    leader = b if b_wins > a_wins else a
    headline = "An even fight" if a_wins == b_wins else f"{leader} is favourite"
    summary = f"A wins {percent(a_wins)} of the time and B {percent(b_wins)}. {length}."
    labels = {"a_wins": f"{a} wins", "b_wins": f"{b} wins", "neither": "Neither can win"}
    shown = {name: chance for name, chance in chances.items() if name != "neither" or ending.never}
    blocks = [
        bars("How it ends", shown, labels),
        listing("How long", [f"{length}."]),
        table("Against a standing enemy", ("Who", "Roll"), _rolls(duel)),
        listing("What it leaves out", answer["leaves_out"]),
    ]
    return Result(answer, summary, headline, written(max(a_wins, b_wins)), "to win", blocks)


DUEL = Calculator(
    "duel",
    "Duel",
    "Two warriors fight until one is out of action. Who wins, and how long does it take?",
    _fields,
    _run,
    companions=("melee",),
)
