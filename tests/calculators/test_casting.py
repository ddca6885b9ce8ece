"""What the casting calculator asks for, and what it says that it leaves out."""

import pytest

from wyrdlight.answers import calculate, describe
from wyrdlight.site.pages.presets import presets_of

VARYING = {"difficulty", "distance", "bs", "toughness", "target-leadership"}


@pytest.mark.parametrize(
    ("spell", "asked"),
    [
        (None, {"difficulty"}),
        ("healing-hand", set()),
        ("zzap", {"distance", "toughness"}),
        ("silver-arrows-of-arha", {"distance", "bs", "toughness"}),
        ("eye-of-the-warp", {"toughness", "target-leadership"}),
    ],
)
def test_the_form_asks_only_what_the_spell_needs(rulebook, spell, asked):
    fields = describe(rulebook, "cast", {"spell": spell})["fields"]
    assert {field["name"] for field in fields} & VARYING == asked


def test_a_given_difficulty_wins_and_the_answer_says_so(rulebook):
    answer = calculate(rulebook, "cast", {"spell": "Healing Hand", "difficulty": 10})
    assert answer["answer"] == {"allowed": True, "target": 10, "pass": "1/6"}
    assert [line["rule"] for line in answer["not_calculated"]] == ["core/healing-hand"]


def test_a_spell_with_no_difficulty_needs_no_roll(rulebook):
    answer = calculate(rulebook, "cast", {"spell": "spell-of-awakening"})["answer"]
    assert answer == {"allowed": True, "target": None, "pass": "1"}


def test_a_casters_fighting_skills_do_not_help_its_spell(rulebook):
    given = {"spell": "fires-of-uzhul", "save": 4, "skills": "perfect-killer,strike-to-injure"}
    # Cast, wounded on 3+, not saved on 5+, and a 5 or 6: 7/12 * 2/3 * 2/3 * 1/3.
    assert calculate(rulebook, "cast", given)["answer"]["outcomes"]["out_of_action"] == "7/81"


def test_a_spells_page_opens_on_that_spell(rulebook):
    for spell in rulebook.choose([]).of_type("spell"):
        assert presets_of(rulebook, spell) == {"cast": {"spell": spell["slug"]}}
