"""Fielding my warbands, the rules that a battle holds, and what it leaves to each warband."""

import json

import pytest
from battle_table import Device, Table

from wyrdlight.battle import handle, handover
from wyrdlight.errors import InputError

HEAD = "Name,Type,Role,Count,M,WS,BS,S,T,W,I,A,Ld,Experience,Equipment,Skills\n"
REDS = HEAD + (
    'Greta,Captain,leader,1,4,4,4,3,3,1,4,1,8,20,"Sword, Handgun, Holy relic, Dark venom",\n'
    'Ulli,Champion,hero,1,4,4,3,3,3,1,3,1,7,8,"Pistol, Pistol, Fire bomb, Fire bomb",'
    "Fires of U'Zhul\n"
    "Lad,Warrior,henchman,2,4,3,3,3,3,1,3,1,7,0,Blunderbuss,\n"
)
BLUES = HEAD + (
    "Boss,Captain,leader,1,4,4,4,3,3,1,4,1,8,20,Axe,\n"
    "Thug,Warrior,henchman,3,4,3,3,3,3,1,3,1,7,1,Club,\n"
)


@pytest.fixture
def device(rulebook):
    device = Device(rulebook, [])
    for side, (name, roster) in enumerate((("Reds", REDS), ("Blues", BLUES))):
        device.tap("field", side=side, warband=device.keep(name, roster))
    return device


def test_each_warband_gets_its_report_once(device):
    device.tap("add-side")
    device.add(2, "Ghoul", count=3)
    device.tap("rating", side=2, value="90")
    device.tap("scenario", value="core/skirmish")
    device.tap("start")
    device.set("out-of-action", "Thug 1")
    assert "Who did it?" in device.panel("side-1")
    device.tap("credit", model=device.id("Thug 1"), value=str(device.id("Greta")))
    assert "Who did it?" not in device.panel("side-1") and "By Greta" in device.panel("side-1")
    for name in ("Ghoul 1", "Thug 2"):
        device.tap("status", model=device.id(name), status="out-of-action", by=device.id("Greta"))
    device.set("stunned", "Thug 2")
    device.tap("use", model=device.id("Ulli"), name="Fire bomb", value=True)
    device.tap("use", model=device.id("Greta"), name="Holy relic", value=True)
    device.tap("finish")
    for side in (0, 2):
        device.tap("won", side=side, value=True)
    reports = device.reports()
    reds, blues = reports["Reds"], reports["Blues"]
    assert (reds["result"], blues["result"], reds["scenario_name"]) == ("won", "lost", "Skirmish")
    # Five for each warrior, and their experience.
    assert (reds["rating"], [each["rating"] for each in reds["opponents"]]) == (48, [43, 90])
    greta, ulli = reds["warriors"][:2]
    assert (greta["warrior"], greta["took_out"]) == (device.member("Reds", "Greta")["id"], 2)
    assert [[i["name"] for i in w["spent"]] for w in (greta, ulli)] == [
        ["Dark venom"],
        ["Fire bomb"],
    ]
    assert [each["out_of_action"] for each in blues["warriors"]] == [False, True, False, False]

    kept = device.kept
    device.change(
        {"do": "fought", "warband": kept["warbands"][1]["id"], "report": reds, "rolled": []},
        handover,
    )
    for action in ("undo", "record"):
        device.tap(action)
    assert device.kept == kept
    assert [each["battles"] for each in kept["warbands"]] == [1, 1]

    assert "not kept on this device" in device.panel("turn")
    device.tap("keep", side=2)
    assert (device.mine("Warband 3")["battles"], len(device.mine("Warband 3")["warriors"])) == (
        1,
        3,
    )
    device.tap("abandon")
    device.tap("start")
    device.tap("finish")
    device.tap("record")
    assert [each["battles"] for each in device.kept["warbands"]] == [2, 2, 2]


def test_a_full_store_delays_the_result_and_does_not_lose_it(device):
    device.is_full = True
    for action in ("start", "finish", "record"):
        device.tap(action)
    assert "not in its history" in device.panel("turn")
    device.is_full = False
    device.send()
    assert device.mine("Reds")["battles"] == 1


def test_one_who_must_miss_the_battle_sits_out_unless_the_player_says(device):
    device.member("Reds", "Ulli")["misses"] = 1
    device.send()
    assert "3 models" in device.panel("turn")
    assert "Ulli must miss this battle, and sits out" in device.panel("turn")
    device.tap("mark", model=device.id("Ulli"), name="absent", value=False)
    device.tap("start")
    assert "0 of 4 lost" in device.panel("side-0")


def test_one_who_owes_an_injury_roll_sits_out_with_a_link_to_it(device):
    device.tap("start")
    device.set("out-of-action", "Ulli")
    for action in ("finish", "record", "abandon"):
        device.tap(action)
    assert "Ulli still owes an injury roll, and sits out" in device.panel("turn")
    assert f"after-battle.html?warband={device.mine('Reds')['id']}" in device.markup("turn")
    assert "Dark venom" not in device.panel("side-0")


def test_a_tap_may_name_the_last_reply_in_place_of_the_battle(device):
    stun = {"do": "status", "model": 1, "status": "stunned"}
    device.tap("start")
    request = {"held": device.reply["token"], "actions": [stun]}
    changes = handle(device.rulebook, request)["saved"]["changes"]
    assert changes == [{"path": ["warbands", 0, "models", 0, "status"], "value": "stunned"}]
    with pytest.raises(InputError, match="held"):
        handle(device.rulebook, request)


def test_a_side_follows_its_warband_until_the_start_and_then_when_asked(device):
    device.member("Reds", "Greta")["profile"]["Ld"] = "9"
    device.tap("start")
    device.set("stunned", "Greta")
    device.member("Reds", "Greta")["profile"]["Ld"] = "10"
    device.end_turn()
    assert device.model("Greta")["profile"]["Ld"] == "9"
    device.tap("refresh", side=0)
    assert (device.model("Greta")["profile"]["Ld"], device.model("Greta")["status"]) == (
        "10",
        "stunned",
    )


def test_a_warband_that_is_brought_waits_for_the_battle_in_hand(device):
    greens = device.keep("Greens", BLUES.replace("Thug", "Lout"))
    device.tap("start")
    assert "not recorded yet" in device.refusal("bring", warband=greens)
    for action in ("finish", "record"):
        device.tap(action)
    device.tap("bring", warband=greens)
    assert [each["name"] for each in device.battle["warbands"]] == ["Greens", "Blues"]


def test_one_warband_cannot_take_two_sides(device):
    assert "already" in device.refusal("field", side=1, warband=device.mine("Reds")["id"])


def test_a_file_is_never_recorded_on_a_warband_that_only_shares_its_id(device, rulebook):
    device.tap("start")
    other = Device(rulebook)
    other.keep("Reds", REDS)
    other.tap("load", text=device.send(file=True)["file"])
    other.tap("finish")
    other.tap("record")
    assert other.mine("Reds")["battles"] == 0
    assert "It is my “Reds”" in other.panel("turn")
    other.tap("link", side=0, warband=other.mine("Reds")["id"])
    other.tap("keep", side=1)
    assert (other.mine("Reds")["battles"], other.mine("Blues")["battles"]) == (1, 1)
    assert other.member("Blues", "Boss")["experience"] >= 20


def test_a_battle_holds_its_packs_and_rulings_and_says_when_tonights_differ(rulebook):
    table = Table(rulebook, ["into-the-dark"], {"core/helmet": "each-roll"}).muster()
    table.tap("start")
    assert "Unlike" not in table.panel("turn")
    fresh = Table(rulebook, None)
    fresh.tap("load", text=table.send(file=True)["file"])
    table.request |= {"rules": ["psychology"], "rulings": {}}
    table.send()
    for each in (table, fresh):
        inputs = each.links("attack-1-13")[0][1]
        assert (inputs["rules"], inputs["ruling"]) == ("into-the-dark", "core/helmet=each-roll")
        assert "played with Into the Dark" in each.panel("turn")
    assert "without Psychology and with 1 ruling" in table.panel("turn")
    table.tap("tonights-rules")
    assert "Unlike" not in table.panel("turn") and "tests at 6" in table.panel("side-0")
    table.tap("undo")
    assert table.battle["rulings"] == {"core/helmet": "each-roll"}


def test_a_file_carries_only_the_devices_packs_that_it_uses(rulebook):
    own = [{"id": "psychology"}, {"id": "the-sewers"}]
    written = Table(rulebook).send(file=True, own_packs=own)["file"]
    assert json.loads(written)["own_packs"] == own[:1]


def shots(device, name):
    links = device.links(f"attack-{device.id(name)}-{device.id('Boss')}")
    return {inputs.get("weapon"): inputs for page, inputs in links if page == "shooting"}


def test_a_gun_is_empty_for_as_long_as_its_rule_says(device):
    device.tap("start")
    assert "has no Pistol to reload" in device.refusal(
        "fire", model=device.id("Ulli"), name="Pistol", value=True
    )
    device.tap("fire", model=device.id("Greta"), name="Handgun", value=True)
    device.tap("fire", model=device.id("Lad 1"), name="Blunderbuss", value=True)
    seen = []
    for _ in range(3):
        handgun, blunderbuss = (
            shots(device, "Greta")["handgun"],
            shots(device, "Lad 1")["blunderbuss"],
        )
        is_shown = "Handgun reloads in turn 2" in device.panel("side-0")
        seen.append((is_shown, "fired-last-turn" in handgun, "fired-before" in blunderbuss))
        device.end_turn()
        device.end_turn()
    assert seen == [(True, False, False), (True, True, True), (False, False, True)]


def test_gear_is_listed_and_what_is_used_up_leaves_the_odds(device):
    device.tap("start")
    assert "Pistol ×2 · Fire bomb ×2" in device.panel("side-0")
    assert "Plain Leadership test Ld 8 own 100%" in device.sheet(f"model-{device.id('Greta')}")
    for name in ("Holy relic", "Dark venom"):
        device.tap("use", model=device.id("Greta"), name=name, value=True)
    assert "Plain Leadership test Ld 8 own 72%" in device.sheet(f"model-{device.id('Greta')}")
    assert shots(device, "Greta")["handgun"]["equipment"] == "none"
    device.tap("finish")
    assert device.reports()["Reds"]["warriors"][0]["spent"] == []


def test_a_rout_test_says_when_it_counts_on_something_that_works_once(device):
    device.tap("start")
    device.set("out-of-action", "Lad 1")
    device.tap("check-again")
    assert "100% to pass This counts on Holy relic" in device.panel("turn")
    device.tap("use", model=device.id("Greta"), name="Holy relic", value=True)
    assert "72% to pass Passed" in device.panel("turn")


def test_casting_shows_its_odds_and_is_noted_for_the_turn(device):
    device.tap("start")
    ulli = device.id("Ulli")
    # Difficulty 7 on 2D6 is 21 in 36.
    assert "Roll 7+ on 2D6 58%" in device.sheet(f"model-{ulli}")
    spell = device.rulebook.entries["core/fires-of-uzhul"]["name"]
    device.tap("cast", model=ulli, name=spell, passed=True)
    assert f"Cast {spell}" in device.panel("side-0")
    device.end_turn()
    device.end_turn()
    assert f"Cast {spell}" not in device.panel("side-0")
    assert "Cast in turn 1" in device.sheet(f"model-{ulli}")


def test_who_did_it_offers_every_enemy_side_with_the_active_one_first(device):
    device.tap("add-side")
    device.add(2, "Vampire", "leader")
    device.tap("start")
    device.set("out-of-action", "Thug 1")
    asked = device.panel("side-1").partition("Who did it?")[2]
    assert asked.index("Greta") < asked.index("Vampire") < asked.index("Someone else")


@pytest.mark.parametrize(("kind", "rating"), [("Troll Slayer", 17), ("Hedge Knight", 10)])
def test_a_hired_sword_is_rated_by_its_type_or_else_the_rating_says_so(device, kind, rating):
    device.tap("add-side")
    device.add(2, "Vampire", "leader")
    device.add(2, kind, "hired-sword")
    # The leader is 5. A hired Slayer is 12, and an unknown one counts 5 for now.
    is_unknown = kind == "Hedge Knight"
    assert f"Rating {rating}." in device.panel("turn")
    assert ("rating is incomplete" in device.panel("turn")) == is_unknown
    device.tap("keep", side=2)
    assert bool(device.member(device.battle["warbands"][2]["name"], kind)["official"]) != is_unknown
    device.tap("start")
    device.tap("finish")
    assert ("rating is incomplete" in str(device.reports())) == is_unknown
