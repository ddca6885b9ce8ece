"""Random campaigns, played by the page's own controls."""

import json
import random
import re
from html import unescape

import pytest
from campaign_page import Campaign

from wyrdlight.campaign import owing
from wyrdlight.campaign.asking import LUCK
from wyrdlight.warband import log, parcel
from wyrdlight.warband.record import open_kept

PACKS = ["into-the-dark", "the-sewers"]
EXTRAS = ("streetwise", "haggle", "wyrdstone-hunter", "extra-tough")
MOST_TAPS = 300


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


def tap(game, rng):
    found = re.findall(r'<(button|form)[^>]* data-do="([^"]*)"', game.html)
    actions = [(element, json.loads(unescape(each))) for element, each in found]
    wanted = "skip" if rng.random() < 0.02 else "roll" if "data-luck" in game.html else "answer"
    element, action = rng.choice([each for each in actions if each[1]["do"] == wanted])
    if wanted == "roll":
        # Dice that match find the rarer locations.
        action["luck"] = [rng.randrange(LUCK) for _ in range(rng.choice([2, 50, 50]))] * 25
        action["luck"] = action["luck"][:50]
    elif element == "form":
        least = re.findall(r'<input[^>]* min="([0-9]+)"', game.html)
        action["answer"] = ",".join(str(int(each) + rng.randrange(2)) for each in least)
    game.do(action.pop("do"), **action)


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
    for _ in range(battles):
        fight(game, rng)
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
    assert roster(log.folded(game.log)) == roster(game.warband)
    sent = parcel.opened(parcel.file_text(game.warband, game.log))
    assert (sent.warband, log.length(sent.log)) == (game.warband, log.length(game.log))
    assert open_kept(json.loads(json.dumps(game.kept))) == game.kept


@pytest.mark.parametrize("seed", range(0, 15, 2))
def test_every_sequence_ends_undo_restores_and_all_gold_is_told(rulebook, seed):
    play(rulebook, seed, battles=2)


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
