"""Whom the conditions of a grant are about."""

import pytest
from pack_files import write_pack

from wyrdlight.answers import calculate
from wyrdlight.packs import load_packs

RULES = """
traits:
  - id: hardy
    name: Hardy
    summary: Tougher.
    figures: {more: 1}
    effects:
      - {change: toughness, add: more, side: target}
  - id: slayer
    name: Slayer
    summary: Stronger against the hardy.
    figures: {more: 2}
    effects:
      - {change: attack-strength, add: more, when: "target-has:hardy"}
equipment:
  - id: ale
    name: Ale
    summary: Makes a Dwarf hardy.
    traits: [{id: hardy, when: "has:dwarf"}]
"""


@pytest.mark.parametrize(("pack_format", "dwarf"), [(2, "target-race"), (1, "race")])
def test_has_means_the_holder_but_in_format_1_the_attacker(tmp_path, pack_format, dwarf):
    rulebook = load_packs([write_pack(tmp_path, RULES, pack_format=pack_format)])

    def needs(side, **more):
        inputs = {"strength": 3, "toughness": 3, "target-equipment": "ale", side: "dwarf", **more}
        return calculate(rulebook, "melee", inputs, ["club"])["answer"]["wound_needs"]

    # Strength 3 wounds Toughness 3 on 4, and Toughness 4 on 5. Strength 5 wounds that on 3.
    assert needs(dwarf) == 5
    assert needs(dwarf, skills="slayer") == 3
    assert needs("race" if dwarf == "target-race" else "target-race", skills="slayer") == 4
