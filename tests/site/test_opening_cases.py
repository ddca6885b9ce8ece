"""The calculator in a rule's page opens on a case that shows that rule at work."""

import pytest

from wyrdlight import load_rulebook
from wyrdlight.answers import calculate
from wyrdlight.site.pages.presets import presets_of, with_pack

# The pages whose rule is a refusal, so that they open on one.
REFUSALS = {
    ("core/hide-in-shadows", "darkness"),
    ("core/hide-in-shadows", "shooting"),
    ("core/stupidity", "melee"),
    ("into-the-dark/hidden-in-darkness", "darkness"),
    ("into-the-dark/hidden-in-darkness", "shooting"),
    ("into-the-dark/two-handed-ban", "melee"),
}
CLUB = """
rules:
  - id: mud
    name: Mud
    summary: A long shot after moving is harder.
    calculators: [shooting]
    figures: {far: 14}
    effects:
      - {change: hit, add: -1, when: [moved, distance > far, "weapon:crossbows or weapon:bows"]}
traits:
  - id: grudge
    name: Grudge
    summary: Dwarfs hit Orcs more easily on the charge.
    races: [dwarf]
    calculators: [melee]
    effects: [{change: hit, add: 1, when: [melee, charging, "target-has:orc"]}]
"""


def opening(rulebook, entry_id):
    """Return the answer that each tab of a page opens on."""
    entry = rulebook.entries[entry_id]
    packs = with_pack(rulebook, entry["pack"])
    return {
        name: calculate(rulebook, name, inputs, packs, alternatives=False)
        for name, inputs in presets_of(rulebook, entry).items()
    }


def traced(answer):
    return {line["rule"] for line in answer["trace"]}


@pytest.fixture(scope="module")
def openings(rulebook):
    return {
        (entry_id, name): answer
        for entry_id in rulebook.entries
        for name, answer in opening(rulebook, entry_id).items()
    }


def brings_a_traced_rule(rulebook, entry, answer):
    """Return whether an item gives a rule that is in the trace, and is not without the item."""
    given = {each["id"] for each in entry.get("traits", ())} & traced(answer)
    if entry["type"] != "equipment" or not given:
        return False
    inputs = {
        name: [each for each in value if each != entry["slug"]]
        if name.endswith("equipment")
        else value
        for name, value in answer["inputs"].items()
    }
    without = calculate(rulebook, answer["calculator"], inputs, answer["rules"], alternatives=False)
    return bool(given - traced(without))


def shows(rulebook, entry_id, answer):
    """A rule is at work in the trace, or through one that it gives, or says what is left out."""
    return (
        entry_id in traced(answer)
        or entry_id in {line["rule"] for line in answer["not_calculated"]}
        or brings_a_traced_rule(rulebook, rulebook.entries[entry_id], answer)
    )


def test_every_rule_shows_in_its_own_opening_answer(rulebook, openings):
    assert len(openings) > 200
    assert [page for page, answer in openings.items() if not shows(rulebook, page[0], answer)] == []


def test_an_item_does_not_show_through_a_rule_that_the_warrior_has_anyway(rulebook):
    inputs = {"test": "fear", "equipment": "bugmans-ale", "skills": "immune-to-fear"}
    assert not shows(rulebook, "core/bugmans-ale", calculate(rulebook, "psychology", inputs, []))


def test_a_page_opens_on_a_refusal_only_if_that_is_its_rule(openings):
    refused = {
        page
        for page, answer in openings.items()
        if False in (answer["answer"].get("allowed"), answer["answer"].get("sees"))
    }
    assert refused == REFUSALS


@pytest.mark.parametrize(
    ("slug", "taken_away", "key"),
    [
        ("lantern", {"has-light": False}, "sees"),
        ("darksight", {"race": "human"}, "sees"),
        ("darksight", {"race": "human"}, "may_run"),
    ],
)
def test_the_rule_makes_the_difference(rulebook, openings, slug, taken_away, key):
    shown = openings[f"into-the-dark/{slug}", "darkness"]
    without = calculate(rulebook, "darkness", shown["inputs"] | taken_away, ["into-the-dark"])
    assert (shown["answer"][key], without["answer"][key]) == (True, False)


def test_the_tabs_of_a_page_ask_about_one_warrior(rulebook):
    tabs = presets_of(rulebook, rulebook.entries["into-the-dark/darksight"])
    assert tabs["shooting"] == tabs["darkness"] == {"race": "skaven", "distance": "9"}
    assert tabs["melee"] == {"race": "skaven"}


def club_rulebook(folder, defaults=""):
    (folder / "pack.yaml").write_text(
        f"format: 1\nid: club\ntitle: Club\nsummary: Ours.\n{defaults}"
    )
    (folder / "rules.yaml").write_text(CLUB)
    return load_rulebook(folder)


def test_a_clubs_rule_needs_no_example(tmp_path):
    rulebook = club_rulebook(tmp_path)
    shot = opening(rulebook, "club/mud")["shooting"]
    blow = opening(rulebook, "club/grudge")["melee"]
    assert "club/mud" in traced(shot) and shot["answer"]["allowed"]
    assert "club/grudge" in traced(blow) and blow["answer"]["needs"] == 3


def test_a_page_opens_on_a_shot_that_a_clubs_darkness_allows(tmp_path):
    rulebook = club_rulebook(tmp_path, "defaults: {rules: [into-the-dark, brimstone-and-iron]}")
    for entry_id in ("core/cover", "core/crossbow", "brimstone-and-iron/pistol"):
        shot = opening(rulebook, entry_id)["shooting"]
        assert shot["answer"]["allowed"], entry_id
        assert rulebook.choose(rulebook.default_packs).current(entry_id)["id"] in traced(shot)


def test_a_weapons_page_opens_on_what_it_is_carried_for(openings):
    assert openings["core/spear", "melee"]["answer"]["strike_order"] == 1
    assert "core/strikes-first" in traced(openings["core/spear", "melee"])
    assert openings["into-the-dark/torch", "melee"]["answer"]["hands"][0]["weapon"] == "torch"
