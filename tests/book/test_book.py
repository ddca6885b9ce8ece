"""What packs change in other entries, the order of reading, and the pages written for one game."""

import json
import marshal
import re
from html import unescape

import pytest
from command_line import run
from pack_files import problems, write_pack

from wyrdlight.book.changes import changes
from wyrdlight.book.notes import counting
from wyrdlight.book.order import CATALOGUE, merged_contents, pack_contents
from wyrdlight.book.views import long_texts, view
from wyrdlight.bridge import Bridge
from wyrdlight.packs import load_packs
from wyrdlight.rulebook import Rulebook
from wyrdlight.site.club import club_of, clubs_first
from wyrdlight.site.navigation import topics
from wyrdlight.site.pyodide.rules_file import rules_file

# Each house rule's effect, and the base game's entries that a player would have to amend.
BEARINGS = {
    "off-hand": ("{roll: hit, add: -1, when: [melee, off-hand-attack]}", {"two-weapons"}),
    "shields": ("{change: armour-bonus, add: 1, when: 'target-holds:shield'}", {"shield"}),
    "strength": ("{change: strength-save-most, set: 0}", {"armour-saves"}),
    "hard-cover": ("{roll: hit, add: -1, when: [shooting, cover]}", {"cover"}),
    "fog": ("{roll: hit, add: -1, when: shooting}", {"shooting-to-hit"}),
    "gloom": ("{roll: hit, add: -1}", {"shooting-to-hit", "melee-to-hit"}),
    "slings": ("{roll: hit, add: 1, when: 'weapon:sling'}", {"sling"}),
    "grim": ("{roll: injury, add: 1}", {"injuries"}),
    "stubborn": ("{roll: leadership, add: 1, when: bottle}", {"rout-test"}),
    "fencing": ("{roll: parry, reroll: failed}", {"parrying"}),
    "steady": ("{grant: no-move-penalty}", {"moving-and-shooting"}),
    "manners": ("{note: Shake hands.}", set()),
}
RULES = "rules:\n" + "".join(
    f"  - {{id: {key}, name: Our {key}, summary: About {key}., effects: [{effect}]}}\n"
    for key, (effect, _) in BEARINGS.items()
)
RULES += """\
  - {id: no-rifles, name: No <b>rifles, summary: Too good., bans: [core/long-rifle]}
patches:
  - {entry: core/bow, figures: {range: 21, price: 12}}
  - {entry: core/elven-cloak, figures: {price: 7}}
"""


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    parent = tmp_path_factory.mktemp("packs")
    rival = "patches: [{entry: core/bow, figures: {range: 18}}]"
    return (
        write_pack(parent, RULES, pack_format=2, manifest="defaults: {rules: [club]}"),
        write_pack(parent, rival, pack_id="rival", pack_format=2),
    )


@pytest.fixture(scope="module")
def club(folders):
    return load_packs(folders)


def words(html):
    return " ".join(
        unescape(re.sub(r"</?(a|span|b|i)\b[^>]*>", "", html).replace("<", " <")).split()
    )


def passage(html, entry_id):
    return words(
        html.partition(f'id="{entry_id.replace("/", "--")}"')[2].partition("</section>")[0]
    )


def notes(rulebook, entry_id, packs, rulings=None):
    every = changes(rulebook).get(entry_id, ())
    return counting(rulebook.choose(packs, rulings), entry_id, every)


def test_an_effect_marks_the_rules_that_it_changes_and_no_other(club):
    found = {key: set() for key in BEARINGS}
    for key, every in changes(club, ["club"]).items():
        for change in every:
            if change["kind"] == "effect" and key.startswith("core/"):
                found[change["by"].removeprefix("club/")].add(key.removeprefix("core/"))
    assert found == {key: marked for key, (_, marked) in BEARINGS.items()}


def test_the_base_game_changes_nothing(rulebook):
    assert changes(rulebook, ["core"]) == {}


def test_a_change_reaches_a_replacement_and_the_weapons_of_a_special_rule(club):
    (note,) = notes(club, "psychology/bottle-test", ["psychology", "club"])
    assert note["by"] == "club/stubborn"
    (note,) = notes(club, "core/long-bow", ["into-the-dark"])
    assert note["by"] == "into-the-dark/bow-limit"


def test_a_change_that_a_ruling_takes_back_is_not_noted(rulebook):
    asked = rulebook, "into-the-dark/hidden-in-darkness", ["into-the-dark"]
    assert [each["name"] for each in notes(*asked)] == ["Silhouettes"]
    assert notes(*asked, {"into-the-dark/silhouettes": "off"}) == []


def test_only_the_winning_figure_is_noted(club):
    def said(*packs):
        return {each["text"] for each in notes(club, "core/bow", packs)}

    assert said("club", "rival") == {"Range is 18″, not 24″.", "Price is 12 gc, not 10 gc."}
    assert said("rival", "club") == {"Range is 21″, not 24″.", "Price is 12 gc, not 10 gc."}


@pytest.mark.parametrize(
    ("packs", "price"),
    [
        (["the-sewers"], 1),
        (["into-the-dark", "the-sewers"], 1),
        (["the-sewers", "into-the-dark"], 10),
    ],
)
def test_every_lantern_costs_what_the_last_pack_says(rulebook, packs, price):
    rules = rulebook.choose(packs)
    assert {rules.entries[f"{pack}/lantern"]["figures"]["price"] for pack in rules.packs} == {price}
    said = [each["text"] for each in notes(rulebook, "core/lantern", packs)]
    assert said == ["Price is 1 gc, not 10 gc."] * (price == 1)


def test_each_pack_is_read_whole_and_once(club):
    for pack, entries in club.of_pack.items():
        parts = pack_contents(club, pack)
        read = [entry["id"] for part in parts for chapter in part.values() for entry in chapter]
        assert sorted(read) == sorted(entry["id"] for entry in entries)


def test_the_base_game_starts_with_the_turn_and_only_lists_its_catalogue(rulebook):
    chapters, listed = pack_contents(rulebook, "core")
    assert next(iter(chapters.values()))[0]["id"] == "core/the-turn"
    assert sum(map(len, chapters.values())) < sum(map(len, listed.values())) / 3
    assert not {"rule", "table", "test"} & {e["type"] for each in listed.values() for e in each}


def test_a_pack_is_given_in_full_up_to_the_stated_size(rulebook):
    listed = [entry for entry in rulebook.entries.values() if entry["type"] in CATALOGUE]
    for size, is_listed in ((200, False), (201, True)):
        entries = {entry["id"]: entry for entry in listed[:size]}
        packs = {"core": {"format": 2}}
        small = Rulebook({"format": 1, "packs": packs, "entries": entries, "rulings": {}})
        assert bool(pack_contents(small, "core").listed) == is_listed


def test_a_chapter_names_each_of_the_packs_own_entries_once(tmp_path):
    manifest = "chapters: [{title: All, entries: [a, a, core/bow, b]}]"
    rules = "rules: [{id: a, name: A, summary: S}]"
    found = problems(write_pack(tmp_path, rules, manifest=manifest, pack_format=2))
    assert {each.message for each in found} == {
        '"a" is already in a chapter.',
        '"core/bow" is another pack\'s.',
        'unknown entry "b".',
    }


def test_a_replacement_stands_where_the_old_rule_did(rulebook):
    def chapter(*packs):
        return [e["id"] for e in merged_contents(rulebook.choose(packs)).chapters["Psychology"]]

    merged = chapter("psychology")
    assert merged.index("psychology/bottle-test") == chapter().index("core/rout-test")
    assert "core/rout-test" not in merged
    assert "psychology/coherency" in merged


def test_the_book_marks_each_change_where_it_applies(club):
    html = view("book", club.choose(["club"], {"core/helmet": "each-roll"}), "")
    assert re.findall("<h2[^>]*>([^<]*)", html)[:2] == ["House rules", "The turn"]
    two = passage(html, "core/two-weapons")
    assert two.index("Changed by Club rules. Our off-hand") < two.index("no penalty to hit")
    assert "Range 21″" in passage(html, "core/bow")
    assert "Banned by Club rules" in passage(html, "core/long-rifle")
    assert "Price 7 gc" in passage(html, "core/elven-cloak")
    assert "Against each stunned result" in passage(html, "core/helmet")
    assert "Once, against the worst" not in html
    assert "Knocked down" in passage(html, "core/injuries")
    assert "<b>rifles" not in html
    assert "Changed by" not in view("book", club.choose([]), "")


def test_an_optional_rule_is_in_the_book_only_while_it_is_on(rulebook):
    for name in ("book", "differences"):
        for option in ("on", "off"):
            rules = rulebook.choose(["into-the-dark"], {"into-the-dark/silhouettes": option})
            assert (">Silhouettes</a>" in view(name, rules, "")) == (option == "on")


def test_what_is_different(club):
    rules = club.choose(["club", "psychology"], {"core/helmet": "each-roll"})
    said = words(view("differences", rules, ""))
    assert said.index("Our off-hand") < said.index("Replaces: Rout test")
    assert "Bow. Range is 21″, not 24″." in said
    assert "Against each stunned result" in said
    assert "natural 1" not in said
    assert "Nothing" in view("differences", club.choose([]), "")


def test_where_packs_meet_follows_the_order(club):
    def tonight(*packs):
        return view("meetings", club.choose(packs), "").partition("<details")[0]

    assert "Rival rules wins" in tonight("club", "rival")
    assert "Club rules wins" in tonight("rival", "club")
    assert "Bow: range" not in tonight("club")


def test_the_worker_writes_the_same_book_as_the_build(club):
    packs = list(club.packs)
    asked = {"op": "book", "view": "book", "root": "", "rules": packs, "rulings": {}}
    bridge = Bridge(marshal.loads(rules_file(club)))
    reply = json.loads(bridge.handle(json.dumps(asked | {"texts": long_texts(club)})))
    assert reply["result"] == view("book", club.choose(packs), "")


def test_a_clubs_own_rules_come_first(club, rulebook):
    assert list(clubs_first(club))[:3] == ["club", "rival", "core"]
    assert next(iter(topics(club_of(club, [], "").has_rules))) == "house-rules"
    assert next(iter(topics(club_of(rulebook, [], "").has_rules))) != "house-rules"


def test_check_only_counts_the_overlaps_with_packs_that_are_off(tmp_path):
    rules = "patches: [{entry: core/rout-test, figures: {share: 0.5}}]"
    for packs, is_met in (("club", False), ("psychology, club", True)):
        folder = write_pack(tmp_path, rules, manifest=f"defaults: {{rules: [{packs}]}}")
        said = run("check", folder).output
        assert ("replacement wins" in said) == is_met
        assert ("1 overlap with packs that are off" in said) != is_met
