"""Spells, against a model of the same rules that shares nothing with the core."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from icepool import Die, d, d6

from wyrdlight import load_rulebook
from wyrdlight.answers import calculate

ENDS = ("unharmed", "wounded", "knocked_down", "stunned", "out_of_action")
ONE = Die([1])
# Difficulty, hits, Strength, and whether armour saves.
SPELLS = {
    "fires-of-uzhul": (7, ONE, 4, True),
    "silver-arrows-of-arha": (7, d6 + 2, 3, True),
    "soulfire": (9, ONE, 3, False),
    "dark-blood": (8, d(3), 5, True),
    "word-of-pain": (7, ONE, 3, False),
    "warpfire": (8, d(3), 4, True),
    "gnawdoom": (7, 2 @ d6, 1, True),
    "zzap": (9, d(3), 4, False),
    "fire-of-gork": (8, 2 @ d(3), 3, True),
    "earthshudder": (9, ONE, 3, True),
    "summon-squirrels": (7, 2 @ d6, 1, False),
    "pestilence": (10, ONE, 3, False),
}
PRAYERS = {"soulfire", "earthshudder", "summon-squirrels"}
NO = Die([False])


def wounding(strength, toughness):
    gap = toughness - strength
    return NO if gap > 3 else d6 >= min(max(4 + gap, 2), 6)


def ends(given):
    spell = given["spell"]
    difficulty, hits, strength, armour = SPELLS[spell]
    is_spell = spell not in PRAYERS
    cast = 2 @ d6 + (is_spell and "sorcery" in given["skills"]) >= difficulty - given["relearnt"]
    resisted = d6 >= 5 if is_spell and given["target-equipment"] else NO
    hit = d6 >= max(7 - given["bs"], 2) if spell == "silver-arrows-of-arha" else ~NO
    saved = d6 >= given["save"] + max(strength - 3, 0) if armour and given["save"] else NO
    warded = d6 == 6 if given["target-equipment"] else NO
    wounds = hits @ (hit & wounding(strength, given["toughness"]) & ~saved & ~warded)

    def injured(count):
        rolls = count - given["wounds"] + 1
        return min(count, 1) if rolls < 1 else (d(3) + 1).highest(rolls)

    worst = (cast & ~resisted).if_else(wounds.map(injured), 0)
    if given["helmet"]:
        worst = worst.map({3: Die([2, 3])})
    return {name: worst.probability(index) for index, name in enumerate(ENDS)}


@pytest.mark.parametrize("spell", SPELLS)
def test_a_spell_agrees_from_casting_to_injury(rulebook, spell):
    draw = Random(spell)
    for _ in range(6):
        given = {
            "spell": spell,
            "skills": ["sorcery"] * draw.randint(0, 1),
            "relearnt": draw.randint(0, 2),
            "bs": draw.randint(1, 6),
            "toughness": draw.randint(2, 5),
            "wounds": draw.randint(1, 3),
            "save": draw.choice([None, 3, 5, 6]),
            "helmet": draw.random() < 0.5,
            "target-equipment": ["enchanted-skins"] * draw.randint(0, 1),
        }
        found = calculate(rulebook, "cast", given, [], alternatives=False)["answer"]["outcomes"]
        assert {name: Fraction(chance) for name, chance in found.items()} == ends(given), given


REROLLS = """
skills:
  - {id: whole, name: Whole, summary: Both dice., effects: [{roll: cast, reroll: failed}]}
  - {id: single, name: Single, summary: One die., effects: [{roll: cast, reroll: one}]}
  - {id: earned, name: Earned, summary: By a roll., effects: [{change: recast-on, set: 4}]}
"""


def test_a_caster_takes_its_best_reroll(tmp_path):
    (tmp_path / "pack.yaml").write_text("{format: 2, id: club, title: Club, summary: Rerolls.}")
    (tmp_path / "rules.yaml").write_text(REROLLS)
    rulebook = load_rulebook(tmp_path)
    for needs, whole, single, earned in product((5, 8, 11), *[(False, True)] * 3):
        afresh = 2 @ d6 >= needs

        def after(a, b, needs=needs, afresh=afresh, held=(whole, single, earned)):
            if a + b >= needs:
                return True
            mended = max(a, b) + d6 >= needs if held[1] else NO
            best = max(afresh, mended, key=lambda die: die.probability(True))
            return best if held[0] else (d6 >= 4).if_else(best, mended) if held[2] else mended

        expected = d6.map(lambda a: d6.map(lambda b: after(a, b))).probability(True)
        skills = ["whole"] * whole + ["single"] * single + ["earned"] * earned
        answer = calculate(rulebook, "cast", {"difficulty": needs, "skills": skills}, ["club"])
        assert Fraction(answer["answer"]["pass"]) == expected, (needs, skills)
