"""Two warbands as grids: odds worked by hand, and every cell held to its calculator."""

import html
import json
import re
from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import pytest
from command_line import run
from matchup_rosters import HEADER, unlike_warriors

from wyrdlight import WyrdlightError, calculate, match_up
from wyrdlight.battle.from_roster import models_of
from wyrdlight.battle.state import FORMAT, new_battle
from wyrdlight.matchup import page
from wyrdlight.matchup.advice import advise
from wyrdlight.matchup.grids import Matchup
from wyrdlight.matchup.report import named
from wyrdlight.rulebook.text import percent
from wyrdlight.warband import screens, store
from wyrdlight.warband.importers import read_roster

MAN = "Human,4,3,3,3,3,1,3,1,7"
MINE = f"""{HEADER}
Anna,{MAN},Dagger,
Flailer,{MAN},Flail,
Archer 1,{MAN},"Bow, Dagger",
Archer 2,{MAN},"Dagger, Bow",
"""
ENEMY = f"""{HEADER}
Thug,{MAN},Dagger,
Spearman,{MAN},Spear,
<b>Brute</b>,Human,4,4,3,5,5,3,3,3,7,"Axe, Moon Sickle",
"""
# Hit on 4+ and wound on 4+. A wounding 6 is critical: one in three of those adds 2 to the injury
# roll, and every one makes two injury rolls. A 5 or 6 takes the target out.
CRITICAL = Fraction(2, 3) * Fraction(5, 9) + Fraction(1, 3) * Fraction(8, 9)
PLAIN_BLOW = Fraction(1, 2) * (Fraction(2, 6) * Fraction(1, 3) + Fraction(1, 6) * CRITICAL)


def pair(pairings, attacker, target):
    (found,) = [p for p in pairings if (p["attacker"], p["target"]) == (attacker, target)]
    return found


def out(pairing):
    return Fraction(pairing["answer"]["outcomes"]["out_of_action"])


def matchup_of(rulebook, mine=MINE, enemy=ENEMY):
    return Matchup(rulebook, {}, *(named(read_roster(rulebook, each)) for each in (mine, enemy)))


@pytest.fixture(scope="module")
def result(rulebook):
    return match_up(MINE, ENEMY, rulebook=rulebook)


@pytest.fixture
def files(tmp_path):
    for name, text in (("mine.csv", MINE), ("enemy.csv", ENEMY)):
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / "mine.csv", tmp_path / "enemy.csv"


def test_every_warrior_meets_every_other_in_the_rosters_order(result):
    attackers = ("Anna", "Flailer", "Archer 1", "Archer 2")
    wanted = [(a, t) for a in attackers for t in ("Thug", "Spearman", "<b>Brute</b>")]
    for grid in ("charge", "melee", "shooting"):
        assert [(each["attacker"], each["target"]) for each in result[grid]] == wanted


def test_a_flail_is_stronger_only_on_the_charge(result):
    charge, later = (pair(result[grid], "Flailer", "Thug") for grid in ("charge", "melee"))
    assert (later["weapon"], later["off_hand"], out(later)) == ("flail", None, PLAIN_BLOW)
    assert Fraction(1, 9) == PLAIN_BLOW
    # Strength 5 wounds on 2+.
    assert out(charge) == Fraction(1, 2) * (Fraction(4, 6) / 3 + CRITICAL / 6) == Fraction(1, 6)


def test_a_shot_follows_the_distance_and_needs_a_missile_weapon(rulebook, result):
    near = pair(result["shooting"], "Archer 2", "Thug")
    assert (near["weapon"], near["inputs"]["distance"], out(near)) == ("bow", 10, PLAIN_BLOW)
    far = match_up(MINE, ENEMY, distance=13, rulebook=rulebook)["shooting"]
    # Past half of the bow's 24 inches it hits on 5+.
    assert out(pair(far, "Archer 2", "Thug")) == PLAIN_BLOW * Fraction(2, 3)
    none = pair(far, "Anna", "Thug")
    assert (none["weapon"], none["answer"]["allowed"]) == (None, False)
    assert "no missile weapon" in none["summary"]


def test_identical_warriors_are_merged_and_unknown_gear_is_marked(rulebook):
    matchup = matchup_of(rulebook)
    assert [each.label for each in matchup.mine.alikes] == ["Anna", "Flailer", "Archer ×2"]
    assert [each.unknown for each in matchup.enemy.alikes] == [[], [], ["Moon Sickle"]]


def test_the_blows_that_come_back_count_in_the_order_of_striking(rulebook):
    def exchange(weapon, initiative):
        enemy = f"{HEADER}\nFoe,Human,4,3,3,3,3,1,{initiative},1,7,{weapon},"
        advice = advise(matchup_of(rulebook, f"{HEADER}\nMe,{MAN},Axe,", enemy))
        return [[(e.wins, e.loses) for e in of.values()] for of in (advice.best, advice.worst)]

    # A blow wounds a quarter of the time, and then the target does not strike back.
    first, second = PLAIN_BLOW, PLAIN_BLOW * Fraction(3, 4)
    assert exchange("Axe", 5) == [[(first, second)], []]
    # A spear strikes first as a charger does, so Initiative decides, and a tie favours nobody.
    assert exchange("Spear", 5) == [[], [(second, first)]]
    assert exchange("Spear", 3) == [[], []]


def test_the_command_leads_with_the_advice_and_says_what_it_assumes(files):
    said = run("matchup", *files, "--distance", "30").stdout
    assert said.splitlines()[2].startswith("Charge: Thug. Best with Flailer: 17% against")
    assert said.splitlines()[3].startswith("Avoid: *<b>Brute</b>. Even your best")
    assert re.search(r"^Flailer +17% +17% ", said, re.MULTILINE)
    for words in ("at 30″", "no: The target is out of range.", "<b>Brute</b>: Moon Sickle"):
        assert words in said


def test_the_command_and_the_function_agree_under_packs_and_rulings(rulebook, files):
    ruling = ("--ruling", "core/natural-one=as-written")
    printed = json.loads(
        run("matchup", *files, "--rules", "into-the-dark", *ruling, "--json").stdout
    )
    rulings = {"core/natural-one": "as-written"}
    assert printed == match_up(MINE, ENEMY, rules="into-the-dark", rulings=rulings)
    assert printed["rulings"] == rulings
    assert not pair(printed["shooting"], "Archer 1", "Thug")["answer"]["allowed"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--distance", "far"), "distance"),
        (("--rules", "nope"), "nope"),
        (("--ruling", "x"), "ID=OPTION"),
    ],
)
def test_bad_options_are_refused_by_name(files, flags, cause):
    refused = run("matchup", *files, *flags)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert cause in refused.stderr


def test_a_warrior_that_no_calculator_takes_spoils_only_its_own_cells(rulebook):
    mine = f"{MINE}Giant,Human,6,3,3,12,3,1,3,1,7,Club,"
    melee = match_up(mine, ENEMY, rulebook=rulebook)["melee"]
    assert pair(melee, "Giant", "Thug")["answer"] is None
    assert "strength" in pair(melee, "Giant", "Thug")["problem"]
    assert out(pair(melee, "Anna", "Thug")) > 0
    assert "strength" in matchup_of(rulebook, mine).melee.cell(3, 0).problem


def choice_of(rulebook, mine, enemy, **set_up):
    kept = None
    for text in (enemy, mine):
        action = {"do": "keep", "name": str(len(text))}
        request = {"kept": kept, "action": action, "roster": read_roster(rulebook, text)}
        kept = store.handle(rulebook, request)["kept"]
    offer = page.handle(rulebook, {"part": "bands", "choice": {}, "kept": kept})
    return {"kept": kept, "mine": offer["mine"], "enemy": offer["enemy"], **set_up}


def drawn(rulebook, choice, part, **shot):
    request = {"choice": choice, "part": part, "shot": shot, "is_shown": False}
    request["kept"] = choice.get("kept")
    while (reply := page.handle(rulebook, request))["more"]:
        pass
    return reply["slots"]


@pytest.mark.parametrize(
    "set_up",
    [
        {},
        {
            "rules": ["brimstone-and-iron", "into-the-dark"],
            "rulings": {"core/natural-one": "as-written"},
        },
    ],
    ids=["base", "packs"],
)
@pytest.mark.parametrize("part", ["charge", "melee", "shooting"])
def test_each_cell_is_the_answer_that_its_link_opens(rulebook, part, set_up):
    choice = choice_of(rulebook, unlike_warriors(8, seed=1), unlike_warriors(5, seed=2), **set_up)
    markup = drawn(rulebook, choice, part, distance="7,5", **{"target-has-light": "1"})[part]
    links = re.findall(r'<a href="([^"]*)"[^>]*>(?:<span>)?([^<]*)', markup)
    matchup = page._opened(rulebook, choice).matchup
    grid = matchup.grids({"distance": "7,5", "target-has-light": bool(set_up) or None})[part]
    rows, columns = ([a.names[0] for a in s.alikes] for s in (matchup.mine, matchup.enemy))
    assert len(links) == 40 or (part == "shooting" and len(links) > 20)
    for address, shown in links:
        link = urlsplit(html.unescape(address))
        inputs = dict(parse_qsl(link.query))
        rules, ruling = inputs.pop("rules"), inputs.pop("ruling", None)
        name, rulings = link.path[12:-5], dict([ruling.split("=")] if ruling else [])
        answer = calculate(name, inputs, rules=rules, rulings=rulings, rulebook=rulebook)
        assert answer["rules"][1:] == set_up.get("rules", [])
        assert answer["rulings"] == set_up.get("rulings", {})
        cell = grid.cells[rows.index(inputs["name"]), columns.index(inputs["target-name"])]
        assert cell.out == out(answer)
        if answer["answer"]["allowed"]:
            assert html.unescape(shown) == percent(out(answer))
        else:
            assert cell.refusal in answer["summary"]
            assert html.unescape(shown) in ("no", cell.refusal)


def test_names_stay_text_in_the_page(rulebook):
    markup = "".join(drawn(rulebook, choice_of(rulebook, MINE, ENEMY), "advice").values())
    assert "Avoid: *&lt;b&gt;Brute&lt;/b&gt;." in markup
    assert "<b>Brute" not in markup


def test_every_official_list_can_be_chosen_and_says_that_it_has_bought_nothing(rulebook):
    offer = page.handle(rulebook, {"part": "bands", "choice": {"mine": "gone"}, "kept": None})
    assert (offer["mine"], offer["enemy"]) == ("", "")
    lists = re.findall(r'value="(core/[^"]*)"', offer["slots"]["enemy"])
    assert len(lists) == len(rulebook.choose(()).of_type("warband"))
    for each in lists:
        slots = drawn(rulebook, {"mine": each, "enemy": lists[0]}, "advice")
        assert "bought nothing" in slots["advice"]
        assert "%" in slots["charge"]


def test_the_trackers_two_warbands_are_chosen_at_first(rulebook):
    battle = new_battle()
    for side, text in zip(battle["warbands"], (MINE, ENEMY), strict=True):
        side["models"] = models_of(store.imported(read_roster(rulebook, text)))
    models = (model for side in battle["warbands"] for model in side["models"])
    for number, model in enumerate(models, 1):
        model["id"] = battle["last_id"] = number
    choice = {"battle": battle, "format": FORMAT.version}
    offer = page.handle(rulebook, {"part": "bands", "choice": choice, "kept": None})
    choice |= {side: offer[side] for side in ("mine", "enemy")}
    assert "Charge: Thug.</b> Best with Flailer" in drawn(rulebook, choice, "advice")["advice"]


def test_a_warband_that_has_gone_is_named_as_the_cause(rulebook):
    with pytest.raises(WyrdlightError, match="no longer"):
        drawn(rulebook, {"mine": "7", "enemy": "8"}, "charge")


def test_a_pistol_fires_on_the_charge_and_is_spent_in_a_later_round(rulebook):
    mine = f'{HEADER}\nGunner,{MAN},"Axe, Pistol",\nAnna,{MAN},Axe,'
    found = match_up(mine, ENEMY, rulebook=rulebook)
    charge, later = (pair(found[grid], "Gunner", "Thug") for grid in ("charge", "melee"))
    assert (charge["answer"]["attacks"], later["answer"]["attacks"]) == (2, 1)
    assert out(later) == PLAIN_BLOW == matchup_of(rulebook, mine).melee.cell(0, 0).out
    assert out(calculate("melee", later["inputs"], rulebook=rulebook)) == PLAIN_BLOW
    assert not pair(found["melee"], "Anna", "Thug")["not_calculated"]


def test_the_page_names_the_packs_the_light_and_a_barred_weapon(rulebook):
    mine = f"{HEADER}\nHal,{MAN},Halberd,\nAnna,{MAN},Axe,"
    dark = drawn(rulebook, choice_of(rulebook, mine, ENEMY, rules=["into-the-dark"]), "advice")
    for words in ("Into the Dark", "It is dark", "† Hal (Halberd): A two-handed weapon cannot"):
        assert words in dark["advice"]
    assert re.findall("†</mark>([^<]*)", dark["charge"]) == ["Hal"]
    day = "".join(drawn(rulebook, choice_of(rulebook, mine, ENEMY), "advice").values())
    assert "†" not in day and "dark" not in day


def test_an_address_opens_a_warband_only_under_the_name_that_it_gives(rulebook):
    choice = choice_of(rulebook, MINE, ENEMY)
    mine, enemy = choice["mine"], choice["enemy"]

    def offer(linked):
        request = {"part": "bands", "choice": choice | {"linked": linked}, "kept": choice["kept"]}
        return page.handle(rulebook, request)

    names = {mine: str(len(MINE)), enemy: str(len(ENEMY))}
    same = offer(names)
    assert (same["mine"], same["enemy"], same["names"], same["problems"]) == (
        mine,
        enemy,
        names,
        [],
    )
    other = offer(names | {enemy: "Mudlarks"})
    assert (other["mine"], other["enemy"]) == (mine, "")
    assert "“Mudlarks”" in other["problems"][0]
    assert offer({mine: ""})["mine"] == ""
    place = {"warband": str(choice["kept"]["warbands"][0]["id"])}
    card = screens.handle(rulebook, {"kept": choice["kept"], "place": place})["html"]
    assert f"?mine={mine}&amp;mine-name={len(MINE)}" in card
