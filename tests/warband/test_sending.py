"""A warband goes to another device by link or by file, and prints as a sheet."""

import base64
import json
import re
from html import unescape
from pathlib import Path

import pytest
from command_line import run
from veterans import veterans
from warband_page import WarbandPage

from wyrdlight.book.roster_sheet import sheet
from wyrdlight.errors import WyrdlightError
from wyrdlight.files.limits import MOST_CODE_LETTERS
from wyrdlight.picker.bands import my_bands
from wyrdlight.warband import log, parcel
from wyrdlight.warband.importers import read_roster
from wyrdlight.warband.sent_link import LINK, link_end

SAMPLES = Path(__file__).with_name("samples")
FILE, SENT = SAMPLES / "levy-format-1.wyrdlight.json", SAMPLES / "levy-link-format-1.txt"


@pytest.fixture
def owner(rulebook):
    return veterans(rulebook).do("stamp", mark="abc")


def link_of(page, now):
    page.send(f"#warband={page.warband['id']}&view=send", now=now)
    return "https://club.example/warbands.html" + re.search('data-end="(.*?)"', page.html)[1]


def file_of(page, now):
    page.send(f"#warband={page.warband['id']}", save="wyrdlight.json", now=now)
    return page.reply["file"]["text"]


def offered(page, text):
    page.send("#view=received", arrived={"text": text})
    return [json.loads(each["data-do"]) for each in page.controls() if "data-do" in each]


def take(page, text, choice=0):
    return page.send("#warband=new", action=offered(page, text)[choice] | {"text": text})


def test_a_link_holds_the_roster_and_fits_a_code(rulebook, owner):
    link, foe = link_of(owner, 100), WarbandPage(rulebook)
    assert len(owner.warband["warriors"]) == 15
    assert len(link) < MOST_CODE_LETTERS * 0.75
    assert "wb-code" in owner.html
    offered(foe, link)
    assert ("Big Hanne" in foe.html, foe.kept["warbands"]) == (True, [])
    take(foe, f"See you at 7!\n{link[:300]}\n{link[300:]}.")
    for field in ("name", "official", "gold", "wyrdstone", "stash", "warriors"):
        assert foe.warband[field] == owner.warband[field]


def test_a_warband_too_big_for_a_code_says_so(owner):
    for number, member in enumerate(owner.warband["warriors"]):
        member["name"] = str(7 ** (number + 300))
    link_of(owner, 1)
    assert ("too big for a QR code" in owner.html, "wb-code" in owner.html) == (True, False)


def test_a_newer_copy_updates_the_older_and_no_lookalike(rulebook, owner):
    foe, old = veterans(rulebook), link_of(owner, 100)
    assert offered(foe, old) == [{"do": "receive", "replaces": 0}]
    copy = take(foe, old).warband["id"]
    assert foe.warband["name"] == "The Grünwald Levy 2"
    rows = [row for band in my_bands(foe.kept) for row in band.warriors]
    assert len(set(rows)) == 30
    owner.do("bury", "Pim").do("correct", "Big", field="S", value="4")
    new = link_of(owner, 200)
    assert offered(foe, new)[0]["replaces"] == copy
    assert (foe.html.count(">differs<"), "It does not have Pim." in foe.html) == (1, True)
    take(foe, new)
    assert [len(each["warriors"]) for each in foe.kept["warbands"]] == [14, 15]
    assert (foe.warband["id"], foe.named("Big")[0]["profile"]["S"]) == (copy, "4")
    assert (offered(foe, old)[0]["replaces"], "older" in foe.html) == (0, True)
    assert (offered(owner, new)[0]["replaces"], "your own" in owner.html) == (0, True)
    # Passing a copy on does not make it newer.
    assert parcel.opened(link_of(foe, 900)).warband["passport"]["sent"] == 200


def test_a_file_brings_a_history_that_can_be_undone(rulebook, owner):
    owner.pack()
    owner.do("bury", "Warlock")
    from_a_chat = f"```json\r\n{file_of(owner, 100)}```".replace("\n ", "\n\xa0")
    other = take(WarbandPage(rulebook).start(), from_a_chat)
    assert other.events() == owner.events()
    assert other.warband["dead"] == owner.warband["dead"] != []
    burial = other.events()[-1]["id"]
    other.hire("ogre-bodyguard").do("undo", event=burial, also=[])
    assert len({each["id"] for each in other.warband["warriors"]}) == 16
    assert (other.warband["passport"]["mark"], other.warband["dead"]) == ("abc", [])


@pytest.mark.parametrize("edit", [('"gold": 42', '"gold": 999'), ('"z', '"z1:A')])
def test_a_history_that_does_not_fit_is_left_out_and_said(rulebook, owner, edit):
    text, other = file_of(owner, 1).replace(*edit), WarbandPage(rulebook)
    offered(other, text)
    assert "left out" in other.html
    take(other, text).hire("warlock")
    assert (len(other.warband["warriors"]), log.length(other.log)) == (16, 1)


def test_what_cannot_be_read_names_its_cause(rulebook, owner):
    link, file = link_of(owner, 1), file_of(owner, 1)
    data = LINK.read(link)
    first = data["warriors"][0]
    refusals = {
        link[:-40]: "damaged or cut short",
        link.replace("#sent=1", "#sent=2"): "newer Wyrdlight",
        "https://club.example/warbands.html": "holds no warband",
        LINK.end(data | {"warriors": [7]}): "damaged or cut short",
        LINK.end(data | {"warriors": [first, {}]}): "an id of its own",
        LINK.end(data | {"warriors": [first | {"0": 10**9}]}): "out of range",
        LINK.end(data | {"warriors": [first | {"11": ["x" * 400] * 99}] + [{}] * 9}): "unpacks to",
        LINK.end(data | {"gold": "much"}): "gold should be a whole number",
        file[:-40]: "cut short",
        file.replace('"format": 1', '"format": 2'): "newer Wyrdlight",
        file.replace('"record": ', '"record": 9'): "newer Wyrdlight",
        '{"kind": "wyrdlight-data", "stores": {}}': "backup of a whole device",
    }
    for text, cause in refusals.items():
        with pytest.raises(WyrdlightError, match=cause):
            read_roster(rulebook, text)
        assert offered(owner, text) == []


def test_a_strangers_words_stay_text(rulebook, owner):
    markup = '"><img src=x>\x1b[2J'
    owner.warband.update(name=markup, faction=markup, notes=markup)
    for member in owner.warband["warriors"]:
        member.update(name=markup, type=markup, injuries=[markup], race=markup, notes=markup)
        member["equipment"].append({"name": markup, "entry": markup})
        member["profile"]["M"] = markup
    link, foe = link_end(owner.warband), WarbandPage(rulebook)
    offered(foe, link)
    for html in (foe.html, take(foe, link).html, sheet(rulebook.choose([]), owner.warband)):
        assert ("<img" in html, "&lt;img" in html) == (False, True)
    printed = run("roster", "-", stdin=link.encode()).stdout
    assert ("<img" in printed, "\x1b" in printed) == (True, False)


@pytest.mark.parametrize("sample", [FILE, SENT])
def test_the_kept_samples_open_and_the_commands_read_them(rulebook, sample):
    given = {"base64": base64.b64encode(sample.read_text("utf-8").encode("utf-16")).decode()}
    page = WarbandPage(rulebook).send(
        "#warband=new", action={"do": "receive", "replaces": 0} | given
    )
    assert (page.warband["gold"], page.named("Ottokar")[0]["profile"]["WS"]) == (42, "6")
    assert bool(page.events()) == (sample == FILE)
    # 14 warriors at 5, a Warlock at 16, and experience of 37, 21, 15, 7 and three times 5.
    assert "Rating 181, 42 gc, 3 wyrdstone" in run("roster", str(sample)).stdout


def test_a_matchup_reads_a_file_and_a_link():
    assert "Big Hanne" in run("matchup", str(FILE), str(SENT)).stdout


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def test_the_sheet_has_the_roster_and_only_its_rules(rulebook, owner):
    html = sheet(rulebook.choose([]), owner.warband)
    assert "Rating 181 Gold 42 Wyrdstone 3 Warriors 15" in words(html)
    captain = html.split("<section")[1]
    assert "WS 6" in words(captain)
    assert "Sv 5+" in words(captain)
    # The thick boxes of the printed sheet: 21 in 90, of which 12 are within 37 points.
    looks = [captain.count(each) for each in ("<i", "rs-earns", "rs-has", "rs-earns rs-has")]
    assert looks == [90, 21, 37, 12]
    assert "Crossbow 30″ 4" in words(html)
    # An axe takes one from a save, and gromril one more.
    assert "Axe – User – −1" in words(html)
    assert "Gromril axe – User – −2" in words(html)
    rules = words(html.partition("rs-rules")[2])
    assert all(f"{each}." in rules for each in ("Step Aside", "Gromril", "Old battle wound"))
    assert ("Halberd" in rules, "wl-change" in html) == (False, False)


def test_the_sheet_follows_tonights_rules_and_marks_them(rulebook, owner):
    said = words(sheet(rulebook.choose(["brimstone-and-iron", "better-shields"]), owner.warband))
    assert "Great weapon. Brimstone and Iron, for Double-handed weapon" in said
    assert "Changed by Better shields." in said


def test_the_sheet_states_a_general_house_rule_and_no_price(rulebook, owner):
    said = words(sheet(rulebook.choose(["cheaper-armour", "off-hand-penalty"]), owner.warband))
    assert "The weaker hand. Off-hand penalty −1 to hit with the off hand" in said
    assert "Light armour." in said
    assert "Price is" not in said
