"""A warband as Toolheim YAML and as CSV reads back the same."""

import csv
import io
import random
from pathlib import Path

import pytest
import yaml
from veterans import veterans
from warband_page import WarbandPage

from wyrdlight.warband.exports import WRITERS, as_csv, as_toolheim, losses
from wyrdlight.warband.importers import read_roster
from wyrdlight.warband.store import imported

SAMPLES = Path(__file__).with_name("samples")
AWKWARD = (
    *("=1+1", "+Hans", "-", "@SUM(A1)", "a;=b", "'=quoted", "O'Hara", '"Mad" Jack', "9 Fingers"),
    *("Rats x4", "Total", "Heroes", "yes", "null", "007", "Hans (the Tall)", "Half (open", "a: b"),
    *(
        "Squad #2",
        "[5XP]",
        "{90GC}",
        "Käthe, of Süd",
        "狼",
        "🐀 King",
        "a|b",
        "back\\slash",
        "*",
        "<b>",
    ),
)
ODD_ITEMS = ("Zzz, qqq", "=Qqq()", "3 Qqqs", "None", "Qqq (zzz", "Qqq; zzz", "Qqq: zzz #1", "Ünqq")
GEAR = ("sword", "axe", "dagger", "light-armour", "heavy-armour", "shield", "bow", "helmet")


def any_warband(rulebook, rng):
    rules = rulebook.choose([])
    official = rng.choice(rules.of_type("warband"))
    page = WarbandPage(rulebook).start(official["id"])
    for recruit in rng.sample(official["warriors"], 3):
        if not (profile := rules.current(recruit["id"])).get("leader"):
            page.hire(profile["slug"], 1 if profile.get("hero") else rng.randint(1, 4))
    page.hire(rng.choice(["warlock", "ogre-bodyguard", "halfling-scout"]))
    page.do("hire-own", name=rng.choice(AWKWARD), rank=rng.choice(["hero", "henchman"]))
    warband = page.warband
    groups = {each["group"]: f"{rng.choice(AWKWARD)}" for each in warband["warriors"]}
    if len(set(groups.values())) < len(groups):
        groups = {each: each for each in groups}
    for member in warband["warriors"]:
        member["group"] = member["group"] and groups[member["group"]]
        if rng.random() < 0.5:
            member["name"] = rng.choice(AWKWARD)
            member["experience"] = rng.randrange(90)
            member["profile"] |= {rng.choice(["M", "WS", "Ld"]): rng.choice(["7", "-", "2D6", ""])}
            member["injuries"] += rng.sample(["Leg wound", *ODD_ITEMS], rng.randrange(3))
            member["equipment"] += [{"name": rng.choice(ODD_ITEMS), "entry": ""}] * rng.randrange(3)
            member["counts"] = rng.choice(["whole", "whole", "half"])
            gear = (rules.current(f"core/{slug}") for slug in rng.choices(GEAR, k=3))
            member["equipment"] += [{"name": each["name"], "entry": each["id"]} for each in gear]
    warband["stash"] = [{"name": name, "entry": ""} for name in rng.choices(ODD_ITEMS, k=3)]
    figures = {"gold": rng.randint(-500, 5000), "wyrdstone": rng.randrange(9)}
    return warband | figures | {"name": rng.choice(AWKWARD)}


def roster(warband):
    def warrior(each):
        said = [each[k] for k in ("name", "type", "rank", "race", "large", "counts", "experience")]
        gear = sorted(item["name"] for item in each["equipment"])
        group = each["group"] * (each["rank"] == "henchman")
        return repr([*said, group, each["profile"], gear, each["injuries"], each["official"]])

    own = [warband[key] for key in ("name", "faction", "official", "gold", "wyrdstone")]
    stash = sorted(item["name"] for item in warband["stash"])
    return own, stash, sorted(map(warrior, warband["warriors"]))


@pytest.mark.parametrize("seed", range(20))
def test_any_warband_reads_back_the_same(rulebook, seed):
    warband, rules = any_warband(rulebook, random.Random(seed)), rulebook.choose([])
    for write in WRITERS.values():
        text = write(rules, warband)
        assert roster(imported(read_roster(rulebook, text.encode(), rules=[]))) == roster(warband)
        assert list(losses(rules, warband, text)) == []
    assert yaml.safe_load(as_toolheim(rules, warband))["gc"] == warband["gold"]
    for row in csv.reader(io.StringIO(as_csv(rules, warband))):
        for cell in (part for each in row for part in each.split(";")):
            assert cell[:1] not in set("=+@-") or cell in ("-", str(warband["gold"]))


def test_what_a_format_cannot_hold_is_said(rulebook):
    page = veterans(rulebook)
    page.named("Pim")[0]["misses"] = 1
    page.named("Big")[0]["equipment"].append({"name": "Sword & Shield", "entry": ""})
    rules = rulebook.choose([])
    for write in WRITERS.values():
        assert sorted(losses(rules, page.warband, write(rules, page.warband))) == [
            "Big Hanne reads back with a change of gear.",
            "It does not say that Pim misses a battle.",
        ]


@pytest.mark.parametrize("ending", WRITERS)
def test_a_kept_export_still_reads(rulebook, ending):
    read = read_roster(rulebook, (SAMPLES / f"levy.{ending}").read_bytes())
    assert (read["name"], read["gold"], read["wyrdstone"]) == ("The Grünwald Levy", 42, 3)
    assert (len(read["models"]), read["stash"], read["warnings"]) == (15, ["Bow"], [])
    assert [each["name"] for each in read["models"] if each["leader"]] == ["Ottokar von Grünwald"]
