"""Gear, skills and injuries are matched as players write them, and never to something idle."""

import pytest
from roster_samples import warned

from wyrdlight.warband.importers import handle, read_roster
from wyrdlight.warband.inputs import inputs_of
from wyrdlight.warband.warrior import from_roster


def text(**lists):
    lines = "".join(f"\n    {label}: {names}" for label, names in lists.items())
    stats = "M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7"
    return (
        f"warband: Eels (Marienburgers)\nheros:\n  - hero: Ann (Captain)\n    stats: {stats}{lines}"
    )


def held(roster):
    warrior = from_roster(roster["models"][0])
    return [i["entry"].removeprefix("core/") for i in warrior["equipment"] + warrior["skills"]]


@pytest.mark.parametrize(
    ("label", "written", "meant"),
    [
        ("weapons", "Gromril Hammer", "gromril-club"),
        ("weapons", "Sword (Ithilmar)", "ithilmar-sword"),
        ("weapons", "2x Gromril Axes", "gromril-axe gromril-axe"),
        ("weapons", "Brace of Duelling Pistols", "duelling-pistol duelling-pistol"),
        ("weapons", "Pistol (brace)", "pistol pistol"),
        ("weapons", "Two Axes", "axe axe"),
        ("weapons", "Dagger (2)", "dagger dagger"),
        ("weapons", "Pair of Fighting Claws", "fighting-claws"),
        ("weapons", "Sword & Shield", "sword shield"),
        ("weapons", "Axe and brace of pistols", "axe pistol pistol"),
        ("weapons", "Throwing Knives/Stars", "throwing-knives"),
        ("weapons", "2H Sword", "double-handed-weapon"),
        ("weapons", "Ball & Chain", "ball-and-chain"),
        ("injuries", "Chest Wound -1T", "chest-wound"),
        ("injuries", "Hand Injury (-1 WS)", "hand-injury"),
        ("weapons", "Knives", "dagger"),
        ("weapons", "Dagger (free)", "dagger"),
        ("weapons", "Double-handed weapon (Axe)", "double-handed-weapon"),
        ("weapons", "Sword (Dark Venom)", "sword dark-venom"),
        ("armour", "Rope & Hook", "rope-and-hook"),
        ("rules", "Wizard (Fireball)", "fires-of-uzhul wizard"),
        ("rules", "Wizard (Lifestealer, Spell of Doom)", "lifestealer spell-of-doom wizard"),
        ("rules", "3 Dark Blood", "dark-blood"),
        ("rules", "Mutation: Great Claw", "great-claw"),
        ("rules", "Scaly Skin (5+)", "saurus-scales"),
        ("rules", "Immune to Psychology (Fear)", "immune-to-psychology"),
        ("rules", "Immune to Fear and Poison", "immune-to-fear immune-to-poison"),
        ("rules", "Poisoned attack", "poisoned-attack"),
        ("rules", "Berserkers", "subject-to-frenzy"),
        ("weapons", "Dark Steel Dagger", "blacksteel-dagger"),
        ("rules", "Hates Elves", "subject-to-hatred"),
        ("rules", "Hate Orcs and Goblins", "hates-greenskins"),
        ("rules", "Hobbled (-1M)", "leg-wound"),
        ("injuries", "Hobbled (-1M)", "leg-wound"),
        ("injuries", "Madness (Frenzy)", "subject-to-frenzy"),
    ],
)
def test_a_composed_name_reaches_the_warrior(rulebook, label, written, meant):
    roster = read_roster(rulebook, text(**{label: written}))
    assert held(roster) == meant.split()
    assert (roster["models"][0]["unknown"], roster["warnings"]) == ([], [])


@pytest.mark.parametrize(
    ("label", "written", "meant"),
    [
        ("weapons", "Swrod", "sword"),
        ("weapons", "Hallberd", "halberd"),
        ("weapons", "Gromil Axe", "gromril-axe"),
        ("weapons", "Old Biter (Sword)", "sword"),
        ("weapons", "Sword (+1 S)", "sword"),
        ("rules", "Resiliant", "resilient"),
    ],
)
def test_a_reading_that_is_not_certain_is_reported(rulebook, label, written, meant):
    roster = read_roster(rulebook, text(**{label: written}))
    assert held(roster) == [meant]
    assert warned(roster, written, "is read as")


@pytest.mark.parametrize(
    ("label", "written"),
    [
        *(("weapons", name) for name in ("Sting", "Rusty Sword", "Sword or Axe", "Armour")),
        *(("rules", name) for name in ("Charge", "Armour", "Parry", "Cover", "Hunger")),
        *(
            ("rules", name)
            for name in ("Hammer and Anvil", "Scorn (Fear)", "Mutation: Eye", "Immune to Fire")
        ),
        ("injuries", "Bad Knee"),
    ],
)
def test_what_is_idle_or_only_alike_stays_unknown_in_the_odds_too(rulebook, label, written):
    (model,) = read_roster(rulebook, text(**{label: written}))["models"]
    assert ([each["name"] for each in model["unknown"]], model["ids"]) == ([written], {})
    assert inputs_of(rulebook.choose([]), from_roster(model), "melee")["unknown"] == written


def test_gear_of_a_pack_that_is_off_is_unknown_until_it_is_on(rulebook):
    off = read_roster(rulebook, text(weapons="Hand weapon"))
    assert off["models"][0]["unknown"][0]["name"] == "Hand weapon"
    assert warned(off, "Hand weapon", "Brimstone and Iron")
    on = read_roster(rulebook, text(weapons="Hand weapon"), rules=["brimstone-and-iron"])
    assert on["models"][0]["unknown"] == []


def test_a_material_and_a_count_reach_the_calculator(rulebook):
    (model,) = read_roster(rulebook, text(weapons="Gromil Hammer, Brace of Pistols"))["models"]
    inputs = inputs_of(rulebook.choose([]), from_roster(model), "melee")
    assert inputs["owns"] == ("gromril-club", "pistol", "pistol")


def test_the_nearest_is_offered_and_the_choice_is_remembered(rulebook):
    request = {"text": text(weapons="Rusty Sword")}
    (unknown,) = handle(rulebook, request)["models"][0]["unknown"]
    assert unknown["nearest"][0] == "core/sword"
    assert len(unknown["nearest"]) <= 3
    meaning = {"is_race": False, "name": "rusty sword", "within": "", "entry": "core/gromril-axe"}
    assert held(handle(rulebook, {**request, "meanings": [meaning]})) == ["gromril-axe"]
