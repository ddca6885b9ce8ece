"""What the calculators of shots and blows share: their inputs, and the parts of their answers."""

from typing import TypeVar

from ..effects.general import general_of
from ..effects.kits import kits_of
from ..rolls.attack import Attack, outcomes
from ..rulebook import Rules
from ..rulebook.text import label, percent, written
from .answer_types import AttackFindings, Block
from .blocks import as_written, bars, chance_cell, outcome_bars, table
from .calculator import Result, not_allowed
from .field import Field
from .form_fields import built_in, changed, with_declared
from .hands import (
    bar_lines,
    extras_sentence,
    hand_names,
    hand_rolls,
    hands_differ,
    hands_in_brief,
    told_apart,
    what_to_roll,
)

Found = TypeVar("Found", bound=AttackFindings)

OUT_OF_ACTION = "out_of_action"
_TARGET = (
    "wounds helmet target-race target-off-hand target-skills target-equipment target-strength "
    "target-initiative target-owns target-name target-unknown"
)
_LIGHTS = "has-light target-has-light light-distance own-light-distance"


def shooting_fields(rules: Rules) -> list[Field]:
    """Return the inputs of a shot."""
    fields = built_in(
        "profile bs weapon weapon-strength weapon-range template distance moved cover "
        "target-profile toughness save",
        f"owns race strength shots skills large-target {_TARGET} parry {_LIGHTS}",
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
        "profile ws strength attacks weapon weapon-strength off-hand charging first-round "
        "target-profile target-ws toughness save",
        "owns race initiative skills hatred frenzy fear stupid charged parry target-state "
        f"target-weapon {_TARGET} target-stupid {_LIGHTS}",
    )
    fields = changed(fields, own_light_distance={"unlisted": True})
    return with_declared(rules, "melee", _for_the_dark(rules, fields))


def _for_the_dark(rules: Rules, fields: list[Field]) -> list[Field]:
    """Unfold the race and the lights, when the packs in force make them decide the answer."""
    kits, shown = kits_of(rules), set()
    if any("races" in entry for entry in rules.entries.values()):
        shown.add("race")
    if kits.lights or "light-radius" in general_of(rules, frozenset()).always:
        shown |= {"has-light", "target-has-light", "light-distance"}
    return [field._replace(common=True) if field.name in shown else field for field in fields]


def attack_findings(attack: Attack) -> AttackFindings:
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


def attack_result(attack: Attack, answer: Found, unit: str) -> Result[Found]:
    """Return what to roll, and the chance that matters most."""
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


def _hits(attack: Attack, unit: str) -> Block:
    if not told_apart(attack):
        return bars(f"One {unit}", {"hits": written(attack.hit)})
    chances = [chance_cell(written(hand.aim.chance)) for hand in attack.hands]
    rows = zip(hand_names(attack.hands), hand_rolls(attack.hands), chances, strict=True)
    return table("Each hand", ("Weapon", "Roll", "Each hits"), rows)
