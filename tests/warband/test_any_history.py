"""Random taps on the page of my warbands, with undos among them."""

import json
import random
from contextlib import suppress

import pytest
from warband_page import WarbandPage

from wyrdlight.errors import ChangeError, InputError
from wyrdlight.warband import log
from wyrdlight.warband.record import open_kept

TYPED = ("3", "0", "12", "2D6", "-", "abc", "", "<script>x", "hero", "skills", "yes")
IMPORT = """Warband: Mudlarks
Name,Role,Count,M,WS,BS,S,T,W,I,A,Ld,Equipment,Injuries
Greta,leader,1,4,4,5,3,3,1,4,1,8,"Moon Flute, Bow",Leg wound
Lads,henchman,3,4,3,3,3,3,1,3,1,7,Spear,
"""
AGAIN = IMPORT.replace("Leg wound", "Hardened").replace("Bow", "Axe").replace(",3,4,3", ",2,4,4")


def tap(page, rng):
    control = rng.choice(list(page.controls()))
    if "href" in control:
        return page.send(page.address if control["href"] == "#all" else control["href"])
    action = json.loads(control["data-do"])
    if control["element"] in ("input", "select"):
        action["value"] = rng.choice(TYPED)
    elif control["element"] == "form":
        action |= {"price": rng.choice(TYPED)}
    elif "data-choose" in control:
        action[control.get("data-as", "entry")] = rng.choice(["core/hardened", "core/warlock"])
    if action["do"] not in ("remove", "start"):
        with suppress(ChangeError, InputError):
            page.send(control.get("data-then", page.address), action=action)
    return page


def roster(warband):
    return warband | {"logged": 0}


@pytest.mark.parametrize("seed", range(8))
def test_the_record_is_the_fold_of_its_log_and_undo_restores(rulebook, seed):
    rng = random.Random(seed)
    page = WarbandPage(rulebook, ["brimstone-and-iron"] * (seed % 3 == 2))
    if seed % 2:
        page.keep(IMPORT)
    else:
        page.start(rng.choice(rulebook.choose([]).of_type("warband"))["id"])
    first_gold = page.warband["gold"] - sum(gold_of(each) for each in page.events())
    for step in range(150):
        before, events = roster(page.warband), page.events()
        if seed % 2 and step % 60 == 30:
            page.keep(rng.choice([IMPORT, AGAIN]), replaces=page.warband["id"])
        elif events and step % 12 == 0:
            event = rng.choice(events)["id"]
            page.do("undo", event=event, also=[])
            if not page.reply["said"]:
                assert roster(page.warband) == before
                page.send(page.address, action=json.loads(list(page.controls())[1]["data-do"]))
            assert event not in [each["id"] for each in page.events()]
        else:
            tap(page, rng)
        if step % 40 == 0:
            page.pack()
        assert "<script" not in page.html
        assert open_kept(json.loads(json.dumps(page.kept))) == page.kept
        now = page.events()
        assert page.warband["gold"] == first_gold + sum(map(gold_of, now))
        if len(now) == len(events) + 1:
            assert roster(log.folded(page.log)) == roster(page.warband)
            assert roster(log.without(page.log, now[-1]["id"]).warband) == before
    assert page.warband["logged"] > 10


def test_an_undo_is_the_same_whatever_was_folded_ahead(rulebook):
    pages = [WarbandPage(rulebook).start("core/reiklanders") for _ in range(2)]
    for page, item in zip(pages, ("sword", "axe"), strict=True):
        for _ in range(8):
            page.buy("", item).pack()
    # 500 gc, less 60 for the Captain and 10 for each sword or 5 for each axe.
    for left, place in ((7, -1), (6, 5), (5, -1), (4, 1)):
        for page, price in zip(pages, (10, 5), strict=True):
            while log.prepare_undo(page.log):
                pass
            page.do("undo", event=page.events()[place]["id"], also=[])
            assert (page.warband["gold"], len(page.warband["stash"])) == (440 - left * price, left)
            assert roster(log.folded(page.log)) == roster(page.warband)


def gold_of(event):
    return sum(each["by"] for each in event["changes"] if each.get("field") == "gold")
