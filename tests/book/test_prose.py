"""How a pack's words become HTML."""

import re
from pathlib import Path

import pytest

from wyrdlight.book.prose import Prose
from wyrdlight.packs import load_packs

CLUB = Path(__file__).parents[1] / "site" / "packs" / "club"


@pytest.fixture(scope="module")
def prose():
    return Prose(load_packs([CLUB]))


@pytest.fixture(scope="module")
def line(prose):
    return lambda text: prose.inline(text, prose.entries["club/cellar-damp"], "/")


def test_paragraphs_lists_headings_and_emphasis(prose):
    entry = prose.entries["club/cellar-damp"]
    assert prose.blocks(entry["text"], entry, "/").split("\n") == [
        '<p>A warrior in the damp rolls on the <a href="/rules/club/rot-table.html">rot table</a>, '
        'and so does one who drops a <a href="/rules/club/crowbar.html">crowbar</a>. '
        "Roll on the rot table once.</p>",
        "<ul><li><strong>Wet</strong> boots count.</li><li>Dry boots do <em>not</em>.</li></ul>",
        "<h2>Drying out</h2>",
        "<ol><li>Leave the damp.</li>"
        '<li>Wait for <a href="/rules/club/rot-table.html">the next roll</a>.</li></ol>',
    ]


@pytest.mark.parametrize(
    ("text", "words", "rule"),
    [
        ("Two Crowbars.", "Crowbars", "club/crowbar"),
        ("Take a long bow.", "long bow", "core/long-bow"),
        ("As in Stepping Wisely.", "Stepping Wisely", "into-the-dark/stepping-wisely"),
    ],
)
def test_a_name_is_a_link(line, text, words, rule):
    assert line(text) == text.replace(words, f'<a href="/rules/{rule}.html">{words}</a>')


@pytest.mark.parametrize(
    ("text", "slugs"),
    [
        ("A Chaos Beast, Champion or Warrior.", ["chaos-beast", "chaos-champion", "chaos-warrior"]),
        ("A Chaos Beast charges a Champion.", ["chaos-beast", "champion"]),
        ("A Ghoul or Champion.", ["ghoul", "champion"]),
        ("A Chaos Warrior or Beast.", ["chaos-warrior", "beast"]),
    ],
)
def test_names_in_a_list_can_share_their_first_word(prose, text, slugs):
    assert [each.entry["slug"] for each in prose.names.mentions(text, "club")] == slugs


@pytest.mark.parametrize(
    "text", ["Cellar damp is cold.", "It will rot. Table manners help.", "A warrior is lost."]
)
def test_other_words_are_not_links(line, text):
    assert line(text) == text


def test_figures_come_from_the_entry(line):
    written = line("{reach}, {reach:+} and {{reach}}")
    assert re.sub("</?span[^>]*>", "", written) == "4, +4 and {reach}"


def test_markup_stays_text(line):
    assert line("<b>[a](b)</b> 2 * 3 * 4 &amp;") == "&lt;b&gt;[a](b)&lt;/b&gt; 2 * 3 * 4 &amp;amp;"
