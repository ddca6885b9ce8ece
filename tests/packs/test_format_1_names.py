"""Every old name of format 1 keeps its meaning. Each value is worked by hand.

Between equals, a blow or a shot hits 1/2 of the time. A hit is an ordinary wound 1/3 of the time
and a critical one 1/6, which take the target out 1/3 and 2/3 of the time.
"""

import pytest
from pack_files import write_pack

from wyrdlight import calculate, load_rulebook
from wyrdlight.calculators.bottle import cannot_lead
from wyrdlight.rulebook.format_1 import OLD_FACTS, OLD_ROLES, OLD_STATS

pytestmark = pytest.mark.slow

BLOW = "melee", {"weapon": "sword"}
SHOT = "shooting", {"weapon": "bow", "distance": 6}
CLIMB = "hazards", {"hazard": "climbing"}
PIT = "hazards", {"hazard": "pit"}
HIT, SAFE, OUT = "hit", "outcomes.unharmed", "outcomes.out_of_action"
DOWN, STUNNED, SPRUNG = "outcomes.knocked_down", "outcomes.stunned", "effects.sprung"
ENTRIES = """
hazards:
  - id: pit
    name: Pit
    summary: A trap.
    procedure: trap
    dice: D6
    rows:
      - {roll: 1, name: Out, outcome: out_of_action}
      - {roll: 2, name: Down, outcome: knocked_down}
      - {roll: 3-6, name: Stunned, outcome: stunned}
    effects: [{change: trigger, set: 3}]
tables:
  - id: flat
    name: Flat chart
    summary: Everything wounds on 6.
    chart: {rows: Strength, columns: Toughness, cells: [[6, 6], [6, 6]]}
"""


def given(question, **more):
    return question[0], question[1] | more


# Only a 6 wounds this target, so there are no critical hits: 1/12 of blows wound.
TOUGH = given(BLOW, toughness=5)
PARRIED = given(BLOW, target_weapon="sword")
TWICE = "{change: checks, set: 2}"

# Each name: what is written beside it, the question, and one part of the answer.
STATS = {
    "also-needs": (5, BLOW, HIT, "1/6"),
    "misfire-on": (2, SHOT, HIT, "1/3"),
    "stalls-on": (5, BLOW, SAFE, "5/6"),
    "dodge": (3, SHOT, SAFE, "11/12"),
    "critical-on": (5, BLOW, OUT, "5/36"),  # 1/2 × (1/6 × 1/3 + 1/3 × 2/3)
    "critical-confirm": (4, BLOW, OUT, "7/72"),  # 1/2 × (5/12 × 1/3 + 1/12 × 2/3)
    "save-floor": (4, given(TOUGH, save=2), SAFE, "23/24"),
    "save-ceiling": (5, TOUGH, SAFE, "17/18"),
    "ward": (3, TOUGH, SAFE, "35/36"),
    "helmet-save": (2, given(TOUGH, helmet=True), STUNNED, "1/216"),
    "test-fails-on": (3, CLIMB, "effects.falls", "2/3"),
}
FACTS = {
    "initiative-test-first": ("", given(SHOT, initiative=2), HIT, "1/6"),
    "strength-test-first": ("", given(SHOT, strength=4), HIT, "1/3"),
    "pinning": ("", given(BLOW, strength=4), "effects.pinned", "1/3"),
    "reroll-misses": ("", BLOW, HIT, "3/4"),
    "parry-reroll": ("", PARRIED, SAFE, "355/432"),  # (16 + 25 + 36) / 216 land
    "parry-forces-reroll": ("", BLOW, SAFE, "7/8"),
    "unparryable": ("", PARRIED, SAFE, "3/4"),
    "harmless": ("", BLOW, SAFE, "1"),
    "auto-wound": ("", BLOW, OUT, "1/6"),
    "wound-test": ("", given(BLOW, toughness=4), OUT, "1/18"),
    "no-criticals": ("", BLOW, OUT, "1/12"),
    "critical-each-shot": ("", given(SHOT, skills=["quick-shot"]), OUT, "17/81"),  # 1 - (8/9)²
    "breaks": ("", BLOW, "effects.weapon_broken", "1/12"),
    "no-save": ("", given(BLOW, save=2), SAFE, "3/4"),
    "ward-before-doubling": ("{change: ward, set: 4}", BLOW, SAFE, "7/8"),
    "finishes": ("", given(BLOW, wounds=3), OUT, "1/4"),
    "no-injury-roll": ("", given(BLOW, wounds=2), OUT, "1/12"),
    "no-stun": ("", TOUGH, DOWN, "1/18"),
    "ignores-knock-down": ("", TOUGH, "outcomes.wounded", "1/36"),
    # Each of two rolls is down 1/2, stunned 1/6: (2/3)² - (1/2)² = 7/36, after 1/4 of blows.
    "helmet-each-roll": (
        "{change: damage, set: 2}, {grant: no-criticals}",
        *(given(BLOW, helmet=True), STUNNED, "7/144"),
    ),
    "auto-pass": ("", ("psychology", {}), "pass", "1"),
    "strictly-under": ("", CLIMB, "effects.falls", "2/3"),
    "reroll-trigger": ("", PIT, SPRUNG, "1/4"),
    "ignores-first": (TWICE, PIT, SPRUNG, "1/4"),
    "one-trap": (TWICE, PIT, OUT, "1/8"),
    "lowest-reads-first-row": ("{change: table-roll, add: 2}", PIT, OUT, "1/12"),
    "swap-injuries": ("", PIT, DOWN, "1/3"),
    "routs-group": (
        "{change: hits, at_most: 1}",
        *(("hazards", {"hazard": "fall"}), "effects.group_flees", "1/6"),
    ),
}
LEADERS = ("knocked-down", "stunned", "fleeing")
CASES = {
    **{name: (f"{{change: {name}, set: {n}}}", *rest) for name, (n, *rest) in STATS.items()},
    **{name: (f"{{grant: {name}}}, {more}", *rest) for name, (more, *rest) in FACTS.items()},
    "trigger": ("{change: trigger, at_most: 1}", PIT, SPRUNG, "1/6"),
    "wound-chart": ("{use: wound-chart, entry: flat}", BLOW, SAFE, "11/12"),
}


def with_rule(folder, effects):
    rule = f"rules:\n  - {{id: old, name: Old, summary: Old., effects: [{effects}]}}\n"
    return load_rulebook(write_pack(folder, ENTRIES + rule))


def part_of(rulebook, question, path):
    found = calculate(*question, rules=["club"], rulebook=rulebook)["answer"]
    for key in path.split("."):
        found = found[key]
    return found


@pytest.mark.parametrize("name", CASES)
def test_an_old_name_keeps_its_meaning(tmp_path, name):
    effects, question, path, expected = CASES[name]
    assert part_of(with_rule(tmp_path, effects), question, path) == expected


@pytest.mark.parametrize("state", LEADERS)
def test_an_old_name_stops_a_leader_leading(tmp_path, state):
    rules = with_rule(tmp_path, f"{{grant: {state}-cannot-lead}}").choose(["club"])
    assert set(cannot_lead(rules)) == {"stunned", state}


def test_a_ceiling_on_saves_is_no_worse_for_the_armoured(tmp_path):
    """The first release left a 6+ save as it was, though it gave the unarmoured 5+."""
    rulebook = with_rule(tmp_path, CASES["save-ceiling"][0])
    assert part_of(rulebook, given(TOUGH, save=6), SAFE) == "17/18"


def test_every_old_name_has_a_case():
    tested = {*CASES, *(f"{state}-cannot-lead" for state in LEADERS)}
    assert tested == {*OLD_STATS, *OLD_FACTS, *OLD_ROLES}
