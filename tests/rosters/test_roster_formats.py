"""Each format gives the same warband, and each one's oddities are read."""

import json

import pytest
from roster_refusals import FOREIGN
from roster_samples import PRINT, ROS, SAMPLES, SCREEN, YAML, edited, named, warned, zipped

from wyrdlight.warband.importers import RosterError, read_roster

LAMPLIGHTER = ([4, 3, 3, 3, 3, 1, 3, 1, 7], ["Spear", "Dagger"])
WARDENS = {
    "Old Brann": ([4, 4, 3, 3, 3, 1, 3, 1, 9], ["Axe", "Axe"]),
    "Käthe Vogel": ([4, 4, 5, 3, 3, 2, 4, 1, 8], ["Sword", "Moon Sickle", "Heavy Armour"]),
    "Tolliver": ([5, 2, 4, 2, 2, 1, 6, 1, 10], ["Bow"]),
    "Lamplighters 1": LAMPLIGHTER,
    "Lamplighters 2": LAMPLIGHTER,
    "Lamplighters 3": LAMPLIGHTER,
}


def marked(roster, mark):
    return [model["name"] for model in roster["models"] if model[mark]]


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_format_gives_the_same_warband(rulebook, sample):
    roster = read_roster(rulebook, SAMPLES[sample].encode())
    assert roster["name"] == ("Warband" if sample.endswith(".csv") else "Süd Gate Wardens")
    assert len(roster["models"]) == 6
    for name, (stats, equipment) in WARDENS.items():
        model = named(roster, name)
        assert model["profile"] == dict(
            zip(["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"], stats, strict=True)
        )
        assert model["equipment"] == equipment
    assert marked(roster, "leader") == ["Käthe Vogel"]
    assert marked(roster, "hero") == ["Old Brann", "Käthe Vogel"]
    assert marked(roster, "hired_sword") == ["Tolliver"]
    assert marked(roster, "skills") == ["Old Brann"]
    brann, captain = named(roster, "Old Brann"), named(roster, "Käthe Vogel")
    assert (brann["skills"], brann["rules"], brann["save"]) == (
        ["Step Aside"],
        ["Pack Leader"],
        None,
    )
    assert brann["ids"] == {
        "Axe": "core/axe",
        "Step Aside": "core/step-aside",
        "Pack Leader": "core/pack-leader",
    }
    assert (brann["group"], named(roster, "Lamplighters 2")["group"]) == (
        "",
        "" if sample == "wardens-a.json" else "Lamplighters",
    )
    assert captain["save"] == 5
    assert captain["unknown"] == [{"kind": "equipment", "name": "Moon Sickle"}]
    assert roster["warnings"] == []


def test_an_unmarked_leader_of_no_known_type_is_asked_for(rulebook):
    roster = read_roster(rulebook, edited(SCREEN, "CAPTAIN", "WARDEN"))
    assert warned(roster, "No model", "leader")


def test_two_leaders_are_both_named(rulebook):
    roster = read_roster(rulebook, edited(YAML, "Pack Leader", "leader"))
    assert warned(roster, "Old Brann", "Käthe Vogel", "Choose one")


@pytest.mark.parametrize(
    ("heading", "names", "kind"),
    [
        ("Rats(2x Giant Rat)[0XP]", ["Rats 1", "Rats 2"], "Giant Rat"),
        ("Rats, Damp {30GC} (1 Rat) [0 xp]", ["Rats, Damp"], "Rat"),
        ("Rats (the wet ones) (1 Rat (Giant)) [0XP]", ["Rats (the wet ones)"], "Rat (Giant)"),
        ("Nest #2 (2 Rat) [0XP] # paint these", ["Nest #2 1", "Nest #2 2"], "Rat"),
        ("'Ard Rats (1 Rat) [0XP]", ["'Ard Rats"], "Rat"),
        ('"Mad" Rats: the last (1 Rat) [0XP]', ['"Mad" Rats: the last'], "Rat"),
        ('"Rats (1 Rat) [0XP]"', ["Rats"], "Rat"),
    ],
)
def test_toolheim_headings(rulebook, heading, names, kind):
    models = read_roster(rulebook, edited(YAML, "Lamplighters (3 Warrior) [2XP]", heading))[
        "models"
    ]
    assert [(model["name"], model["type"]) for model in models[3:]] == [(n, kind) for n in names]


@pytest.mark.parametrize(
    "rules",
    [
        "Mutation: Long Neck, Hump (+1S, -1I), Leader",
        "Mutation: Long Neck,\n      Hump (+1S, -1I), Leader # since game 2",
        "\n      - Mutation: Long Neck\n      - Hump (+1S, -1I)\n      - Leader",
        '["Mutation: Long Neck", "Hump (+1S, -1I)", Leader]',
        "|\n      Mutation: Long Neck\n      Hump (+1S, -1I)\n      Leader",
    ],
)
def test_toolheim_rules_with_unquoted_colons(rulebook, rules):
    roster = read_roster(rulebook, edited(YAML, "rules: Leader", f"rules: {rules}"))
    captain = named(roster, "Käthe Vogel")
    assert captain["leader"]
    assert captain["rules"] == ["Mutation: Long Neck", "Hump (+1S, -1I)"]


def test_toolheim_odd_stats_and_mounts(rulebook):
    odd = "m2d6, ws3 bs-, S3(4), T3, W1, I3, Ld77, Sv+1\n    mount: true"
    roster = read_roster(rulebook, edited(YAML, "M4, WS4, BS3, S3, T3, W1, I3, A1, Ld9, Sv-", odd))
    mount = named(roster, "Old Brann")
    assert list(mount["profile"].values()) == ["2D6", 3, "-", 3, 3, 1, 3, None, 77]
    assert (mount["save"], mount["counts_as"], mount["hero"]) == (None, 0, False)
    for oddity in ("S 3(4)", "no A", "Ld 77", "+1"):
        assert warned(roster, "Old Brann", oddity)


def test_toolheim_aliases_and_merges_within_reason(rulebook):
    text = "heros:\n- &one\n  hero: Ann (Youngblood)\n  stats: M4, Ld6\n- <<: *one\n  hero: Bea"
    assert named(read_roster(rulebook, text), "Bea")["profile"]["Ld"] == 6


def test_toolheim_warrior_whose_first_line_lost_its_indent(rulebook):
    slipped = edited(YAML, "  - hero: Käthe", "- hero: Käthe")
    assert read_roster(rulebook, slipped) == read_roster(rulebook, SAMPLES[YAML])


def test_toolheim_warriors_under_a_misspelt_heading_are_reported(rulebook):
    assert warned(read_roster(rulebook, edited(YAML, "henchmen:", "henchman:")), "henchman")


def test_an_empty_group_is_reported(rulebook):
    roster = read_roster(rulebook, edited(YAML, "(3 Warrior)", "(0 Warrior)"))
    assert len(roster["models"]) == 3
    assert warned(roster, "Lamplighters", "0 models")


def test_labernator_keeps_namesakes_and_checks_the_bodycount(rulebook):
    data = json.loads(SAMPLES["wardens-a.json"])
    data["units"].append({**data["units"][0]})
    data["units"][0]["stats"]["attacks"] = "1(+1*)"
    roster = read_roster(rulebook, json.dumps(data))
    twins = [model for model in roster["models"] if model["name"] == "Old Brann"]
    assert [twin["profile"]["A"] for twin in twins] == [1, 1]
    assert warned(roster, "bodycount is 6", "7 models")


def test_relic_lists(rulebook):
    roster = read_roster(rulebook, edited(PRINT, "Axe · Axe", "Club, Mace or Hammer"))
    brann = named(roster, "Old Brann")
    assert (brann["equipment"], brann["injuries"]) == (["Club, Mace or Hammer"], ["Bad Knee"])
    assert brann["ids"]["Club, Mace or Hammer"] == rulebook.choose([]).find("weapon", "mace")["id"]


def test_relic_unnamed_group_and_empty_section(rulebook):
    text = edited(SCREEN, "Lamplighters", "Group 2 — Ghoul").partition("Tolliver")[0]
    last = read_roster(rulebook, text + "No one has been hired.")["models"][-1]
    assert (last["name"], last["type"]) == ("Group 2 — Ghoul 3", "Ghoul")
    assert last["equipment"] == ["Spear", "Dagger"]


def test_a_rosz_is_its_ros(rulebook):
    data = zipped({"a.ros": SAMPLES[ROS], "__MACOSX/._a.ros": "x"})
    assert read_roster(rulebook, data) == read_roster(rulebook, SAMPLES[ROS])


def new_recruit(change):
    data = json.loads(SAMPLES["wardens-new-recruit.json"])
    change(data["roster"]["forces"][0]["selections"])
    return json.dumps(data)


def test_battlescribe_unit_without_a_model_is_one_promoted_warrior(rulebook):
    text = new_recruit(lambda entries: entries[-1].update(selections=[{"name": "Promoted"}]))
    assert named(read_roster(rulebook, text), "Lamplighters")["hero"]


def test_battlescribe_mount_bought_as_kit_is_reported(rulebook):
    def buy_a_horse(entries):
        horse = {"name": "Horse", "type": "upgrade", "profiles": entries[-1]["profiles"]}
        entries[2]["selections"].append(horse)

    roster = read_roster(rulebook, new_recruit(buy_a_horse))
    assert named(roster, "Old Brann")["profile"]["Ld"] == 9
    assert warned(roster, "Old Brann", "Horse")


@pytest.mark.parametrize(
    ("data", "cause"),
    FOREIGN,
    ids=lambda value: value if isinstance(value, str) and len(value) < 35 else "file",
)
def test_a_foreign_or_ambiguous_file_is_refused_with_its_cause(rulebook, data, cause):
    with pytest.raises(RosterError, match=f"^mine.txt: .*{cause}"):
        read_roster(rulebook, data, "mine.txt")
