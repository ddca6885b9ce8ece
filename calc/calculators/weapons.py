"""The weapons calculator: one warrior shooting at, or striking, one target."""

from ..effects.kits import kits_of
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..questions.answer_types import MeleeFindings, ShootingFindings
from ..questions.blocks import as_written, bars, chance_cell, outcome_bars, table
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.field import Field
from ..questions.form_fields import built_in, changed, with_declared
from ..questions.hands import (
    bar_lines,
    extras_sentence,
    hand_names,
    hand_rolls,
    hands_answer,
    hands_differ,
    hands_in_brief,
    head_by_hand,
    told_apart,
    what_to_roll,
)
from ..questions.question import Question
from ..rolls.attack import Attack, outcomes
from ..rolls.melee import MELEE, Melee
from ..rolls.shooting import SHOOTING, Shooting
from ..rulebook import Rules
from ..rulebook.text import label, percent, written
from ..rulebook.values import Values
from ..untyped import Json

OUT_OF_ACTION = "out_of_action"
_TARGET = (
    "wounds helmet target-race target-off-hand target-skills target-strength target-initiative"
)
_LIGHTS = "has-light target-has-light light-distance own-light-distance"


def shooting_fields(rules: Rules) -> list[Field]:
    """Return the inputs of a shot."""
    fields = built_in(
        "profile bs weapon weapon-strength weapon-range template distance moved cover "
        "target-profile toughness save",
        f"race strength shots skills large-target {_TARGET} parry {_LIGHTS}",
    )
    fields = changed(
        fields,
        weapon={"source": "missile"},
        strength={"label": "Strength, to throw"},
        parry={"unlisted": True},
    )
    return with_declared(rules, "shooting", _for_the_dark(rules, fields))


def melee_fields(rules: Rules) -> list[Field]:
    """Return the inputs of a round of close combat, which five calculators start from."""
    return list(rules.derived("melee fields", lambda: _melee_fields(rules)))


def _melee_fields(rules: Rules) -> list[Field]:
    fields = built_in(
        "profile ws strength attacks weapon weapon-strength off-hand first-round charging "
        "target-profile target-ws toughness save",
        "race initiative skills hatred frenzy fear stupid charged parry target-state "
        f"target-weapon {_TARGET} target-stupid {_LIGHTS}",
    )
    fields = changed(fields, own_light_distance={"unlisted": True})
    return with_declared(rules, "melee", _for_the_dark(rules, fields))


def _for_the_dark(rules: Rules, fields: list[Field]) -> list[Field]:
    """Unfold the race and the lights, when the packs in force make them decide the answer."""
    kits, shown = kits_of(rules), set()
    if any("races" in entry for entry in rules.entries.values()):
        shown.add("race")
    if kits.lights or "change light-radius" in kits.everywhere.by_key:
        shown |= {"has-light", "target-has-light", "light-distance"}
    return [field._replace(common=field.common or field.name in shown) for field in fields]


def _offer_shots(field: Field, question: Question) -> Field:
    """Unfold the number of shots for a weapon that lets the shooter choose it."""
    if field.name != "shots":
        return field
    kits = kits_of(question.rules).named(question.values()["weapon"], "weapon")
    return field._replace(common=any("change shots-allowed" in kit.own.by_key for kit in kits))


def shoot(rules: Rules, values: Values, workings: Workings, *facts: str) -> Attack:
    """Return a warrior's shots."""
    return Shooting(Situation(rules, values, (*SHOOTING, *facts), workings))


def strike(rules: Rules, values: Values, workings: Workings, *facts: str) -> Attack:
    """Return a warrior's blows."""
    return Melee(Situation(rules, values, (*MELEE, *facts), workings))


def attack_answer(attack: Attack) -> Json:
    """Return the public keys of an attack."""
    hurt = attack.result()
    rolls = attack.harms[0].rolls if attack.harms else None
    return {
        "allowed": attack.allowed,
        "hit": written(attack.hit),
        "outcomes": as_written(outcomes(hurt)),
        "effects": as_written(attack.effects_of(hurt)),
        "needs": attack.needed,
        "wound_needs": rolls.needed if rolls else None,
        "save_needs": rolls.save if rolls else None,
    }


def _result(attack: Attack, answer: Json, unit: str) -> Result:
    if not attack.allowed:
        return not_allowed(answer, attack.words)
    ends, effects = answer["outcomes"], answer["effects"]
    # A net or a flash harms nobody, so its effect is the chance that matters.
    is_harmless = ends["unharmed"] == "1" and effects
    name = next(iter(effects)) if is_harmless else OUT_OF_ACTION
    chance = (ends | effects)[name]
    rolls = what_to_roll(attack, unit)
    odds = f"{label(name)} {percent(chance)} of the time"
    if hands_differ(attack):
        summary = f"{rolls}. In all: {odds}."
    else:
        summary = f"{rolls}: hits {percent(attack.hit)}, {odds}."
    blocks = [*outcome_bars(ends, effects), _hits(attack, unit)]
    summary += extras_sentence(attack)
    headline, note = bar_lines(attack, unit)
    hands = hands_in_brief(attack)
    return Result(answer, summary, headline, chance, label(name), blocks, note, hands)


def _hits(attack: Attack, unit: str) -> Json:
    if not told_apart(attack):
        return bars(f"One {unit}", {"hits": written(attack.hit)})
    chances = [chance_cell(written(hand.aim.chance)) for hand in attack.hands]
    rows = zip(hand_names(attack.hands), hand_rolls(attack.hands), chances, strict=True)
    return table("Each hand", ("Weapon", "Roll", "Each hits"), rows)


def _shooting(rules: Rules, question: Question, workings: Workings) -> Result:
    attack = shoot(rules, question.values(), workings)
    return _result(attack, attack_answer(attack) | {"shots": attack.count}, "shot")


def _melee(rules: Rules, question: Question, workings: Workings) -> Result:
    attack = strike(rules, question.values(), workings)
    answer = attack_answer(attack) | {
        "attacks": attack.count,
        "initiative": attack.situation.whole("initiative"),
        "strike_order": attack.situation.whole("strike-order"),
        "hands": hands_answer(rules, attack),
    }
    head_by_hand(workings, [attack])
    return _result(attack, answer, "attack")


SHOOTING_CALCULATOR: Calculator[ShootingFindings] = Calculator(
    "shooting",
    "Shooting",
    "What does this shot need, and will it put the target down?",
    shooting_fields,
    _shooting,
    companions=("rank-shooting", "melee", "compare-shooting"),
    adapt=_offer_shots,
)
MELEE_CALCULATOR: Calculator[MeleeFindings] = Calculator(
    "melee",
    "Close combat",
    "What do these attacks need, and will they put the target down?",
    melee_fields,
    _melee,
    companions=("rank-melee", "duel", "gang", "compare-melee"),
)
