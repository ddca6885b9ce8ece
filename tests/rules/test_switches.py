"""The common house rules, where they meet other rules, and what their tick boxes say."""

import pytest

from wyrdlight.answers import calculate
from wyrdlight.book.changes import changes
from wyrdlight.packs import load_packs
from wyrdlight.rulebook.brief import packs_in_brief
from wyrdlight.site.club import clubs_packs
from wyrdlight.site.pages.switches import switches


def out_of_action(calculator, switch, **given):
    inputs = {name.replace("_", "-"): value for name, value in given.items()}
    answer = calculate(load_packs(), calculator, inputs, [switch], alternatives=False)["answer"]
    return answer["outcomes"]["out_of_action"]


# A blade's critical takes a human out 16/27 of the time, and any other wound 1/3.
def test_a_separate_die_makes_even_a_needed_six_critical():
    assert out_of_action("melee", "rarer-criticals", toughness=5) == "61/1944"  # 1/12 × 61/162


def test_the_art_of_silent_death_lowers_the_separate_die():
    skilled = out_of_action("melee", "rarer-criticals", skills="art-of-silent-death")
    assert skilled == "17/162"  # 1/4 × (2/3 × 1/3 + 1/3 × 16/27)


@pytest.mark.parametrize(
    ("calculator", "switch", "given"),
    [
        ("hazards", "rarer-criticals", {"hazard": "fall"}),
        ("cast", "rarer-criticals", {"spell": "fires-of-uzhul"}),
        ("shooting", "rarer-criticals", {"weapon": "blowpipe", "distance": 3}),
        ("melee", "both-hands-penalty", {"off_hand": "shield"}),
        ("melee", "both-hands-penalty", {"weapon": "spear", "off_hand": "dagger"}),
        ("shooting", "better-shields", {"target_equipment": "shield"}),
        ("melee", "better-shields", {"target_weapon": "halberd", "target_equipment": "shield"}),
        ("hazards", "shields-always-save", {"hazard": "fall", "equipment": "shield"}),
    ],
)
def test_a_switch_leaves_other_cases_alone(calculator, switch, given):
    assert out_of_action(calculator, switch, **given) == out_of_action(calculator, "core", **given)


def test_a_tick_box_gives_the_odds_before_and_after():
    said = {each.id: each.effect for group in switches(load_packs()).values() for each in group}
    assert said["hardy-monsters"].endswith("33% → 14% dead.")  # 2/6, then 5/36
    assert said["plain-slings"].endswith("11% → 7.4% out of action.")  # 2/9 of 1/2, then of 1/3
    assert said["cheaper-armour"].startswith("Light armour: 20 gc → 10 gc.")


def test_a_rule_in_words_is_noted_on_what_it_amends():
    assert set(changes(load_packs(), ["harmless-falls"])) == {
        "core/fall",
        "core/climbing-and-leaping",
    }


def test_several_house_rules_are_counted_where_there_is_no_room_to_name_them(rulebook):
    ticked = ["miscasts", "cheaper-armour", "spears-first"]
    assert packs_in_brief(rulebook, ["core", *ticked, "psychology"]) == "Psychology + 3 house rules"
    assert packs_in_brief(rulebook, ["core", "miscasts"]) == "Miscasts"
    assert packs_in_brief(rulebook, ["core"]) == "Base game"


def test_a_clubs_pack_keeps_an_id_that_a_switch_also_has(tmp_path):
    manifest = "format: 1\nid: better-shields\ntitle: Ours\nsummary: From before the switches.\n"
    (tmp_path / "pack.yaml").write_text(manifest)
    rulebook = load_packs([tmp_path])
    assert [pack["title"] for pack in clubs_packs(rulebook).values()] == ["Ours"]
    assert list(rulebook.packs)[-1] == "better-shields"
    assert "better-shields/bulwark" not in rulebook.entries
