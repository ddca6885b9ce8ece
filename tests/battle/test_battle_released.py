"""What the first release stored opens whole. Its own code wrote the ``released`` samples."""

import json
from pathlib import Path

import pytest
from battle_table import Device
from test_battle_saving import without_newer_fields

from wyrdlight.campaign import owing

SAMPLES = Path(__file__).with_name("samples")
EVERY = sorted(path.stem for path in SAMPLES.glob("*.json"))


def opened(rulebook, sample, device=None):
    device, text = device or Device(rulebook, None), (SAMPLES / f"{sample}.json").read_text("utf-8")
    if "stored" in sample:
        device.send(saved=json.loads(text), format=1)
    else:
        device.tap("load", text=text)
    return device, json.loads(text)["battle"]


@pytest.mark.parametrize("sample", EVERY)
def test_each_warband_is_kept_once_with_its_records(rulebook, sample):
    device = Device(rulebook, None)
    device.is_full = True
    _, old = opened(rulebook, sample, device)
    assert device.kept is None
    assert without_newer_fields(device.battle, old) == old
    device.is_full = False
    device.send()
    opened(rulebook, sample, device)
    warbands = [each for each in old["warbands"] + old["shelf"] if each["models"]]
    assert len(device.kept["warbands"]) == len(warbands)
    for warband in warbands:
        mine, history = device.mine(warband["name"]), device.history(warband["name"])
        for model, member in zip(warband["models"], mine["warriors"], strict=True):
            shared = model.keys() & member.keys() - {"id"}
            assert {"profile", "equipment", "skills", "notes", "rank"} <= shared
            assert all(model[key] == member[key] for key in shared)
            assert member["misses"] == ("absent" in model["marks"])
        assert mine["battles"] == len(history) == len(warband["records"])
        for record, text in zip(warband["records"], history, strict=True):
            assert f"{record['result'].capitalize()} against {record['opponent']}" in text
            assert all(note in text for note in record["notes"])


@pytest.mark.parametrize("sample", [each for each in EVERY if "stored" in each])
def test_the_undo_history_leads_all_the_way_back_and_forth(rulebook, sample):
    device, old = opened(rulebook, sample)
    kept, steps = device.kept, len(device.request["saved"]["undo"])
    assert steps == len(json.loads((SAMPLES / f"{sample}.json").read_text("utf-8"))["undo"])
    for action in ("undo", "redo"):
        assert not device.send(actions=[{"do": action}] * steps)["refused"]
    assert without_newer_fields(device.battle, old) == old
    assert device.kept == kept


def test_a_warband_that_is_removed_stays_removed(rulebook):
    device, _ = opened(rulebook, "released-setup-stored")
    device.change({"do": "remove", "warband": device.mine("Greys")["id"]})
    device.send()
    assert len(device.kept["warbands"]) == 2


def test_a_battle_in_play_goes_on_as_it_was_and_asks_for_its_rules(rulebook):
    device, _ = opened(rulebook, "released-playing-file")
    assert "stored without its rules. It is using: The base game, with Psychology" in device.panel(
        "turn"
    )
    device.tap("pack", pack="into-the-dark", value=True)
    assert device.battle["packs"] == ["psychology", "into-the-dark"]
    assert "Concealed groups" in device.panel("side-0")


@pytest.mark.parametrize("sample", ["released-after-stored", "released-after-file"])
def test_rolls_that_were_settled_stand_and_the_rest_are_owed(rulebook, sample):
    device, _ = opened(rulebook, sample, Device(rulebook, ["into-the-dark"]))
    assert "Spear 1, Serious injury: Dead" in device.panel("turn")
    device.tap("record", winner="1")
    reds = device.mine("Reds")
    assert [each["name"] for each in reds["dead"]] == ["Spear 1"]
    misses = {each["name"]: each["misses"] for each in reds["warriors"]}
    assert misses == {"Captain": 0, "Champion": 0, "Scout": 0, "Spear 2": 1, "Spear 3": 0}
    owed = [each.text for each in owing(rulebook.choose([]), reds)]
    assert "Serious injuries: Captain, Scout" in owed
    assert not any(
        "Spear 2" in each for each in owed[: owed.index("Serious injuries: Captain, Scout")]
    )
    assert device.mine("Blues")["after"][0]["report"]["warriors"][0]["marks"] == ["deafened"]
    kept = device.kept
    opened(rulebook, sample, device)
    device.tap("record", winner="1")
    assert device.kept == kept


def test_taps_that_were_still_waiting_are_applied(rulebook):
    device = Device(rulebook)
    waiting = [
        {"do": "stat", "model": 7, "stat": "WS", "value": "6"},
        {"do": "take-out", "side": 0, "index": 0, "name": "Greys"},
    ]
    saved = json.loads((SAMPLES / "released-setup-stored.json").read_text("utf-8"))
    assert not device.send(saved=saved, format=1, actions=waiting)["refused"]
    assert device.battle["warbands"][0]["name"] == "Greys"
    assert device.member("Reds", "Captain")["profile"]["WS"] == "6"


def test_a_warband_with_no_experience_stored_says_so_before_its_rolls(rulebook):
    device, old = opened(rulebook, "released-after-stored")
    device.tap("record")
    assert "stored without experience or gold" in device.panel("turn")
    assert "no experience or gold" in device.mine(old["warbands"][0]["name"])["notes"]
