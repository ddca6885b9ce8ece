"""The store of my warbands, and the picker that reads it."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from calculator_screen import Screen

from wyrdlight import battle, calculate, picker
from wyrdlight.calculators import CALCULATORS
from wyrdlight.errors import InputError, WyrdlightError
from wyrdlight.warband import screens, store
from wyrdlight.warband.importers import read_roster

SAMPLE = Path(__file__).with_name("warbands-format-1.json")
HEAD = "Warband: Mudlarks\nName,Type,Role,Count,Race,M,WS,BS,S,T,W,I,A,Ld,Equipment\n"
GRETA = 'Greta,Captain,leader,1,Human,4,4,5,3,3,1,4,1,8,"Sword, Bow, Light armour"\n'
ULLI = 'Ulli,Champion,hero,1,Human,4,4,3,4,3,1,3,1,7,"Hammer, Moon Flute"\n'
LADS = "Lads,Bog Warrior,henchman,3,Bogfolk,4,3,3,3,3,1,3,1,7,Spear\n"
ROSTER = HEAD + GRETA + ULLI + LADS
FLUTE = {"is_race": False, "name": "moon flute", "within": "", "entry": "core/heavy-armour"}
BOG = {"is_race": True, "name": "Bog Warrior", "within": "Mudlarks", "entry": "core/dwarf"}


class Device:
    def __init__(self, rulebook):
        self.rulebook, self.kept, self.battle = rulebook, None, None

    def do(self, action, roster=None, **arguments):
        request = {"kept": self.kept, "action": {"do": action, **arguments}}
        request |= {"roster": read_roster(self.rulebook, roster)} if roster else {}
        self.kept = store.handle(self.rulebook, json.loads(json.dumps(request)))["kept"]
        return self

    def drawn(self, rules=()):
        """The list of warbands, and the screen of each."""
        places = [{}, *({"warband": str(each["id"])} for each in self.kept["warbands"])]
        requests = ({"kept": self.kept, "place": each, "rules": rules} for each in places)
        return "".join(screens.handle(self.rulebook, each)["html"] for each in requests)

    listing = property(drawn)

    def ids(self):
        return {each["name"]: each["id"] for each in self.kept["warbands"][0]["warriors"]}

    def ask(self, name, side="", **more):
        request = {"name": name, "side": side, "kept": self.kept, "battle": self.battle}
        return picker.handle(self.rulebook, request | more)

    def pick(self, name, who, side="", **more):
        row = re.search(f'data-choice="([^"]*)" data-words="{who}', self.ask(name, side))[1]
        return self.ask(name, side, pick=unescape(row), **more)


@pytest.fixture
def device(rulebook):
    return Device(rulebook).do("keep", ROSTER)


def test_the_first_format_opens_whole(rulebook):
    sample = json.loads(SAMPLE.read_text("utf-8"))
    kept = store.handle(rulebook, {"kept": json.loads(SAMPLE.read_text("utf-8"))})["kept"]
    assert kept["meanings"] == sample["meanings"]
    pairs = zip(kept["warbands"][0]["warriors"], sample["warbands"][0]["warriors"], strict=True)
    assert all(now.items() >= then.items() for now, then in pairs)


def test_damage_is_set_aside_and_a_later_format_is_left_alone(rulebook, device):
    with pytest.raises(InputError, match="an id of its own"):
        store.handle(rulebook, {"kept": device.kept | {"last_id": 1}})
    with pytest.raises(WyrdlightError, match="newer") as refusal:
        store.handle(rulebook, {"kept": device.kept | {"format": 99}})
    assert not isinstance(refusal.value, InputError)


def test_a_new_import_keeps_the_ids_of_those_who_stay(device):
    before = device.ids()
    after = device.do("keep", HEAD + ULLI.replace("Ulli", "Kurt") + GRETA + LADS).ids()
    assert len(device.kept["warbands"]) == 1
    assert after.pop("Kurt") > max(before.values())
    assert after == {name: number for name, number in before.items() if name != "Ulli"}


def test_a_namesake_with_other_warriors_replaces_nothing(device):
    device.do("keep", HEAD + GRETA)
    assert [each["name"] for each in device.kept["warbands"]] == ["Mudlarks 2", "Mudlarks"]


def test_a_meaning_holds_for_later_rosters_until_it_is_forgotten(device):
    assert device.pick("melee", "Ulli")["inputs"]["unknown"] == "Moon Flute"
    device.do("mean", meaning=FLUTE).do("keep", HEAD.replace("Mudlarks", "Others") + ULLI)
    target = device.pick("melee", "Ulli", "target-")["inputs"]
    assert target["target-equipment"] == "heavy-armour" and "target-unknown" not in target
    device.do("mean", meaning=FLUTE | {"entry": ""})
    assert device.listing.count("What is <b>Moon Flute") == 2


def test_a_race_is_asked_once_for_a_type_and_never_assumed(device):
    assert device.listing.count("What is the race of") == 1
    assert device.pick("melee", "Lads")["inputs"]["unknown"] == "Race: Bogfolk"
    device.do("mean", meaning=BOG)
    assert [each["race"] for each in device.kept["warbands"][0]["warriors"][2:]] == [
        "core/dwarf"
    ] * 3
    device.do("keep", HEAD.replace("Mudlarks", "Others") + LADS)
    assert device.listing.count("What is the race of") == 1


def test_a_group_with_no_type_is_asked_about_once(rulebook):
    roster = "Name,Count,M,WS,BS,S,T,W,I,A,Ld\nPorters,3,4,3,3,3,3,1,3,1,7\n"
    assert Device(rulebook).do("keep", roster).listing.count("What is the race of") == 1


def test_a_name_stays_text(device):
    device.do("rename", warband=device.kept["warbands"][0]["id"], value='<img src="x">')
    name = device.pick("bottle", "&lt;img")["inputs"]["name"]
    form = Screen(device.rulebook, "bottle", {"name": name}).reply["slots"]["form"]
    assert "&lt;img" in form and "<img" not in form + device.listing + device.ask("melee")


@pytest.mark.parametrize("name", sorted(CALCULATORS.keys() - {"exploration", "rarity"}))
def test_every_form_about_warriors_starts_with_a_picker_that_fills_it(device, name):
    form = Screen(device.rulebook, name).reply["slots"]["form"]
    assert "data-pick" in re.search("<(?:button|input|select)[^>]*>", form)[0]
    assert form.count("<option") < 40
    who = "Mudlarks" if name == "bottle" else "Greta"
    for side in re.findall('data-side="([^"]*)"', form):
        screen = Screen(device.rulebook, name, device.pick(name, who, side)["inputs"])
        assert screen.reply["state"] == "live" and not screen.reply["ignored"]
        assert f"data-name>{who}<" in screen.reply["slots"]["form"]


def test_the_next_calculator_meets_the_warrior_picked_last(device):
    first = device.pick("melee", "Ulli")
    second = device.pick("melee", "Greta", held=first["held"] + "~distance=5")
    assert first["inputs"].keys() <= set(second["cleared"])
    duel = Screen(device.rulebook, "melee", second["inputs"], held=second["held"]).follow("duel")
    assert (duel.shown["a-leadership"], duel.shown["a-name"]) == ("8", "Greta")
    assert {"bs=5", "distance=5"} <= set(second["held"].split("~"))


def test_the_tracker_and_the_picker_share_warbands(device):
    def tracker(*actions, saved=None):
        request = {"saved": saved, "actions": actions, "place": "import-0", "kept": device.kept}
        return battle.handle(device.rulebook, json.loads(json.dumps(request)))

    use = json.loads(unescape(re.search('data-do="([^"]*field[^"]*)"', tracker()["sheet"])[1]))
    saved = tracker(use)["saved"]
    device.battle = saved["battle"]
    assert "in the tracker" not in device.ask("melee")
    begun = {"do": "samples"}, {"do": "start"}
    fallen = {"do": "status", "model": device.battle["warbands"][0]["models"][1]["id"]}
    device.battle = tracker(*begun, fallen | {"status": "out-of-action"}, saved=saved)["saved"][
        "battle"
    ]
    inputs = device.pick("bottle", r"Mudlarks \(in the tracker")["inputs"]
    assert (inputs["models"], inputs["out-of-action"], inputs["leadership"]) == ("5", "1", "8")


def test_a_warrior_who_has_gone_is_not_taken_for_another(device):
    with pytest.raises(WyrdlightError, match="no longer"):
        device.ask("melee", pick=f"mine/{device.ids()['Greta']}/Someone")


def test_an_official_warrior_has_its_free_weapon_and_is_offered_its_list_first(device):
    inputs = device.ask("melee", pick="core/verminkin")["inputs"]
    assert inputs["owns"] == "dagger"
    assert device.ask("melee", pick="core/zombie-warrior")["inputs"]["owns"] == "natural-weapons"
    first = device.ask("melee", inputs=inputs, options="owns").partition("</div>")[0]
    offered = re.findall('data-choice="([^"]*)', first)
    assert "On its list" in first and "spear" in offered and "halberd" not in offered


def test_a_picked_warrior_s_lantern_is_lit_on_the_map_and_out_as_the_tracker_has_it(rulebook):
    device = Device(rulebook).do("keep", HEAD + GRETA.replace("Bow", "Lantern") + ULLI)
    assert device.pick("map", "Greta")["inputs"]["light"] == "lantern"
    sheet = battle.handle(rulebook, {"saved": None, "place": "import-0", "kept": device.kept})
    use = json.loads(unescape(re.search('data-do="([^"]*field[^"]*)"', sheet["sheet"])[1]))
    out = {"do": "mark", "model": 1, "name": "light", "value": False}
    actions = [use, {"do": "samples"}, {"do": "start"}, out, out | {"name": "gone", "value": True}]
    device.battle = battle.handle(
        rulebook, {"saved": None, "actions": actions, "kept": device.kept}
    )["saved"]["battle"]
    assert device.ask("melee", pick="tracker/1/Greta")["inputs"]["equipment"] == "light-armour"


def offered(device):
    buttons = re.findall(r'data-meaning="([^"]*)"[^>]*>([^<]*)', device.listing)
    return {label: json.loads(unescape(meaning)) for meaning, label in buttons}


def test_only_gear_in_force_is_offered_for_a_weapon_whose_pack_is_off(rulebook):
    device = Device(rulebook).do(
        "keep", HEAD + ULLI.replace("Hammer, Moon Flute", "Hand weapon, Dagger")
    )
    assert "Hand weapon <mark>pack is off" in device.listing
    offers = list(offered(device).values())[:3]
    assert [each["entry"] for each in offers] == ["core/sword", "core/axe", "core/club"]
    inputs = device.do("mean", meaning=offers[1]).pick("melee", "Ulli")["inputs"]
    assert calculate("melee", inputs, rulebook=rulebook)["answer"]["attacks"] == 2


def test_a_pack_that_is_on_leaves_its_weapon_unquestioned(rulebook):
    device = Device(rulebook).do("keep", HEAD + ULLI.replace("Moon Flute", "Hand weapon"))
    listing = device.drawn(["brimstone-and-iron", "gone"])
    assert "<mark>" not in listing and "Unknown names" not in listing


def test_a_name_with_no_bearing_ends_its_warning_until_it_is_forgotten(rulebook):
    device = Device(rulebook).do("keep", HEAD + ULLI)
    idle = offered(device)["It does not bear on the odds"]
    device.do("mean", meaning=idle).do("keep", HEAD.replace("Mudlarks", "Others") + ULLI)
    assert "unknown" not in device.pick("melee", "Ulli")["inputs"]
    assert "<mark>" not in device.listing and "Unknown names" not in device.listing
    assert "Moon Flute</b>: does not bear on the odds" in device.listing
    device.do("mean", meaning=idle | {"entry": ""})
    assert device.pick("melee", "Ulli")["inputs"]["unknown"] == "Moon Flute"


def test_a_card_has_the_rosters_save_and_words_and_says_nothing_twice(rulebook):
    head = "Name,Type,Race,M,WS,BS,S,T,W,I,A,Ld,Save,Equipment\n"
    rows = "Vlad,Vampire,Vampire,6,4,4,4,4,2,5,2,8,6+,Gromril Hammer\nPorter,,,4,3,3,3,3,1,3,1,7,,"
    device = Device(rulebook).do("keep", head + rows)
    assert "Gromril Hammer" in device.listing and "Save 6+" in device.listing
    assert "Vampire · Vampire" not in device.listing
    answer = calculate("melee", device.pick("melee", "Porter")["inputs"], rulebook=rulebook)
    assert "leaves out Race (Porter)" in answer["summary"]


def test_a_calculators_card_has_its_own_warriors_save_and_says_nothing_twice(rulebook):
    inputs = {
        "name": "Vampire",
        "race": "vampire",
        "owns": "axe",
        "target-name": "Toll",
        "save": "6",
    }
    form = Screen(rulebook, "melee", inputs).reply["slots"]["form"]
    own, target = (
        re.search(f"data-name>{who}<.*?</button>", form)[0] for who in ("Vampire", "Toll")
    )
    assert "Vampire ·" not in own and "Axe" in own and "Save" not in own
    assert "Save 6+" in target


def test_a_calculators_card_calls_a_weapon_what_the_roster_does(rulebook):
    device = Device(rulebook).do("keep", HEAD + ULLI.replace("Hammer", "Gromril Hammer"))
    inputs = device.pick("melee", "Ulli")["inputs"]
    form = Screen(rulebook, "melee", inputs).reply["slots"]["form"]
    assert "Gromril Hammer" in re.search("data-name>Ulli<.*?</button>", form)[0]
    assert calculate("melee", inputs, rulebook=rulebook)["inputs"]["owns"] == ["gromril-club"]
