"""What a pack says happens, or ``check`` says where it does not and what to write.

Between equals a blow hits 1/2 of the time. A hit is an ordinary wound 1/3 of the time, and a
critical one 1/6. Against Toughness 5 there are no critical hits, and 1/12 of blows wound.
"""

import pytest
from command_line import run
from pack_files import write_pack

from wyrdlight import calculate, load_rulebook
from wyrdlight.packs import trials
from wyrdlight.packs.checking import check_packs

pytestmark = pytest.mark.slow

both_formats = pytest.mark.parametrize("version", [1, 2])


def entry(kind, *effects, more=""):
    """Its first effect is on line 6."""
    listed = "".join(f"      - {each}\n" for each in effects)
    return (
        f"{kind}:\n  - id: ours\n    name: Ours\n    summary: Ours.\n    effects:\n{listed}{more}"
    )


class Club:
    def __init__(self, parent, version, rules):
        self.folder = write_pack(parent, rules, pack_format=version)

    def ask(self, calculator="melee", **inputs):
        return calculate(calculator, inputs, rules=["club"], rulebook=load_rulebook(self.folder))

    def chance(self, outcome, calculator="melee", **inputs):
        return self.ask(calculator, **inputs)["answer"]["outcomes"][outcome]

    def warnings(self):
        return [str(each) for each in check_packs([self.folder]).warnings]

    def reports(self, line, *words, refused=False):
        result = run("check", self.folder)
        assert result.exit_code == 2 * refused
        for each in (f"rules.yaml:{line}: ", *words):
            assert each in result.output


def named(lines):
    return {line["rule"] for line in lines}


@pytest.mark.parametrize(
    ("version", "effect"),
    [(1, "{change: ward, set: 4, side: target}"), (2, "{roll: ward, needs: 4}")],
)
def test_a_ward_and_step_aside_are_both_taken(tmp_path, version, effect):
    club = Club(tmp_path, version, entry("skills", effect))
    # A wound gets past both 1/3 of the time. A critical hit's two then take the target out
    # 2/3 × 17/81 + 1/3 × 32/81 = 22/81, so it is 1/2 × (1/3 × 1/9 + 1/6 × 22/81).
    for skills in (["ours", "step-aside"], ["step-aside", "ours"]):
        assert club.chance("out_of_action", target_skills=skills) == "10/243"


@both_formats
@pytest.mark.parametrize(
    ("row", "save", "outcome", "expected"),
    [
        ("outcome: out_of_action", None, "out_of_action", "1/12"),
        ("outcome: out_of_action", 4, "out_of_action", "1/24"),
        ("outcome: stunned", None, "stunned", "1/12"),
        ("also: knocked_down", 4, "knocked_down", "1/12"),
    ],
)
def test_a_critical_row_has_its_result(tmp_path, version, row, save, outcome, expected):
    use = "{use: critical-table}" if version == 1 else "{roll: critical, table: ours}"
    rows = f"    dice: D6\n    rows: [{{roll: 1-6, name: Smash, {row}}}]\n"
    club = Club(tmp_path, version, entry("tables", use, more=rows))
    assert club.chance(outcome, wounds=3, save=save) == expected
    assert "club/ours" in named(club.ask(wounds=3)["trace"])


@both_formats
def test_a_rule_overrides_quick_shot(tmp_path, version):
    club = Club(tmp_path, version, entry("rules", "{change: usual-shots, set: 1}"))
    answer = club.ask("shooting", weapon="bow", distance=6, skills=["quick-shot"])
    assert answer["answer"]["shots"] == 1
    assert "core/quick-shot" in named(answer["not_applied"])
    club.reports(6, "Quick Shot", "fallback: true")


def test_a_fallback_gives_way_to_quick_shot(tmp_path):
    club = Club(tmp_path, 2, entry("rules", "{change: usual-shots, set: 3, fallback: true}"))
    answers = [club.ask("shooting", distance=6, skills=each) for each in ([], ["quick-shot"])]
    assert [each["answer"]["shots"] for each in answers] == [3, 2]
    assert club.warnings() == []


@both_formats
def test_a_rule_overrides_the_spear(tmp_path, version):
    club = Club(tmp_path, version, entry("rules", "{change: strike-order, set: 0}"))
    assert club.ask(weapon="spear", first_round=True)["answer"]["strike_order"] == 0
    club.reports(6, "Strikes first", "fallback: true")


@both_formats
@pytest.mark.parametrize("inputs", [{}, {"weapon": "club"}, {"target_race": "dwarf"}])
def test_a_clubs_injury_table_is_not_displaced(tmp_path, version, inputs):
    use = "{use: injury-table}" if version == 1 else "{roll: injury, table: ours}"
    rows = "    dice: D6\n    rows:\n      - {roll: 1-3, name: Down, outcome: knocked_down}\n"
    rows += "      - {roll: 4-6, name: Out, outcome: out_of_action}\n"
    club = Club(tmp_path, version, entry("tables", use, more=rows))
    assert club.chance("out_of_action", toughness=5, **inputs) == "1/24"
    if not inputs:
        club.reports(6, "Concussion", "Hard to kill", "fallback: true")


@both_formats
def test_adding_to_the_input_save_is_reported(tmp_path, version):
    club = Club(tmp_path, version, entry("rules", "{change: save, add: 1}"))
    club.reports(6, "makes the save worse", "{roll: armour, add: 1}", refused=version == 2)
    if version == 1:
        answer = club.ask(save=4)
        assert answer["answer"]["save_needs"] == 5
        assert "club/ours" in named(answer["trace"])


def test_the_advice_on_saves_betters_the_save(tmp_path):
    answer = Club(tmp_path, 2, entry("rules", "{roll: armour, add: 1}")).ask(save=4)
    assert answer["answer"]["save_needs"] == 3
    assert "club/ours" in named(answer["trace"])


@both_formats
def test_adding_to_the_input_parry_is_reported(tmp_path, version):
    club = Club(tmp_path, version, entry("rules", "{change: parry, add: target-ws}"))
    club.reports(6, "{roll: parry, add:", refused=version == 2)


@pytest.mark.parametrize(("version", "key"), [(1, "change"), (2, "roll")])
def test_adding_to_a_parry_gives_nobody_one(tmp_path, version, key):
    club = Club(tmp_path, version, entry("rules", f"{{{key}: parry, add: target-ws}}"))
    assert club.chance("unharmed") == "3/4"
    # At +3, a 4, 5 or 6 gets past 1, 2 or 3 of the parry's faces. Half of those 6 in 36 wound.
    assert club.chance("unharmed", target_weapon="sword") == "11/12"


@both_formats
def test_a_shorter_sling_fires_twice_within_half_its_range(tmp_path, version):
    patch = "patches:\n  - {entry: core/sling, figures: {range: 16}, why: Too good.}\n"
    club = Club(tmp_path, version, patch)
    assert club.ask("shooting", weapon="sling", distance=8, shots=2)["answer"]["shots"] == 2
    further = club.ask("shooting", weapon="sling", distance=9, shots=2)
    assert not further["answer"]["allowed"]
    assert "Only 1 shot" in further["summary"]


def test_a_charm_protects_only_its_holder(tmp_path):
    club = Club(tmp_path, 2, entry("equipment", "{roll: avoid, needs: 4, tries: 1}"))
    holders = ({}, {"equipment": ["ours"]}, {"target_equipment": ["ours"]})
    assert [club.chance("out_of_action", **each) for each in holders] == ["1/9", "1/9", "1/18"]
    assert club.warnings() == []


def test_a_charm_is_spent_on_a_gangs_first_hit(tmp_path):
    club = Club(tmp_path, 2, entry("equipment", "{roll: avoid, needs: 4, tries: 1}"))
    # For no hit, one and two: 1/4 + 1/2 × 3/4 + 1/4 × 3/4 × 1/2.
    assert club.chance("unharmed", "gang", count=2, target_equipment=["ours"]) == "23/32"


def test_a_charm_is_spent_once_in_a_duel(tmp_path):
    deadly = ("{roll: wound, auto: pass}", "{roll: injury, auto: pass}")
    rules = entry("equipment", "{roll: avoid, needs: 4, tries: 1}")
    club = Club(tmp_path, 2, rules + entry("rules", *deadly).replace("ours", "deadly"))
    # Any hit wins, and the quicker warrior lands the first 2/3 of the time. If it does not, its
    # charm may start the fight afresh, without the charm.
    inputs = {"weapon": "axe", "a_initiative": 4, "a_equipment": ["ours"]}
    assert club.ask("duel", **inputs)["answer"]["a_wins"] == "7/9"  # 2/3 + 1/3 × 1/2 × 2/3


def test_a_format_1_charm_still_protects_everyone_with_advice(tmp_path):
    club = Club(tmp_path, 1, entry("equipment", "{change: ward, set: 4}"))
    assert club.chance("unharmed", toughness=5) == "23/24"
    club.reports(6, "counts for every model", "format: 2", "side: any")


def test_format_2_says_what_to_write_for_an_old_name(tmp_path):
    club = Club(tmp_path, 2, entry("rules", "{grant: reroll-misses}"))
    club.reports(6, "{roll: hit, reroll: failed}", refused=True)


@pytest.mark.parametrize(
    "idle",
    [
        "{roll: hit, add: 0}",
        "{roll: parry, add: 1, when: shooting}",
        "{roll: wound, auto: pass, when: critical-hit}",
    ],
)
def test_check_reports_an_effect_that_changes_nothing(tmp_path, idle):
    club = Club(tmp_path, 2, entry("skills", "{roll: injury, add: 1}", idle))
    (warning,) = club.warnings()
    assert "rules.yaml:7: " in warning
    assert "changed no answer" in warning


def test_check_says_where_it_stopped_trying(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "MOST_TRIALS", 10)
    idle = [f"{{roll: {step}, add: 1, when: [melee, shooting]}}" for step in ("hit", "wound")]
    warnings = Club(tmp_path, 2, entry("skills", *idle)).warnings()
    assert all("rules.yaml:6: " in each for each in warnings)
    assert sum("no later effect was tried: a check asks 10 " in each for each in warnings) == 1
