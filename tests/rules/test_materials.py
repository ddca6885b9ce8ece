"""A weapon's id may start with a material, and rankings keep to the usual weapons."""

import pytest
from packs.pack_files import write_pack

from wyrdlight.answers import calculate
from wyrdlight.answers.asking import ask
from wyrdlight.answers.describing import described_fields
from wyrdlight.calculators import CALCULATORS
from wyrdlight.errors import InputError
from wyrdlight.packs import PackError, load_packs
from wyrdlight.warband.warrior import entries, from_profile


@pytest.mark.parametrize(
    ("typed", "slug", "name", "price", "rarity"),
    [
        ("gromril-axe", "gromril-axe", "Gromril axe", 20, 11),
        ("core/ithilmar-sword", "ithilmar-sword", "Ithilmar sword", 30, 9),
        ("Gromril Hammer", "gromril-club", "Gromril club, mace or hammer", 12, 11),
        ("Dark Elf dagger", "blacksteel-dagger", "Blacksteel dagger", 22, 9),
        ("ithilmar katana", "ithilmar-dragon-sword", "Ithilmar dragon sword", 60, 10),
    ],
)
def test_a_composed_weapon_has_its_name_price_and_rarity(
    rulebook, typed, slug, name, price, rarity
):
    rules = rulebook.choose([])
    weapon = rules.find("weapon", typed)
    figures = weapon["figures"]
    assert (weapon["slug"], weapon["name"]) == (slug, name)
    assert (figures["price"], figures["rarity"]) == (price, rarity)
    assert weapon is rules.find("weapon", name)
    assert any(each is weapon for each in rules.composed_weapons())


@pytest.mark.parametrize("name", ["gromril", "gromril-pistol", "gromril-ithilmar-axe", "tin-axe"])
def test_only_one_material_and_a_close_combat_weapon_compose(rulebook, name):
    with pytest.raises(InputError, match="with or without a material first"):
        calculate(rulebook, "melee", {"weapon": name})


def test_a_material_stays_with_its_own_hand(rulebook):
    inputs = {"weapon": "axe", "off-hand": "Gromril Axe", "save": 4}
    hands = calculate(rulebook, "melee", inputs)["answer"]["hands"]
    assert [(h["weapon"], h["save_needs"]) for h in hands] == [("axe", 5), ("gromril-axe", 6)]


def test_a_clubs_own_weapon_takes_a_material(tmp_path):
    gaff = "weapons:\n  - {id: gaff, name: Gaff, summary: A hook., kind: melee, strength: user+1}\n"
    rulebook = load_packs([write_pack(tmp_path, files={"gaff.yaml": gaff}, pack_format=2)])
    answer = calculate(rulebook, "melee", {"weapon": "gromril-gaff", "save": 4}, ["club"])["answer"]
    assert answer["save_needs"] == 6


def _smith(tmp_path, gear):
    text = (
        f"profiles:\n  - {{id: smith, name: Smith, summary: A smith., profile: {{S: 3}}, {gear}}}\n"
    )
    return load_packs([write_pack(tmp_path, files={"smith.yaml": text}, pack_format=2)])


def test_a_profile_comes_with_a_weapon_in_its_material(tmp_path):
    rulebook = _smith(tmp_path, "equipment: [gromril-axe, axe, gromril-armour]")
    answer = calculate(rulebook, "melee", {"profile": "smith", "save": 4}, ["club"])["answer"]
    hands = [(hand["weapon"], hand["save_needs"]) for hand in answer["hands"]]
    assert sorted(hands) == [("axe", 5), ("gromril-axe", 6)]
    rules = rulebook.choose(["club"])
    held = entries(rules, from_profile(rules, rules.find("profile", "smith"))["equipment"])
    assert [each["name"] for each in held] == ["Gromril axe", "Axe", "Gromril armour"]


@pytest.mark.parametrize("name", ["gromril", "gromril-pistol"])
def test_a_profiles_material_needs_a_close_combat_weapon(tmp_path, name):
    with pytest.raises(PackError, match=name):
        _smith(tmp_path, f"equipment: [{name}]")


def test_the_form_offers_a_composed_weapon_only_while_it_is_chosen(rulebook):
    def options(inputs):
        fields = described_fields(CALCULATORS["duel"], ask(rulebook, "duel", inputs, [], {}))
        return [
            o["id"] for field in fields if field["name"] == "a-weapon" for o in field["options"]
        ]

    assert set(options({"a-weapon": "Gromril Hammer"})) - set(options({})) == {"gromril-club"}


def test_a_ranking_says_that_it_leaves_specialist_weapons_out(rulebook):
    def ranked(inputs):
        answer = calculate(rulebook, "rank-melee", inputs)["answer"]
        says_so = any("specialist" in line for line in answer["leaves_out"])
        return {row["weapon"] for row in answer["ranking"]}, says_so

    usual, says_so = ranked({})
    assert says_so
    assert ranked({"weapon": "gromril-rapier"})[0] - usual == {"gromril-rapier"}
    every, says_so = ranked({"specialist-weapons": True})
    assert "steel-whip" in every - usual
    assert not says_so
