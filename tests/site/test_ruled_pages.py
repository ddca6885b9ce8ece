"""What the reading pages print follows the rulings, and their links ask what they print."""

import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import pytest

from wyrdlight import calculate, load_rulebook
from wyrdlight.answers.examples import run_example
from wyrdlight.book.shown_figures import typed_figures
from wyrdlight.packs.export.as_csv import csv_files
from wyrdlight.packs.export.as_markdown import markdown_files
from wyrdlight.rulebook.text import percent
from wyrdlight.site.pages import comparisons, packs, rules
from wyrdlight.site.pages.dice_tables import dice_table
from wyrdlight.site.pages.examples import example
from wyrdlight.site.pages.library import Library

pytestmark = pytest.mark.slow

TRAP = "into-the-dark/trap"
SWAPPED = "into-the-dark/trap-order=swapped"
DOUBLE_ONE = "into-the-dark/trap-row-one=double-one"
MANIFEST = """
format: 1
id: club
title: Club
summary: Ours.
defaults:
  rules: [into-the-dark]
  rulings:
    into-the-dark/trap-order: swapped
    into-the-dark/blind-melee: never
    core/natural-one: as-written
    core/seven-plus: six-hits
"""
RULES = """
rules:
  - id: slope
    name: Slopes
    summary: Uphill blows are harder.
    inputs:
      - {name: uphill, label: Fighting uphill, calculators: [melee]}
      - {name: rise, label: Height of the slope, kind: distance, calculators: [melee]}
    effects: [{change: hit, add: -1, when: [melee, uphill]}]
examples:
  - rule: slope
    name: Uphill
    calculator: melee
    given: {ws: 3, weapon: double-handed-weapon, target-race: orc, uphill: true, rise: 2}
    expect: {needs: 5, hit: 1/3, save_needs: null}
    why: One worse than 4+.
"""


class Shown(HTMLParser):
    """A page's words, with scripts off or else with some options switched."""

    def __init__(self, html, rulebook=None, *switched):
        super().__init__()
        self.chosen = rulebook and {key: rulebook.default_option(key) for key in rulebook.rulings}
        for pair in switched:
            self.chosen.update([pair.split("=")])
        self.hiding, self.words, self.links = [], "", []
        self.feed(html)
        self.words = " ".join(self.words.split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        is_hidden = "hidden" in attributes
        if self.chosen and "data-option" in attributes:
            held = {"=".join(pair) for pair in self.chosen.items()}
            clauses = attributes["data-option"].split(",")
            is_hidden = any(held.isdisjoint(clause.split(" or ")) for clause in clauses)
        if (self.hiding or is_hidden) and tag not in ("input", "br"):
            self.hiding.append(tag)
        elif tag == "a":
            self.links.append(attributes["href"])
        self.words += " " * (tag in ("th", "td", "dd"))

    def handle_endtag(self, tag):
        if self.hiding:
            self.hiding.pop()

    def handle_data(self, data):
        self.words += "" if self.hiding else data


@pytest.fixture(scope="module")
def library(rulebook):
    return Library(rulebook)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "pack.yaml").write_text(MANIFEST)
    (folder / "rules.yaml").write_text(RULES)
    return Library(load_rulebook(folder))


def page_of(library, entry_id):
    return rules._page(library, library.entries[entry_id], []).html


def asked(address):
    """Return the calculator, inputs, packs and rulings of a link."""
    parts = urlsplit(address)
    query = parse_qs(parts.query)
    rulings = dict(pair.split("=") for pair in query.pop("ruling", ()))
    on = query.pop("rules")[0].split(",")
    inputs = {name: values[0] for name, values in query.items() if name != "only"}
    return re.search(r"([\w-]+)\.html", parts.path)[1], inputs, on, rulings


def test_the_trap_table_follows_its_rulings(library):
    html = page_of(library, TRAP)
    assert "3–5 Crud, Ouch Knocked down. 25%" in Shown(html).words
    swapped = Shown(html, library.rulebook, SWAPPED).words
    assert "3–5 Crud, That Smarts Stunned. 25% 1/4 6–8 Crud, Ouch Knocked down. 44%" in swapped
    double = Shown(html, library.rulebook, DOUBLE_ONE).words
    assert "1, or natural 2 Crud, Aaahhh…" in double and "Modified 2 Crud, Yeowch" in double


def test_the_roll_button_marks_the_line_that_was_rolled(rulebook):
    for version in dice_table(rulebook, rulebook.entries[TRAP])["versions"]:
        # Totals 3 to 12. Swapping moves the results, and leaves each roll on its line.
        assert version["readings"]["0"]["rows"][1:] == [2, 2, 2, 3, 3, 3, 4, 4, 5, 5]


def test_a_clubs_ruling_is_printed_with_scripts_off(club):
    assert "3–5 Crud, That Smarts Stunned. 25%" in Shown(page_of(club, TRAP)).words


def test_an_export_follows_a_clubs_ruling(club):
    document = markdown_files(club.rulebook)["rulebook.md"].decode()
    assert "| 3-5 | 25% | **Crud, That Smarts.** Stunned. |" in document
    sheets = b"".join(csv_files(club.rulebook).values()).decode()
    assert '2D6,3,5,0.25,"Crud, That Smarts",Stunned.' in sheets


def test_every_ruling_is_marked_on_its_rule(library):
    for entry_id, rulings in list(library.rulings.items()):
        html = page_of(library, entry_id) if rulings else ""
        assert "Ruling:" not in Shown(html).words
        for ruling in rulings:
            switched = f"{ruling['id']}={ruling['options'][-1]['id']}"
            assert "Ruling:" in Shown(html, library.rulebook, switched).words, switched


@pytest.mark.parametrize(
    ("weapon", "switched", "label", "before", "after"),
    [
        ("bow", "bow-minus-one=save", "Enemy save", None, "−1"),
        ("axe", "heroic=off", "Enemy save", "−1", None),
        ("duelling-pistol", "base-rules=kept", "To hit", None, "+1"),
        ("net", "net=user", "To hit", None, "−1"),
    ],
)
def test_a_weapons_figure_follows_the_rulings(library, weapon, switched, label, before, after):
    html = library.render("topic", "x.md", **_armoury(library, f"brimstone-and-iron/{weapon}"))
    entry = library.entries[f"brimstone-and-iron/{weapon}"]
    for options, expected in (((), before), ((f"brimstone-and-iron/{switched}",), after)):
        shown = Shown(html, library.rulebook, *options)
        held = {"=".join(pair) for pair in shown.chosen.items()}
        figures = typed_figures(library.prose, entry)
        assert {f.label: f.text for f in figures if held >= set(f.when)}.get(label) == expected
        assert ("ruling switched" in shown.words) == bool(options)
        cells = shown.words.partition(entry["name"])[2].partition("Brimstone")[0]
        assert ((before or after) in cells) == bool(expected)


def _armoury(library, weapon):
    tables = comparisons.weapon_tables(library.prose, [library.entries[weapon]])
    return {"tools": [], "tables": tables, "of_type": {}}


def test_the_darkness_comparison_follows_the_rulings(library, club):
    def close_combat(shown):
        return shown.words.partition("Close combat ")[2].partition(" Leadership")[0]

    html = comparisons._darkness(library).html
    never = Shown(html, library.rulebook, "into-the-dark/blind-melee=never")
    assert close_combat(Shown(html)).count("−1") == 2
    assert close_combat(never).count("−1") == 1
    assert close_combat(Shown(comparisons._darkness(club).html)) == close_combat(never)
    rulings = [asked(link)[3] for link in never.links if "calculators/" in link]
    assert any(each.get("into-the-dark/blind-melee") == "never" for each in rulings)


def test_an_examples_link_gives_its_figures_whatever_the_clubs_defaults(club):
    for written in club.rulebook.examples:
        name, inputs, on, rulings = asked(example(club, written).address)
        defaults = {key: club.rulebook.default_option(key) for key in club.rulebook.rulings}
        followed = {"calculator": name, "given": inputs, "rules": on, "rulings": defaults | rulings}
        assert run_example(club.rulebook, written | followed) == [], written["name"]


def test_a_packs_odds_link_to_their_figures_whatever_the_readers_rulings(library):
    html = packs._odds(library, library.packs["the-sewers"]).html
    name, inputs, on, rulings = asked(next(a for a in Shown(html).links if "melee" in a))
    readers = {"the-sewers/all-rolls": "hit-and-tests", "the-sewers/sixes": "succeed"}
    answer = calculate(name, inputs, rules=on, rulings=readers | rulings)["answer"]
    assert answer == calculate(name, inputs, rules=on)["answer"]
    assert f"This pack {percent(answer['outcomes']['out_of_action'])}" in Shown(html).words
    switched = Shown(html, library.rulebook, "the-sewers/all-rolls=hit-and-tests")
    assert "rulings differ" in switched.words and "rulings differ" not in Shown(html).words


def test_a_clubs_example_reads_as_sentences(club):
    worded = example(club, club.examples["club/slope"][0])
    assert worded.given == (
        "The warrior uses “Double-handed weapon” and has Weapon Skill 3. The target is an Orc. "
        "“Fighting uphill” applies. The height of the slope is 2″."
    )
    assert " ".join(map("".join, worded.results)) == (
        "It needs 5+ to hit. The chance to hit is 1/3 (33%). The target has no save."
    )


def test_no_example_shows_an_id(library):
    for written in library.rulebook.examples:
        worded = example(library, written)
        words = " ".join([worded.given, *map("".join, worded.results)])
        given = [*written["given"], *written["given"].values(), *written["expect"]]
        ids = [each for each in given if re.fullmatch(r"[a-z]+([-_.][a-z]+)+|ws|bs", str(each))]
        assert not [each for each in ids if re.search(rf"\b{each}\b", words)], words
        assert "The answer for" not in words and not re.search(
            "(True|False|None)(?! [A-Z])", words
        ), words


STEPS_PACK = """
patches: [{entry: core/sling, figures: {range: 16}}]
profiles: [{id: beetle, name: Beetle, summary: Hard., profile: {T: 3}, armour_save: 4}]
tables:
  - id: blows
    name: Blows
    summary: A table.
    dice: D6
    rows: [{roll: 1-6, effects: [{roll: stun, auto: fail, when: core/helmet=each-roll}]}]
"""


def test_pages_follow_what_format_2_added(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 2\nid: club\ntitle: Club\nsummary: Ours.")
    (tmp_path / "rules.yaml").write_text(STEPS_PACK)
    library = Library(load_rulebook(tmp_path))
    (save,) = typed_figures(library.prose, library.entries["club/beetle"])
    assert (save.label, save.text) == ("Save", "4+")
    assert library.rulings_on(library.entries["club/blows"]) == ["core/helmet"]
    # Half of 18″, and with the club's pack on, half of 16″.
    within = unescape(library.prose.figure("core/sling", "within"))
    assert '{"": "9", "club": "8"}' in within
