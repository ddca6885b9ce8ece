"""What the quick reference holds for a game, and in which part."""

import json
import marshal
import re
from html import unescape

import pytest
from pack_files import write_pack

from wyrdlight.book.order import is_switched_off
from wyrdlight.book.views import SHEET, long_texts, view
from wyrdlight.bridge import Bridge
from wyrdlight.forms.markup import rule_address
from wyrdlight.packs import load_packs
from wyrdlight.site.pyodide.rules_file import rules_file

CLUB = """\
rules:
  - {id: manners, name: Good <b>manners, topic: combat, summary: Be kind., text: Shake hands first.}
  - {id: no-rifles, name: No rifles, summary: Too good., bans: [core/long-rifle]}
  - {id: bases, name: Big bases, summary: Measure from the middle., amends: [core/measuring]}
  - {id: hate, name: Spite, summary: Reroll every miss., replaces: [core/hatred]}
patches:
  - {entry: core/bow, figures: {range: 21}}
  - {entry: core/elven-cloak, figures: {price: 7}}
"""
ARTICLES = ["brimstone-and-iron", "fear-of-the-dark", "into-the-dark", "psychology", "the-sewers"]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return load_packs([write_pack(tmp_path_factory.mktemp("packs"), CLUB, pack_format=2)])


def written(rulebook, packs, rulings=None):
    built_in = [pack for pack in rulebook.packs if pack != "club"]
    return view(SHEET, rulebook.choose(packs, rulings), "", built_in)


def sheet(rulebook, packs, rulings=None):
    """Return the words of the parts that start ticked, and of the others, by title."""
    on, off = {}, {}
    sections = r'<section data-part="([^"]*)"( hidden)?>(.*?)</section>'
    for title, hidden, html in re.findall(sections, written(rulebook, packs, rulings), re.DOTALL):
        spaced = re.sub("<[^>]*>", " ", re.sub(r"</?(a|span|b|i)\b[^>]*>", "", html))
        (off if hidden else on)[unescape(title)] = " ".join(unescape(spaced).split())
    return on, off


def test_house_rules_lead_in_full_and_the_clubs_before_the_switches(club):
    on, _ = sheet(club, ["club", "cheaper-armour", "harmless-falls"])
    [(title, house), *_] = on.items()
    assert title == "House rules"
    assert "Good <b>manners. Be kind. Shake hands first." in house
    assert "Price is 7 gc" in house and "Light armour. Price is 10 gc, not 20 gc." in house
    assert house.index("Be kind.") < house.index("takes no wound from a fall")


def test_a_change_stands_at_its_rule_with_its_source(club):
    on, _ = sheet(club, ["club", "off-hand-penalty"])
    assert (
        "no penalty to hit. Changed by Off-hand penalty. The weaker hand: −1" in on["Close combat"]
    )
    assert "Bow 21″" in on["Missile weapons"]
    assert "Spite. Reroll every miss." in on["Psychology"]


def test_what_is_off_replaced_or_banned_is_not_there(club):
    base, changed = sheet(club, [])[0], sheet(club, ["club"])[0]
    assert "House rules" not in base
    for part, words in (("Missile weapons", "Long rifle"), ("Psychology", "Reroll misses in")):
        assert words in base[part] and words not in changed[part]
    assert "Bans: Long rifle." in changed["House rules"]


def test_what_is_of_no_use_in_play_is_left_out_until_it_is_changed(club):
    on, off = sheet(club, ARTICLES)
    every = " ".join((on | off).values())
    assert not [each for each in ("silly", "how to make them", "The map measures") if each in every]
    assert "Measure from the middle." in sheet(club, ["club"])[0]["Movement"]


def test_the_long_lists_and_the_campaign_wait_to_be_ticked(rulebook):
    on, off = sheet(rulebook, [])
    assert "Mighty Blow." in on["Skills"] and "Rapier" in off["Specialist weapons"]
    assert "D66 Result" in off["After the battle"] and "Necromancy" in off["Spells and prayers"]
    left_off = unescape(written(rulebook, [])).partition("Left off: </i><span>")[2]
    assert left_off.startswith(", ".join(off))


def test_a_table_names_its_dice_and_modifiers_and_follows_the_rulings(rulebook):
    on, _ = sheet(rulebook, ["into-the-dark"], {"into-the-dark/trap-order": "swapped"})
    traps = on["Fighting in tunnels"]
    assert "With Initiative 6 or more, add 1" in traps
    assert "Modified by: Stepping Wisely (+1). 2D6 Result" in traps
    assert "3–5 Crud, That Smarts. Stunned." in traps and "Ruling, switched." in traps
    assert "Modified by: Strike to Injure (+1). D6 Result" in on["Wounds and injuries"]


def test_no_rule_in_force_is_dropped_and_the_browser_writes_the_same(rulebook):
    packs = list(rulebook.packs)
    rules, html = rulebook.choose(packs), written(rulebook, packs)
    named = set(re.findall(r'<(?:b|th scope="rowgroup")><a [^>]*?href="([^"]*)"', html))
    on_a_roster = ("warband", "profile", "race", "list")
    assert not [
        key
        for key, entry in rules.entries.items()
        if rule_address(key) not in named
        and not (entry["pack"] == "core" and entry["type"] in on_a_roster)
        and entry.get("sheet") != "never"
        and not is_switched_off(rules, entry)
    ]
    asked = {"op": "book", "view": SHEET, "root": "", "rules": packs, "rulings": {}}
    asked |= {"built_in": packs, "texts": long_texts(rulebook)}
    reply = Bridge(marshal.loads(rules_file(rulebook))).handle(json.dumps(asked))
    assert json.loads(reply) == {"result": html}
