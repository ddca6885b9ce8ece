"""The procedures of hazards: a table, a trap, a test, harm, or a door."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import SIDES, Odds, at_most, every_time
from ..effects.effect import effect_of
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..errors import WyrdlightError
from ..rulebook.entries import Entry
from ..rulebook.text import plain
from .attack import outcomes
from .harm import Harm, suffer
from .hitting import Landed
from .injuries import OUT_OF_ACTION, OUTCOMES, UNHARMED, WOUNDED
from .melee import MELEE, Melee
from .tables import row_odds, row_outcome
from .tests import passes, passing_roll, take_test
from .traps import Chances, trap_table, traps_sprung

_DOOR_STATES = {UNHARMED: "intact", WOUNDED: "damaged", OUT_OF_ACTION: "destroyed"}
_SAFE, _DEAD = OUTCOMES[UNHARMED], OUTCOMES[OUT_OF_ACTION]


class Encounter(NamedTuple):
    """How meeting a hazard can end, what else can happen, and what to roll."""

    outcomes: Chances
    effects: Chances
    words: str
    allowed: bool = True
    blows: Melee | None = None


def encounter(situation: Situation, hazard: Entry) -> Encounter:
    """Return the odds of the hazard that a situation faces."""
    _introduce(situation, hazard)
    result = _meet(situation, hazard)
    _drop_repeats(situation, hazard)
    return result


def _introduce(situation: Situation, hazard: Entry) -> None:
    situation.say(hazard, plain(hazard["summary"], hazard, situation.rules.patched))


def _drop_repeats(situation: Situation, hazard: Entry) -> None:
    """Take out the lines that only give again a figure of the hazard's summary."""
    for written in hazard.get("effects", ()):
        effect = effect_of(situation.rules, hazard, written)
        figure = written.get(effect.operation)
        if not effect.conditions and f"{{{figure}}}" in hazard["summary"]:
            situation.workings.trace.pop((hazard["id"], situation.voice + effect.text), None)


def _meet(situation: Situation, hazard: Entry) -> Encounter:
    if hazard["procedure"] == "door":
        return _door(situation, hazard)
    if refusals := situation.effects("forbid"):
        return Encounter({_SAFE: Fraction(1)}, {}, refusals[0].text, allowed=False)
    decreed = None if hazard["procedure"] == "trap" else situation.outcome()
    if decreed:
        result = Encounter({decreed: Fraction(1)}, {}, "No roll")
    else:
        result = _PROCEDURES[hazard["procedure"]](situation, hazard)
    if hazard["procedure"] != "harm":
        result.effects.update({each.name: Fraction(1) for each in situation.effects("inflict")})
    _add_nerve(situation, result)
    situation.remark()
    return result


def _add_nerve(situation: Situation, result: Encounter) -> None:
    dies = result.outcomes.get(_DEAD, Fraction(0))
    if situation.holds("routs-group"):
        result.effects["group_flees"] = dies
    if situation.holds("panics") and (test := situation.entry("hazard-panic")):
        panic = take_test(situation, test, "forced-by-hazard")
        result.effects["panic_test"] = (1 - dies) * panic.is_due
        result.effects["panics"] = (1 - dies) * panic.is_due * (1 - panic.chance)


def _needs(hazard: Entry, field: str) -> None:
    if field not in hazard:
        raise WyrdlightError(
            f'{hazard["id"]} has the procedure {hazard["procedure"]}, so give it "{field}".'
        )


def _table(situation: Situation, hazard: Entry) -> Encounter:
    _needs(hazard, "rows")
    rows = row_odds(hazard, situation.whole("table-roll"))
    ends = rows.map(lambda index: row_outcome(hazard, index))
    names = [row_outcome(hazard, index) for index in range(len(hazard["rows"]))]
    chances = {name: ends.chance_of(name) for name in names}
    extras = rows.map(lambda index: hazard["rows"][index].get("also"))
    effects = {name: extras.chance_of(name) for name in extras.weights if name}
    checks = situation.rolled("checks")
    if within_reason(max(checks.weights), "rolls") > 1:
        for name, chance in chances.items():
            effects[f"any_{name}"] = 1 - every_time(1 - chance, checks)
    return Encounter(chances, effects, f"Roll {hazard['dice']} on the table")


def _test_passed(situation: Situation, hazard: Entry) -> tuple[Fraction, str]:
    """Return the chance to pass every one of a hazard's tests, and what to roll."""
    on = hazard["test"]["on"]
    each, highest = passes(situation, on), passing_roll(situation, on)
    checks = situation.rolled("checks")
    most = within_reason(max(checks.weights), "tests")
    chance = every_time(each, checks)
    words = f"{on.title()} test: " + (f"{highest} or less" if highest else "cannot be passed")
    return chance, "No test" if not most else words + f", {most} times" * (most > 1)


def _test(situation: Situation, hazard: Entry) -> Encounter:
    _needs(hazard, "test")
    chance, words = _test_passed(situation, hazard)
    chances = {hazard["test"]["fail"]: Fraction(0), hazard["test"]["pass"]: chance}
    chances[hazard["test"]["fail"]] += 1 - chance
    return Encounter(dict(reversed(chances.items())), {}, words)


def _as_target(situation: Situation, hazard: Entry) -> Situation:
    """Return the situation in which the hazard strikes, and the warrior is its target."""
    own = ("race", "skills", "has-light", "strength", "initiative")
    inputs = {**situation.inputs, **{f"target-{name}": situation.inputs.get(name) for name in own}}
    inputs |= dict.fromkeys((*own, "weapon", "off-hand")) | {"hazard": hazard["id"]}
    return Situation(situation.rules, inputs, ("hazards", "harm"), situation.workings)


def _harm(situation: Situation, hazard: Entry) -> Encounter:
    escapes, words = _test_passed(situation, hazard) if "test" in hazard else (Fraction(0), "")
    source = situation.entry("harm-from") or hazard
    _introduce(situation, source)
    struck = _as_target(situation, source)
    hits: Odds[Landed] = struck.rolled("hits").map(lambda n: (0, within_reason(n, "hits")))
    harm = Harm(struck)
    _drop_repeats(situation, source)
    harmed = outcomes(suffer(hits, [harm], struck.whole("wounds")))
    chances = {name: (1 - escapes) * chance for name, chance in harmed.items()}
    if "test" not in hazard:
        return Encounter(chances, {}, harm.rolls.words.capitalize() or "No harm")
    passed = hazard["test"]["pass"]
    chances[passed] = chances.get(passed, 0) + escapes
    return Encounter(chances, {hazard["test"]["fail"]: 1 - escapes}, words)


def _door(situation: Situation, hazard: Entry) -> Encounter:
    melee = Melee(situation.but((*MELEE, "hazards")))
    ends = melee.result().map(lambda hurt: _DOOR_STATES.get(hurt.injury, _DOOR_STATES[WOUNDED]))
    chances = {name: ends.chance_of(name) for name in _DOOR_STATES.values()}
    return Encounter(chances, {}, melee.words, melee.allowed, melee)


def _trap(situation: Situation, hazard: Entry) -> Encounter:
    highest = situation.whole("trigger") - situation.whole("trigger-roll")
    sprung = traps_sprung(situation, at_most(highest))
    words = f"Sprung on {highest} or less" if highest > 0 else "Cannot be sprung"
    words = "Always sprung" if highest >= SIDES else words
    chance = sprung.chance(bool)
    if "rows" in hazard:
        chances, effects = trap_table(situation, _as_target(situation, hazard), hazard, sprung)
        return Encounter(chances, {"sprung": chance, **effects}, words)
    found = situation.but((*situation.facts, "sprung")).outcome() or "sprung"
    chances = {found: chance}
    quiet = situation.outcome() or _SAFE
    chances[quiet] = chances.get(quiet, 0) + 1 - chance
    return Encounter(chances, {}, words.replace("Sprung", "Met").replace("sprung", "met"))


_PROCEDURES = {"table": _table, "trap": _trap, "test": _test, "harm": _harm}
