"""The built site as files: its addresses, its links and its bytes."""

import posixpath
import re
from pathlib import Path

import pytest

from wyrdlight.calculators import CALCULATORS
from wyrdlight.site.broken_links import broken_links
from wyrdlight.site.page import Page

KEPT_ADDRESSES = Path(__file__).with_name("addresses.txt")


@pytest.fixture(scope="module")
def pages(site):
    found = site.rglob("*.html")
    return {path.relative_to(site).as_posix(): path.read_text("utf-8") for path in found}


def links_from(pages, address):
    hrefs = re.findall(r'<a [^>]*?href="([^"?#:]+)["?#]', pages[address])
    return {posixpath.normpath(posixpath.join(posixpath.dirname(address), h)) for h in hrefs}


def test_no_published_address_is_lost(site):
    """People bookmark these. Add new addresses to the list at a release; never remove one."""
    kept = KEPT_ADDRESSES.read_text().split()
    assert [address for address in kept if not (site / address).is_file()] == []


def test_every_rule_and_calculator_is_two_links_from_home(pages, rulebook):
    """That leaves one tap of the three for a menu, a letter or a preview."""
    near = links_from(pages, "index.html") & pages.keys()
    reached = near.union(*(links_from(pages, address) for address in near))
    wanted = {f"rules/{entry}.html" for entry in rulebook.entries}
    wanted |= {f"calculators/{name}.html" for name in CALCULATORS}
    assert wanted - reached == set()


def test_every_script_and_stylesheet_that_a_page_names_is_in_the_site(pages, site):
    named = {
        posixpath.normpath(posixpath.join(posixpath.dirname(address), file))
        for address, html in pages.items()
        for file in re.findall(r'<(?:script|link) [^>]*?(?:src|href)="([^"#:]+)"', html)
    }
    assert "assets/js/map.js" in named
    assert [file for file in named if not (site / file).is_file()] == []


def test_only_pages_that_calculate_load_python(pages):
    wanted = {address for address, html in pages.items() if "Work out the odds</h2>" in html}
    assert "rules/core/rout-test.html" in wanted
    assert "rules/the-sewers/terrain.html" not in wanted
    wanted |= {f"calculators/{name}.html" for name in CALCULATORS} | {"map.html", "battle.html"}
    wanted |= {"matchup.html", "warbands.html", "house-rules.html", "after-battle.html"}
    assert {address for address, html in pages.items() if "js/python.js" in html} == wanted


def test_every_ruling_and_example_is_on_its_rules_page(pages, rulebook):
    for ruling in rulebook.rulings.values():
        assert f'data-ruling="{ruling["id"]}"' in pages[f"rules/{ruling['rule']}.html"]
    shown = sum(html.count(">Open in the calculator<") for html in pages.values())
    assert shown == len(rulebook.examples)


def test_no_page_shows_a_raw_link_or_figure(pages):
    raw = re.compile(r"\[\[[a-z]|\{[a-z][\w/.:+%-]*\}")
    texts = {a: re.sub(r"<script.*?</script>|<[^>]*>", "", html) for a, html in pages.items()}
    assert [a for a, text in texts.items() if raw.search(text) and "manual/" not in a] == []


def test_a_broken_link_or_anchor_in_a_generated_page_is_found():
    html = '<a href="../gone.html">a</a> <a href="#gone">b</a> <a id="c" href="b.html?x=1#c">c</a>'
    assert list(broken_links([Page("a/b.md", "B", html=html)], {"a/b.html"})) == [
        'a/b.html links to "../gone.html", which is not in the site.',
        'a/b.html links to "#gone", but that page has no such anchor.',
    ]
