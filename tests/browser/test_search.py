"""Search, as players type."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

EVERY_PACK = "into-the-dark,fear-of-the-dark,the-sewers,brimstone-and-iron,psychology"

# What is typed, and the page that must come first, before any packs have been chosen.
QUERIES = {
    "torch": "core/torch",
    "torches": "core/torch",
    "lanturn": "core/lantern",
    "rout": "core/rout-test",
    "bottle": "psychology/bottle-test",
    "bottle out": "psychology/bottle-test",
    "scaven": "core/skaven",
    "SKAVEN": "core/skaven",
    "dwarves": "core/dwarf",
    "handgun": "core/handgun",
    "Arguebus": "brimstone-and-iron/arquebus",
    "arqu": "brimstone-and-iron/arquebus",
    "Wallbuchse": "brimstone-and-iron/wallbuchse",
    "wallbüchse": "brimstone-and-iron/wallbuchse",
    "2 handed": "core/two-handed",
    "two weapons": "core/two-weapons",
    "dual wielding": "core/two-weapons",
    "longbow": "core/long-bow",
    "cross bow": "core/crossbow",
    "blunderbus": "core/blunderbuss",
    "halbred": "core/halberd",
    "armor": "core/armour-saves",
    "heavy armor": "core/heavy-armour",
    "can I run in the dark": "into-the-dark/running-in-darkness",
    "charge in darkness": "into-the-dark/running-in-darkness",
    "who can see": "into-the-dark/hidden-in-darkness",
    "shoot at night": "fear-of-the-dark/night-shooting",
    "nightvision": "fear-of-the-dark/night-vision",
    "dark sight": "into-the-dark/darksight",
    "deadsight": "into-the-dark/deadsight",
    "crit": "core/critical-hits",
    "critical hit table": "core/critical-hits",
    "wound chart": "core/to-wound",
    "injury": "core/injuries",
    "what happens when stunned": "core/attacking-the-fallen",
    "parry": "core/parrying",
    "who strikes first?": "core/strike-order",
    "7+": "core/seven-plus",
    "cover": "core/cover",
    "fear": "core/fear",
    "panic": "psychology/panic",
    "all alone": "core/all-alone",
    "how do I rally": "core/rally",
    "trap": "into-the-dark/trap",
    "lost": "into-the-dark/lost",
    "how do I break a door": "into-the-dark/door",
    "rabbits foot": "core/rabbits-foot",
    "manhole": "the-sewers/manhole",
    "can I swim in heavy armour": "the-sewers/swim",
    "rain": "brimstone-and-iron/rainstorm",
    "holy water": "brimstone-and-iron/holy-water",
    "hag": "fear-of-the-dark/black-hag",
    "dawn raid": "fear-of-the-dark/dawn-raid",
    "vip": "fear-of-the-dark/the-vip",
    "duel": "calculators/duel",
    "print": "quick-reference",
    "Jeff Hogg": "packs/into-the-dark/index",
}
WITH_EVERY_PACK = {
    "rout": "psychology/bottle-test",
    "handgun": "brimstone-and-iron/arquebus",
    "fear": "psychology/fear",
    "torch": "into-the-dark/torch",
    "lantern": "into-the-dark/lantern",
    "sword": "brimstone-and-iron/sword",
}


def first_results(page, queries):
    page.get_by_role("button", name="Search", exact=True).click()
    found = {}
    for query in queries:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("dialog p")).to_contain_text(f"“{query}”")
        addresses = page.locator("dialog a").evaluate_all(
            "links => links.map(link => link.href.slice(Wyrdlight.root.length))"
        )
        found[query] = "".join(addresses[:1]).removeprefix("rules/").removesuffix(".html")
    return found


@pytest.mark.parametrize(
    ("address", "queries"),
    [("index.html", QUERIES), (f"index.html?rules={EVERY_PACK}", WITH_EVERY_PACK)],
    ids=["no packs chosen", "every pack on"],
)
def test_the_right_page_comes_first(page, site, address, queries):
    page.goto(f"{site.as_uri()}/{address}")
    assert first_results(page, queries) == queries


def ranked(page, queries, most):
    """Return each query's first results, as the ids of entries."""
    ask = """async queries => {
      const parts = ["data/cards.js", "data/words.js", "vendor/minisearch.js", "js/ranking.js"];
      const [cards, words] = await Promise.all(parts.map(Wyrdlight.load));
      const rank = await Wyrdlight.ranking(cards, words);
      return queries.map((query) => rank(query).map((card) => card[0]));
    }"""
    return [
        [each.removeprefix("rules/").removesuffix(".html") for each in found[:most]]
        for found in page.evaluate(ask, queries)
    ]


@pytest.mark.parametrize("name", ["unseen", "tuning"])
def test_nine_questions_in_ten_find_their_rule_in_the_first_three(page, site, name):
    lines = Path(__file__).with_name("questions").joinpath(f"{name}.tsv").read_text("utf-8")
    questions, answers = zip(*(line.split("\t") for line in lines.splitlines()), strict=True)
    page.goto(f"{site.as_uri()}/index.html")
    found = ranked(page, questions, 3)
    hits = [bool(set(a.split()) & set(first)) for a, first in zip(answers, found, strict=True)]
    assert sum(hits) >= 0.9 * len(hits)


def test_rules_in_force_come_first_and_the_manual_last(page, site):
    page.goto(f"{site.as_uri()}/index.html?rules={EVERY_PACK}")
    sewers, misfire, down = ranked(page, ["running in the sewers", "misfire", "knocked down"], 4)
    assert {"into-the-dark/trap", "into-the-dark/running-in-darkness"} <= set(sewers)
    assert {"brimstone-and-iron/fire-bomb", "brimstone-and-iron/rainstorm"} <= set(misfire)
    assert "core/injuries" in down
    assert all(each.startswith("core/") for each in down)


def test_search_by_keyboard_from_a_deep_page(page, base_url):
    page.goto(f"{base_url}rules/core/human.html")
    page.keyboard.press("/")
    page.keyboard.type("rout")
    expect(page.locator("dialog a").nth(1)).to_contain_text("Bottle test")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Bottle test")


def test_enter_opens_the_first_result(tab, site_url):
    tab.goto(f"{site_url}index.html")
    tab.get_by_role("button", name="Find a rule").click()
    tab.keyboard.type("scaven\n")
    expect(tab.locator("h1")).to_have_text("Skaven")


def test_nothing_found_is_said_and_stays_text(tab, site_url):
    tab.goto(site_url)
    assert first_results(tab, ["<zzqq>("]) == {"<zzqq>(": ""}
    expect(tab.locator("dialog p")).to_contain_text("Nothing found")
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("dialog")).to_be_hidden()


def test_the_index_is_loaded_only_when_search_opens(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto(site_url)
    assert "words.js" not in asked
    first_results(page, ["torch"])
    assert asked.count("words.js") == 1
