"""With YAML alone a pack changes the forms and the answers. Odds are worked out from the rules."""

import json

import pytest
from command_line import run
from pack_files import KEPT_PACK, KEPT_PACK_2, write_pack

from wyrdlight.answers import calculate, describe
from wyrdlight.packs import load_packs
from wyrdlight.rulebook.text import plain

RULES = """
    weapons:
      - {id: maul, name: Grave maul, aliases: [big hammer], summary: S, kind: melee, hit: -1,
         strength: user+2, traits: [crushing]}
      - {id: war-bow, name: War bow, summary: S, kind: missile, range: 40, strength: 3,
         replaces: core/short-bow}
    traits:
      - {id: crushing, name: Crushing, summary: S,
         effects: [{grant: no-criticals}, {grant: no-save}]}
    races:
      - {id: mole, name: Mole-kin, summary: S, traits: [into-the-dark/darksight]}
    lights:
      - {id: candle, name: Candle, summary: S, radius: 3}
    rules:
      - id: gale
        name: Gale
        summary: S
        figures: {penalty: -1, storm: -2}
        inputs: [{name: gale, label: A gale blows, calculators: [shooting]}]
        effects:
          - {change: hit, add: penalty, when: [gale, club/gale=mild]}
          - {change: hit, add: storm, when: [gale, club/gale=fierce]}
    hazards:
      - id: bog
        name: Bog
        summary: S
        procedure: table
        dice: 2D6
        rows:
          - {roll: 2-3, outcome: out_of_action}
          - {roll: 4-12, outcome: unharmed}
    rulings:
      - id: gale
        rule: gale
        question: How strong?
        options: [{id: mild, text: Mild}, {id: fierce, text: Fierce}]
        reason: R
    patches:
      - {entry: core/cover, figures: {hit: -2}}
"""
SHOT = {"bs": 4, "weapon": "bow", "distance": 6, "toughness": 3}
DARK = ["into-the-dark", "club"]


@pytest.fixture(scope="module")
def rulebook(tmp_path_factory):
    return load_packs([write_pack(tmp_path_factory.mktemp("packs"), RULES)])


def answer(rulebook, name, inputs, rules=("club",), rulings=None):
    return calculate(rulebook, name, inputs, rules, rulings)["answer"]


def offered(rulebook, name, field_name, rules=("club",)):
    fields = describe(rulebook, name, rules=rules)["fields"]
    (field,) = [field for field in fields if field["name"] == field_name]
    return [option["label"] for option in field["options"]]


def test_a_weapon(rulebook):
    inputs = {"ws": 3, "target-ws": 3, "strength": 3, "toughness": 3, "save": 2}
    blow = answer(rulebook, "melee", inputs | {"weapon": "Big Hammer"})
    # It hits on 5+, wounds on 2+, allows no save, and a 5 or 6 takes the target out.
    assert (blow["hit"], blow["outcomes"]["out_of_action"]) == ("1/3", "5/54")
    assert "Grave maul" in offered(rulebook, "melee", "weapon")
    assert "Grave maul" not in offered(rulebook, "melee", "weapon", rules=["core"])


def test_a_race(rulebook):
    def sees(race):
        return answer(rulebook, "darkness", {"distance": 8, "race": race}, DARK)["sees"]

    assert (sees("mole"), sees("human")) == (True, False)
    assert "Mole-kin" in offered(rulebook, "darkness", "race")


def test_a_light(rulebook):
    def sees(away):
        inputs = {"distance": 20, "light": "candle", "light-distance": away}
        return answer(rulebook, "darkness", inputs, DARK)["sees"]

    assert (sees(3), sees(3.5)) == (True, False)
    assert "Candle" in offered(rulebook, "darkness", "light", DARK)


def test_a_modifier(rulebook):
    shot = calculate(rulebook, "shooting", SHOT | {"gale": True}, ["club"])
    assert shot["answer"]["hit"] == "1/2"
    assert {"rule": "club/gale", "text": "−1 to hit."} in shot["trace"]
    assert answer(rulebook, "shooting", SHOT)["hit"] == "2/3"
    fields = describe(rulebook, "shooting", rules=["club"])["fields"]
    assert "A gale blows" in [field["label"] for field in fields]


def test_a_dice_table(rulebook):
    assert answer(rulebook, "hazards", {"hazard": "bog"})["outcomes"]["out_of_action"] == "1/12"


def test_a_ruling(rulebook):
    shot = calculate(rulebook, "shooting", SHOT | {"gale": True}, ["club"], {"club/gale": "fierce"})
    assert shot["answer"]["hit"] == "1/3"
    assert [each["ruling"] for each in shot["depends_on"]] == ["club/gale"]


def test_a_patch_changes_the_answer_and_the_text(rulebook):
    for pack, hit, words in (("club", "1/3", "−2 to hit"), ("core", "1/2", "−1 to hit")):
        assert answer(rulebook, "shooting", SHOT | {"cover": True}, [pack])["hit"] == hit
        entries = rulebook.choose([pack]).patched
        assert words in plain(entries["core/cover"]["summary"], entries["core/cover"], entries)


def test_a_replacement_answers_to_the_old_name(rulebook):
    far = SHOT | {"weapon": "short bow", "distance": 20}
    assert answer(rulebook, "shooting", far)["hit"] == "2/3"
    assert not answer(rulebook, "shooting", far, ["core"])["allowed"]
    assert "Short bow" not in offered(rulebook, "shooting", "weapon")


def test_club_defaults_hold_until_a_reader_chooses(tmp_path):
    manifest = "defaults: {rules: [fear-of-the-dark, club], rulings: {gale: fierce}}"
    folder = write_pack(tmp_path, RULES, manifest=manifest)

    def hit(*choices):
        shot = ["--bs=4", "--weapon=bow", "--distance=6", "--gale", "--json"]
        return json.loads(run("calc", "shooting", "--pack", folder, *shot, *choices).stdout)

    # BS 4 hits on 3+. Night costs one point, and the gale two or one.
    assert hit()["answer"]["hit"] == "1/6"
    assert hit("--ruling", "club/gale=mild")["answer"]["hit"] == "1/3"
    assert hit("--rules", "club", "--ruling", "club/gale=mild")["answer"]["hit"] == "1/2"


def test_a_pack_of_format_1_still_loads_as_it_did():
    """Later releases may add keys, but every value kept here must stay."""

    def holds(now, then):
        if isinstance(then, dict):
            return all(key in now and holds(now[key], then[key]) for key in then)
        if isinstance(then, list):
            return len(now) == len(then) and all(map(holds, now, then))
        return now == then

    data = load_packs([KEPT_PACK]).data
    kept = json.loads(KEPT_PACK.with_suffix(".json").read_text(encoding="utf-8"))
    for part, records in kept.items():
        if isinstance(records, list):
            assert holds([each for each in data[part] if each["pack"] == "kept"], records)
        else:
            assert [
                key for key in records if not holds(data[part].get(key, {}), records[key])
            ] == []


def test_a_pack_of_format_2_still_gives_its_odds():
    result = run("check", KEPT_PACK_2)
    assert result.exit_code == 0, result.output
    assert "15 worked examples passed" in result.output


def test_a_weapon_with_no_figures_says_what_is_missing(tmp_path):
    rules = "weapons:\n- {id: pebble, name: Pebble, summary: Small., kind: missile}"
    rulebook = load_packs([write_pack(tmp_path, rules)])
    answer = calculate(rulebook, "shooting", {"weapon": "pebble"}, ["club"])
    assert [line["text"].partition(",")[0] for line in answer["not_calculated"]] == [
        "Its pack gives no Strength",
        "Its pack gives no range",
    ]
