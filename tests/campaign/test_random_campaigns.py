"""Random campaigns, with battles in the tracker, their sequences and shopping."""

import json
import random
import re

import pytest
from battle.battle_table import Device
from campaign_page import Campaign, tap

from wyrdlight.battle.state import STATUSES
from wyrdlight.campaign import owing, page
from wyrdlight.files.format_check import copied
from wyrdlight.warband import log, parcel
from wyrdlight.warband.record import open_kept

pytestmark = pytest.mark.slow

PACKS = ["into-the-dark", "the-sewers"]
EXTRAS = ("streetwise", "haggle", "wyrdstone-hunter", "extra-tough")
MOST_TAPS = 300
PRICES = {"sword": 10, "axe": 5, "helmet": 10, "light-armour": 20}


def raised(rulebook, rng, official):
    game = Campaign(rulebook, official["slug"], PACKS * rng.randrange(2))
    for place in rng.sample(official["warriors"][1:], 4):
        is_hero = rulebook.entries[place["id"]].get("hero")
        game.edit("hire", entry=place["id"], size="1" if is_hero else "2")
    game.hire(rng.choice(["elf-ranger", "warlock", "johann-the-knife"]))
    return game.give(game.warband["warriors"][0]["name"], rng.choice(EXTRAS))


def fight(game, rng):
    names = [each["name"] for each in game.warband["warriors"]]
    game.fight(
        rng.choice(["won", "lost", "drawn"]),
        out=[name for name in names if rng.random() < 0.3],
        took={name: rng.randrange(3) for name in names},
        marks={name: [rng.choice(["lost", "deafened", "sewage"])] for name in names[-1:]},
        enemy=rng.randrange(400),
        scenario=rng.choice(game.rules.of_type("scenario"))["id"],
    )


def track(game, rng):
    """Fight in the tracker, which is put away in a file midway and opened again."""
    device, before = Device(game.rulebook, game.packs), game.warband
    device.kept, device.logs = game.kept, {str(before["id"]): game.log}
    device.tap("field", side=0, warband=before["id"])
    device.add(1, "Foe", count=rng.randrange(3, 30))
    device.tap("start")
    ours, theirs = (
        [each for each in side["models"] if "absent" not in each["marks"]]
        for side in device.battle["warbands"]
    )
    fallen, by = set(), rng.choice(ours)
    for model in rng.sample(ours + theirs, len(ours)):
        status, was = rng.choice([*STATUSES[1:], "out-of-action"]), device.battle
        credit = {"by": by["id"]} if model in theirs and status == "out-of-action" else {}
        device.tap("status", model=model["id"], status=status, **credit)
        if rng.random() < 0.2:
            device.tap("undo")
            assert device.battle == was
        elif status == "out-of-action":
            fallen.add(model["name"])
    was, text = device.battle, device.send(file=True)["file"]
    device.request["saved"] = None
    device.tap("load", text=text)
    device.tap("link", side=0, warband=before["id"])
    assert device.battle == was
    device.tap("finish")
    device.tap("won", side=rng.randrange(2), value=True)
    device.tap("record")
    game.kept, game.log = device.kept, device.logs[str(before["id"])]
    (sequence,), names = game.warband["after"], {e["id"]: e["name"] for e in before["warriors"]}
    shown = {names[each["warrior"]]: each for each in sequence["report"]["warriors"]}
    foes = {each["name"] for each in theirs}
    assert {name for name, each in shown.items() if each["out_of_action"]} == fallen - foes
    assert sum(each["took_out"] for each in shown.values()) == len(fallen & foes)
    assert (game.warband["gold"], game.warband["battles"]) == (
        before["gold"],
        before["battles"] + 1,
    )
    game.draw()


def shop(game, rng):
    """Buy for the stash, and then undo that, sell it for half, or hand it out."""
    for slug in rng.sample(list(PRICES), 3):
        before, fate = game.warband, rng.choice(["undo", "sell", "hand-out"])
        game.edit("buy", "", entry=f"core/{slug}")
        item, cost = game.warband["stash"][-1], PRICES[slug]
        if fate == "undo":
            game.edit("undo", event=game.warband["logged"], also=[])
            assert roster(game.warband) == roster(before)
            continue
        if fate == "sell":
            game.edit("sell", "", item=item)
        else:
            game.edit("hand-out", warriors=[before["warriors"][0]["id"]], item=item)
        assert game.warband["gold"] == before["gold"] - cost + cost // 2 * (fate == "sell")


def gold_told(text):
    """What some words say that the treasury gained."""
    gained = re.findall(r"(?:warband gains|shards? for) ([0-9]+) gc", text)
    paid = re.findall(r"(?:warband pays|is paid|(?:Bought|Hired) [^\n]* for) ([0-9]+) gc", text)
    return sum(map(int, gained)) - sum(map(int, paid))


def roster(warband):
    return warband | {"logged": 0}


def play(rulebook, seed, battles):
    rng, lists = random.Random(seed), rulebook.choose([]).of_type("warband")
    game = raised(rulebook, rng, [each for each in lists if each["warriors"][4:]][seed % 15])
    for number in range(battles):
        (fight if number % 2 else track)(game, rng)
        opened = game.kept
        assert page.handle(rulebook, {"kept": copied(opened), "rehearsal": True})["kept"] == opened
        gold, told = game.warband["gold"], 0
        for _ in range(MOST_TAPS):
            if not game.warband["after"]:
                break
            before = game.warband
            tap(game, rng)
            if rng.random() < 0.05:
                game.do("undo", event=game.warband["logged"], also=[])
                assert roster(game.warband) == roster(before)
                continue
            told += gold_told(game.said)
            if "off the price" in game.said and game.warband["gold"] > before["gold"]:
                told += int(re.search(r"takes ([0-9]+) gc off", game.said)[1])
        assert owing(game.rules, game.warband) == game.warband["after"] == []
        assert game.warband["gold"] - gold == told
        shop(game, rng)
        game.log = log.packed_whole(game.log)
    assert roster(log.folded(game.log)) == roster(game.warband)
    sent = parcel.opened(parcel.file_text(game.warband, game.log))
    assert (sent.warband, log.length(sent.log)) == (game.warband, log.length(game.log))
    assert open_kept(json.loads(json.dumps(game.kept))) == game.kept


@pytest.mark.parametrize("seed", range(0, 15, 2))
def test_every_sequence_ends_undo_restores_and_all_gold_is_told(rulebook, seed):
    play(rulebook, seed, battles=3)


def test_every_location_can_be_played_by_any_kind_of_warband(rulebook):
    rng = random.Random(1)
    for number, location in enumerate(rulebook.choose([]).of_type("location")):
        kinds = "reiklanders", "undead-warband", "cult-of-the-possessed", "witch-hunters"
        game = Campaign(rulebook, kinds[number % len(kinds)])
        for _ in range(location["alike"] - 1):
            game.hire("youngblood")
        game.fight().skip_to("exploration").roll(str(location["face"]) * location["alike"])
        assert location["name"] in game.said
        assert game.step == "exploration"
        while game.step == "exploration":
            tap(game, rng)
