"""The procedures of hazards: a table, a trap, a test, harm, or a door."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import SIDES, every_time
from ..effects.effect import Effect
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..errors import WyrdlightError
from ..rulebook.entries import Entry, Hazard
from ..rulebook.steps import TABLE, TEST, TRIGGER
from ..rulebook.text import figures_quoted, plain
from .attack import inflicted, outcomes
from .harm import Harm
from .landing import TALLY, as_weights
from .leadership import take_test
from .melee import MELEE, Melee
from .odds import odds
from .plan import OUT_OF_ACTION, OUTCOMES, UNHARMED, WOUNDED, Plan, severity
from .step import FAILED, characteristic_test, passes_on, take, tries_of
from .tables import row_outcome
from .traps import Chances, beside_row, chances_beside, hazard_rows, trap_table, traps_sprung

_DOOR_STATES = {UNHARMED: "intact", WOUNDED: "damaged", OUT_OF_ACTION: "destroyed"}
_SAFE, _DEAD = OUTCOMES[UNHARMED], OUTCOMES[OUT_OF_ACTION]
_OWN_INPUTS = ("race", "profile", "skills", "equipment", "has-light", "strength", "initiative")


class Encounter(NamedTuple):
    """How meeting a hazard can end, what else can happen, and what to roll."""

    outcomes: Chances
    effects: Chances
    words: str
    allowed: bool = True
    blows: Melee | None = None


def encounter(situation: Situation, hazard: Hazard) -> Encounter:
    """Return the odds of the hazard that a situation faces."""
    _introduce(situation, hazard)
    if hazard["procedure"] == "door":
        return _door(situation)
    if refusals := situation.effects("forbid"):
        return Encounter({_SAFE: Fraction(1)}, {}, refusals[0].text, allowed=False)
    decreed = None if hazard["procedure"] == "trap" else _decreed(situation)
    if decreed:
        result = Encounter({decreed: Fraction(1)}, {}, "No roll")
    else:
        result = _PROCEDURES[hazard["procedure"]](situation, hazard)
    if hazard["procedure"] != "harm":
        result.effects.update({each.name: Fraction(1) for each in situation.effects("inflict")})
    _add_nerve(situation, result)
    situation.remark()
    return result


def _introduce(situation: Situation, hazard: Entry) -> None:
    """Give a hazard's summary, which then stands for the effects whose figures it quotes."""
    situation.say(hazard, plain(hazard["summary"], hazard, situation.rules.patched))
    situation.workings.quoted |= {
        (hazard["id"], name) for name in figures_quoted(hazard["summary"])
    }


def _decreed(situation: Situation) -> str | None:
    """Return the end state that an effect decrees: that with the most conditions, or the worst."""

    def precedence(effect: Effect) -> tuple[object, ...]:
        # In format 1, the one that is written first wins.
        first = -effect.rank, -effect.seniority
        return first, len(effect.conditions), severity(effect.name), effect.name

    found = max(
        situation.met(situation.in_play.get("all outcome", ())), key=precedence, default=None
    )
    if found:
        situation.record(found)
    return found.name if found else None


def _add_nerve(situation: Situation, result: Encounter) -> None:
    dies = result.outcomes.get(_DEAD, Fraction(0))
    for effect in situation.after("", ["hazard-casualty"]).applying("all inflict", only_new=True):
        result.effects[effect.name] = dies
    if situation.holds("panics") and (test := situation.entry("hazard-panic")):
        panic = take_test(situation, test, "forced-by-hazard")
        result.effects["panic_test"] = (1 - dies) * panic.is_due
        result.effects["panics"] = (1 - dies) * panic.is_due * (1 - panic.chance)


def _needs(hazard: Hazard, field: str) -> None:
    if field not in hazard:
        raise WyrdlightError(
            f'{hazard["id"]} has the procedure {hazard["procedure"]}, so give it "{field}".'
        )


def _table(situation: Situation, hazard: Hazard) -> Encounter:
    _needs(hazard, "rows")
    rows = hazard_rows(situation, hazard)
    ends = rows.map(lambda index: row_outcome(hazard, index))
    names = [row_outcome(hazard, index) for index in range(len(hazard["rows"]))]
    chances = {name: ends.chance_of(name) for name in names}
    effects = chances_beside(rows.then(lambda index: beside_row(situation, hazard, index)))
    tries = tries_of(situation, TABLE)
    if max(tries.weights) > 1:
        for name, chance in chances.items():
            effects[f"any_{name}"] = 1 - every_time(1 - chance, tries)
    return Encounter(chances, effects, f"Roll {hazard['dice']} on the table")


def _test_passed(situation: Situation, hazard: Hazard) -> tuple[Fraction, str]:
    """Return the chance to pass every one of a hazard's tests, and what to roll."""
    on = hazard["test"]["on"]
    each, tries = characteristic_test(situation, on), tries_of(situation, TEST)
    most = max(tries.weights)
    words = f"{on.title()} test: {passes_on(each).removeprefix('passes on ')}"
    words = words + f", {most} times" * (most > 1) if most else "No test"
    return every_time(each.chance, tries), words


def _test(situation: Situation, hazard: Hazard) -> Encounter:
    _needs(hazard, "test")
    chance, words = _test_passed(situation, hazard)
    chances = {hazard["test"]["fail"]: Fraction(0), hazard["test"]["pass"]: chance}
    chances[hazard["test"]["fail"]] += 1 - chance
    return Encounter(dict(reversed(chances.items())), {}, words)


def _as_target(situation: Situation, hazard: Entry) -> Situation:
    """Return the situation in which the hazard strikes, and the warrior is its target."""
    inputs = {**situation.inputs, **{f"target-{n}": situation.inputs.get(n) for n in _OWN_INPUTS}}
    inputs |= dict.fromkeys((*_OWN_INPUTS, "weapon", "off-hand")) | {"hazard": hazard["id"]}
    return Situation(situation.rules, inputs, ("hazards", "harm"), situation.workings)


def _harm(situation: Situation, hazard: Hazard) -> Encounter:
    escapes, words = _test_passed(situation, hazard) if "test" in hazard else (Fraction(0), "")
    source = situation.entry("harm-from") or hazard
    _introduce(situation, source)
    struck = _as_target(situation, source)
    hits = struck.rolled("hits").map(lambda count: TALLY * within_reason(count, "hits"))
    harm = Harm(struck)
    hurt = odds(Plan(as_weights(hits), (harm.volley(),)), struck.whole("wounds"))
    chances = {name: (1 - escapes) * chance for name, chance in outcomes(hurt).items()}
    effects = {name: (1 - escapes) * chance for name, chance in inflicted([harm], hurt).items()}
    if "test" not in hazard:
        return Encounter(chances, effects, harm.rolls.words.capitalize() or "No harm")
    passed = hazard["test"]["pass"]
    chances[passed] = chances.get(passed, 0) + escapes
    return Encounter(chances, {hazard["test"]["fail"]: 1 - escapes, **effects}, words)


def _door(situation: Situation) -> Encounter:
    melee = Melee(situation.but((*MELEE, "hazards")))
    ends = melee.result().map(lambda hurt: _DOOR_STATES.get(hurt.injury, _DOOR_STATES[WOUNDED]))
    chances = {name: ends.chance_of(name) for name in _DOOR_STATES.values()}
    return Encounter(chances, {}, melee.words, melee.allowed, melee)


def _trap(situation: Situation, hazard: Hazard) -> Encounter:
    check = take(situation, TRIGGER, 0) or FAILED
    sprung = traps_sprung(situation, check)
    words = f"Sprung on {check.needs} or less" if check.chance else "Cannot be sprung"
    words = "Always sprung" if check.chance and (check.needs or SIDES) >= SIDES else words
    chance = sprung.chance(bool)
    if "rows" in hazard:
        chances, effects = trap_table(situation, _as_target(situation, hazard), hazard, sprung)
        return Encounter(chances, {"sprung": chance, **effects}, words)
    found = _decreed(situation.but((*situation.facts, "sprung"))) or "sprung"
    chances = {found: chance}
    quiet = _decreed(situation) or _SAFE
    chances[quiet] = chances.get(quiet, 0) + 1 - chance
    return Encounter(chances, {}, words.replace("Sprung", "Met").replace("sprung", "met"))


_PROCEDURES = {"table": _table, "trap": _trap, "test": _test, "harm": _harm}
