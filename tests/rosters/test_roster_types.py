"""A type, read with its warband, decides race, rank and innate rules. Totals are kept."""

import json

import pytest
from roster_samples import HEADER, SAMPLES, STATS, named, warned

from wyrdlight.warband.importers import read_roster
from wyrdlight.warband.warrior import from_roster

SLAYER, RAT, VERMINKIN = "3,4,3,3,4,1,2,1,9", "6,2,0,3,3,1,4,1,4", "5,3,3,3,3,1,4,1,5"


def one(rulebook, faction, kind, stats=STATS, rules="", **options):
    text = f"Faction: {faction}\n{HEADER},Type,Rules\nAnn,{stats},{kind},{rules}"
    return read_roster(rulebook, text, **options)["models"][0]


@pytest.mark.parametrize(
    ("faction", "kind", "stats", "race", "official"),
    [
        ("Cult of the Possessed", "Brethren", STATS, "cultist", "brethren"),
        ("Carnival of Chaos", "Brethren", STATS, "human", "carnival-brethren"),
        ("Dwarfs", "Troll Slayer", SLAYER, "dwarf", "dwarf-troll-slayer"),
        ("Skaven", "Verminkin", VERMINKIN, "skaven", "verminkin"),
        ("", "Verminkin", VERMINKIN, "skaven", "verminkin"),
        ("Mercenaries (Reikland)", "Marksmen", STATS, "mercenary", "reikland-marksman"),
        ("Witch Hunters", "Flagelant", STATS, "witch-hunter", "flagellant"),
        ("Dark Elves", "Dark Elf Corsair", STATS, "dark-elf", None),
        ("Norse Explorer", "Marauder", STATS, "human", None),
        ("Marauders of Chaos", "Marauder", STATS, "chaos-marauder", None),
        ("Dwarf Rangers", "Dwarf Longbeards", STATS, "dwarf", None),
        ("Black Orcs", "Orc Boyz", STATS, "orc", None),
        ("Dark Elves", "Fellblade", STATS, "dark-elf", None),
        ("Pit Fighters", "Pit Fighter", "4,4,3,4,4,1,4,2,7", "human", None),
        ("Swamp Folk", "Troll", STATS, "troll", None),
    ],
)
def test_type_and_warband_decide(rulebook, faction, kind, stats, race, official):
    model = one(rulebook, faction, kind, stats)
    assert (model["race"], model["unknown"]) == (f"core/{race}", [])
    assert model["official"] == (official and f"core/{official}")


def test_a_slayer_among_cultists_is_still_a_dwarf(rulebook):
    assert one(rulebook, "Possessed", "Troll Slayer", SLAYER)["race"] == "core/dwarf"


@pytest.mark.parametrize(
    ("faction", "kind", "stats"),
    [
        ("Reiklanders", "Ogre Hunter", STATS),
        ("Dark Elves", "Champion", "5,5,4,3,3,1,6,1,8"),
        ("Dwarf Rangers", "Ogre Ranger", STATS),
        ("Undead", "Gravedigger", STATS),
        ("", "Vampire Hunter", STATS),
    ],
)
def test_a_word_in_a_name_is_only_offered(rulebook, faction, kind, stats):
    model = one(rulebook, faction, kind, stats)
    (unknown,) = model["unknown"]
    assert (model["race"], unknown["kind"], unknown["name"]) == (None, "race", kind)
    assert {rulebook.entries[each]["type"] for each in unknown["nearest"]} == {"race"}


@pytest.mark.parametrize(
    ("within", "entry", "race"),
    [
        ("Swamp Folk", "core/elf", "core/elf"),
        ("", "core/verminkin", "core/skaven"),
        ("Hill Folk", "core/elf", None),
    ],
)
def test_a_chosen_race_or_profile_holds_within_its_faction(rulebook, within, entry, race):
    meaning = {"is_race": True, "name": "Wader", "within": within, "entry": entry}
    assert one(rulebook, "Swamp Folk", "Wader", meanings=[meaning])["race"] == race


@pytest.mark.parametrize("listed", ["", "Perfect Killer"])
def test_a_profile_gives_its_rank_and_its_rules_once(rulebook, listed):
    warrior = from_roster(one(rulebook, "Skaven", "Assassin Adept", rules=listed))
    assert (warrior["rank"], warrior["official"]) == ("leader", "core/assassin-adept")
    assert [each["entry"] for each in warrior["skills"]] == ["core/perfect-killer"]


def test_a_short_word_is_a_rule_only_for_the_type_that_has_it(rulebook):
    wolf = one(rulebook, "Undead", "Dire Wolves", rules="Charge")
    assert wolf["ids"] == {"Charge": "core/pouncing-charge"}
    assert one(rulebook, "Undead", "Ghoul", rules="Charge")["ids"] == {}


@pytest.mark.parametrize(
    ("head", "rows"),
    [
        ("Name", ["Verminkin x4", "3 Giant Rats"]),
        ("Name", ["Verminkin (4)", "3x Giant Rats"]),
        ("Unit Name,#", ["Verminkin,4", "Giant Rats,3"]),
        ("Name,No.", ["Verminkin,4", "Giant Rats,3"]),
        ("Name", ["Verminkin"] * 4 + ["Giant Rats"] * 3),
        ("#,Name,Qty", ["1,Verminkin,4", "2,Giant Rats,3"]),
        ("No.,Name", ["1,Verminkin x4", "2,Giant Rats x3"]),
    ],
)
def test_counts_and_a_title_read_as_meant(rulebook, head, rows):
    lines = "\n".join(f"{row},{RAT if 'Rats' in row else VERMINKIN}" for row in rows)
    above = "Saved: 3 May\nThe Gnawers,,,\nGold: 12"
    text = f"{above}\n{head},{HEADER.removeprefix('Name,')}\n{lines}\nWyrdstone,2"
    roster = read_roster(rulebook, text)
    assert (roster["name"], roster["gold"], roster["wyrdstone"]) == ("The Gnawers", 12, 2)
    assert roster["official"] == "core/skaven-of-clan-eshin"
    assert [(model["name"], model["race"]) for model in roster["models"]] == [
        *((f"Verminkin {n}", "core/skaven") for n in (1, 2, 3, 4)),
        *((f"Giant Rats {n}", "core/giant-rat") for n in (1, 2, 3)),
    ]


@pytest.mark.parametrize(
    "sample", ["wardens.mordheim.yml", "wardens-screen.txt", "wardens-print.txt"]
)
def test_experience_and_treasury_are_kept(rulebook, sample):
    roster = read_roster(rulebook, SAMPLES[sample])
    assert sorted(model["experience"] for model in roster["models"]) == [0, 2, 2, 2, 8, 20]
    assert (roster["gold"], roster["wyrdstone"]) == (12, 1)
    # Six at 5, and 34 experience. The Scout's own rating is not known.
    assert (roster["rating"], roster["rating_is_complete"]) == (64, False)


def test_a_large_creature_rates_more_and_odd_experience_is_reported(rulebook):
    text = f"Faction: Skaven\n{HEADER},XP\nRat Ogre,{STATS},lots\nVerminkin x2,{VERMINKIN},3"
    roster = read_roster(rulebook, text)
    assert roster["rating"] == 20 + 2 * (5 + 3)
    assert warned(roster, "Rat Ogre", "lots")


def selection(name, *below, number=1, kind="upgrade", **more):
    return {"name": name, "number": number, "type": kind, "selections": below, **more}


def export(rulebook, *selections):
    force = {"catalogueName": "Undead (1a)", "selections": selections}
    return read_roster(rulebook, json.dumps({"roster": {"forces": [force]}}))


def test_battlescribe_beasts_counted_by_an_upgrade_and_the_stash(rulebook):
    pack = selection("Dire Wolves", number=4), selection("Experience", number=4)
    spare = selection("Variable Gold Cost", number=30), selection("Wyrdstone"), selection("Bow")
    roster = export(
        rulebook, selection("Dire Wolves", *pack, kind="unit"), selection("Stash", *spare)
    )
    assert [(m["equipment"], m["experience"]) for m in roster["models"]] == [([], 4)] * 4
    assert (roster["gold"], roster["wyrdstone"], roster["stash"]) == (30, 1, ["Bow"])


def test_battlescribe_material_below_its_weapon(rulebook):
    axe = selection("Axe", selection("Gromril Weapon"), profiles=[{"typeName": "H-t-h Weapon"}])
    roster = export(rulebook, selection("Dregs", axe, kind="model"))
    assert named(roster, "Dregs")["ids"] == {"Gromril Axe": "core/gromril-axe"}


def test_a_translated_export_is_read_by_its_ids(rulebook):
    stats = [
        {"name": "KG", "$text": "5", "typeId": "d5aca8ba-0204-b324-b976-c2b536e09924"},
        {"name": "W", "$text": "4", "typeId": "54f4796b-dedb-c296-8b1a-ff7f8043293a"},
    ]
    hero = selection(
        "Hauptmann",
        selection("+1 KG"),
        selection("1+ W"),
        kind="model",
        categories=[{"name": "Helden", "entryId": "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94"}],
        profiles=[{"typeId": "e1beaa44-e54d-dd6b-d1f2-446b333c9bb9", "characteristics": stats}],
    )
    (model,) = export(rulebook, hero)["models"]
    assert {stat: value for stat, value in model["profile"].items() if value} == {"WS": 5, "T": 4}
    assert (model["hero"], model["equipment"]) == (True, [])
