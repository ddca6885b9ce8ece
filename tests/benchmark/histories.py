"""What a club's device stores after many battles: six warbands, their logs and a battle in play."""

import json
import random
import re

from battle.battle_table import Device
from campaign.campaign_page import Campaign, tap

from wyrdlight.battle.state import FORMAT as BATTLE_FORMAT
from wyrdlight.warband import hiring, log
from wyrdlight.warband.difference import difference
from wyrdlight.warband.events import add, event, leave
from wyrdlight.warband.keeping import Keeper

SIDES = 6
_HIRED = {"champion": (1, 1), "youngblood": (1, 1), "warrior": (4,), "marksman": (3,)}
_HIRED |= {"swordsman": (2,)}
# As in the store's script.
_PACK_FROM = 48_000


def _raised(rulebook, kept):
    game = Campaign(rulebook, kept=kept)
    for kind, sizes in _HIRED.items():
        for size in sizes:
            game.hire(f"reikland-{kind}", size)
    for group in ("Ca", "Ch", "Y", "W", "M", "S"):
        for item in ("sword", "bow", "helmet"):
            game.give(f"Reikland {group}", item, "equipment")
    return game.hire("pit-fighter-warrior").correct(None, gold=300)


def _fight(game, rng):
    names = [each["name"] for each in game.warband["warriors"]]
    took = {name: rng.randrange(2) for name in names}
    game.fight(rng.choice(["won", "lost"]), rng.sample(names, 4), took, scenario="core/skirmish")


def _one_battle(game, rng):
    """Play a battle's whole sequence, and return events that play it and then take it back."""
    kept, before, old_log = game.kept, game.warband, game.log
    _fight(game, rng)
    while game.warband["after"]:
        tap(game, rng)
    played = [json.loads(each) for each in game.log.removeprefix(old_log).splitlines()]
    then = {each["id"]: each for each in before["warriors"]}
    back = [*difference(game.warband, before)]
    for each in game.warband["warriors"]:
        if old := then.get(each["id"]):
            back += [add(key, old[key] - each[key], each["id"]) for key in ("misses", "advances")]
    game.kept, game.log = kept | {"last_id": game.kept["last_id"]}, old_log
    return [*played, event("correct", "The roster is put back.", back)]


def _repeat(game, events, battles):
    """Each battle also costs a recruit, so that the dead grow as they do in a campaign."""
    keeper, warband, text = Keeper(game.kept), game.warband, json.dumps(events)
    battle = f'"b{warband["logged"]}"'
    for number in range(battles):
        keeper.write(warband, json.loads(text.replace(battle, f'"battle-{number:016x}"')))
        swordsman = game.one("Reikland S")
        keeper.write(warband, [hiring.reinforce(game.rules, warband, swordsman)])
        burial = [leave(game.kept["last_id"], "dead"), add("gold", 300 - warband["gold"])]
        keeper.write(warband, [event("death", "A recruit is dead.", burial)])
        game.log += keeper.written.pop(str(warband["id"]))["text"]
        plain = re.search(r"(?m)^\{", game.log).start()
        if len(game.log) - plain >= _PACK_FROM:
            game.log = game.log[:plain] + log.packed(game.log[plain:])


def stored(rulebook, battles):
    """Return the browser's stores by name. Three warbands have one more sequence still to play."""
    rng, kept, stores = random.Random(1), None, {}
    games = []
    for _ in range(SIDES):
        game = _raised(rulebook, kept)
        _repeat(game, _one_battle(game, rng), battles)
        games.append(game)
        kept = game.kept
    device = Device(rulebook)
    device.kept = kept
    for side, game in enumerate(games):
        if side >= len(device.battle["warbands"]):
            device.tap("add-side")
        device.tap("field", side=side, warband=game.warband["id"])
    device.tap("start")
    for place, game in enumerate(games):
        if place < SIDES // 2:
            _fight(game, rng)
        stores[f"warbands-log-{game.warband['id']}"] = {"format": 1, "data": game.log}
    kept |= {"warbands": [game.warband for game in games]}
    version = BATTLE_FORMAT.version
    battle = {"saved": device.request["saved"], "format": version, "applied": []}
    return stores | {
        "warbands": {"format": kept["format"], "data": kept},
        "battle": {"format": version, "data": battle},
    }
