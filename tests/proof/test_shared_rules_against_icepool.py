"""The rules that warbands share, against an icepool model of their words."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest
from icepool import Die, d, d6
from packs.pack_files import write_pack

from wyrdlight.answers import calculate
from wyrdlight.dice import lowest
from wyrdlight.packs import load_packs

ENDS = ["unharmed", "wounded", "knocked_down", "stunned", "out_of_action"]
UNHARMED, WOUNDED, KNOCKED_DOWN, STUNNED, OUT = range(5)
RACES = {
    "human": set(),
    "dwarf": {"hard-to-kill", "hard-head"},
    "troll": {"regeneration"},
    "zombie": {"no-pain"},
    "nurgling": {"daemonic-aura"},
    "black-orc": {"natural-armour"},
    "skink": {"scales"},
    "saurus": {"scales"},
    "kroxigor": {"scales"},
}
OWN_SAVE = {"skink": 6, "saurus": 5, "kroxigor": 4}
ATTACKING = "subject-to-frenzy ferocious-charge berserker monster-slayer eadbasher crushing-blow "
ATTACKING += "flaming-attacks magical-attacks pouncing-charge virtue-of-valour"
DEFENDING = "true-grit thick-skull hard-head master-of-blades fey-quickness step-aside foul-odour"


class Fight:
    """A human's blows at a target who holds a sword, or two."""

    def __init__(self, given):
        self.given, self.own = given, set(given["skills"])
        self.theirs = {*given["target-skills"], *given["target-equipment"]}
        self.theirs |= RACES[given["target-race"]]
        self.fiery = "flaming-attacks" in self.own
        self.strength = given["strength"] + (self.fiery and "foul-odour" in self.theirs)
        self.hit = cache(self.hit)

    def hits(self):
        given, own = self.given, self.own
        charge = own if given["charging"] else set()
        attacks = given["attacks"] * (1 + ("subject-to-frenzy" in own))
        attacks = attacks * (1 + ("ferocious-charge" in charge)) + ("pouncing-charge" in charge)
        needs = 4 + ("ferocious-charge" in charge) + ("foul-odour" in self.theirs)
        needs -= "berserker" in charge
        die = d6
        if "virtue-of-valour" in own and given["target-strength"] > given["strength"]:
            die = d6.map(lambda face: face if face >= needs else d6)
        is_master = "master-of-blades" in self.theirs
        parries = 1 + (is_master and "target-off-hand" in given)
        parries *= "crushing-blow" not in own and self.strength < 2 * given["target-strength"]

        def past_the_parries(faces):
            landed = sorted((face for face in faces if face >= needs), reverse=True)
            stopped = (d6 + is_master > face for face in landed[:parries])
            return len(landed) - sum(stopped, Die([0]))

        return die.pool(attacks).expand().map(past_the_parries, star=False)

    def save(self):
        theirs, wears = self.theirs, "light-armour" in self.theirs
        pierced = max(self.strength - 3, 0)
        if "scales" in theirs:
            return min(OWN_SAVE[self.given["target-race"]] - wears + pierced, 6)
        has_aura = "daemonic-aura" in theirs and "magical-attacks" not in self.own
        return (5 if has_aura else 7 - wears) - ("natural-armour" in theirs) + pierced

    def injury(self, total):
        theirs = self.theirs
        if "true-grit" in theirs:
            stuns, fatal = 4, 6
        else:
            stuns = 2 if self.given["weapon"] == "club" and "hard-head" not in theirs else 3
            fatal = 6 if "hard-to-kill" in theirs else 5
        if total >= fatal:
            return OUT
        is_stunned = total >= stuns or "eadbasher" in self.own
        return STUNNED if is_stunned and "no-pain" not in theirs else KNOCKED_DOWN

    def wound(self, state, count, save, bonus):
        kept = Die([1])
        if "step-aside" in self.theirs:
            kept *= d6 < (4 if "fey-quickness" in self.theirs else 5)
        if "regeneration" in self.theirs and not self.fiery:
            kept *= d6 < 4

        def lose(left, worst, spent):
            if left > 1:
                return left - 1, max(worst, WOUNDED), spent
            return d6.map(lambda face: (0, max(worst, self.injury(face + bonus)), spent))

        lost = (d6 >= save).if_else(0, count @ kept)
        return lost.map(lambda wounds: Die([state]).map(lose, repeat=wounds, star=True))

    def hit(self, state):
        left, worst, spent = state
        gap = self.given["toughness"] - self.strength
        needs = 7 if gap > 3 else min(max(4 + gap, 2), 6)
        needs = min(needs, 4) if "monster-slayer" in self.own else needs

        def critical(row):
            save = self.save() if row <= 2 else 7
            return self.wound((left, worst, True), 2, save, 2 * (row >= 5))

        def to_wound(face):
            if face < needs:
                return state
            if face == 6 and needs < 6 and not spent:
                return d6.map(critical)
            return self.wound(state, 1, self.save(), 0)

        is_quick = self.theirs & {"fey-quickness", "step-aside"} == {"fey-quickness"}
        return d6.map(lambda face: state if is_quick and face == 6 else d6.map(to_wound))

    def outcomes(self):
        wears = "helmet" in self.theirs
        eased = 3 - wears if "thick-skull" in self.theirs else 4 if wears else 7
        fresh = Die([(self.given["wounds"], UNHARMED, False)])
        after = self.hits().map(lambda hits: fresh.map(self.hit, repeat=hits, star=False))
        ends = after.marginals[1].map({STUNNED: (d6 >= eased).if_else(KNOCKED_DOWN, STUNNED)})
        return {end: ends.probability(index) for index, end in enumerate(ENDS)}


def varied_blows(draw):
    def some(names):
        return [name for name in names.split() if draw.random() < 0.35]

    given = {name: draw.randint(2, 5) for name in ("strength", "target-strength")}
    given |= {"attacks": 1, "wounds": draw.randint(1, 3), "toughness": draw.choice((2, 3, 4, 5, 8))}
    return given | {
        **dict.fromkeys(("target-weapon", *some("target-off-hand")), "sword"),
        "weapon": draw.choice(("sword", "club")),
        "charging": draw.random() < 0.5,
        "skills": some(ATTACKING),
        "target-race": draw.choice(list(RACES)),
        "target-skills": some(DEFENDING),
        "target-equipment": some("helmet light-armour"),
    }


@pytest.fixture(scope="module")
def shipped():
    return load_packs()


def answer(rulebook, calculator, given, rules=("core",)):
    return calculate(rulebook, calculator, given, list(rules), alternatives=False)["answer"]


def test_varied_blows_agree_fraction_for_fraction(shipped):
    draw = Random(1)
    for _ in range(120):
        given = varied_blows(draw)
        found = answer(shipped, "melee", given)["outcomes"]
        assert {end: Fraction(found[end]) for end in ENDS} == Fight(given).outcomes(), given


@pytest.mark.parametrize("race", ["dwarf", "chaos-dwarf"])
def test_a_blow_takes_a_dwarf_out_as_worked_by_hand(shipped, race):
    found = answer(shipped, "melee", {"target-race": race, "toughness": 4, "weapon": "sword"})
    assert found["outcomes"]["out_of_action"] == "67/1296"


@pytest.mark.parametrize("rerolls", [False, True])
def test_the_cold_blooded_keep_the_lowest_two_of_three_dice(shipped, rerolls):
    for leadership in range(1, 11):
        given = {"race": "skink", "test": "fear", "leadership": leadership, "reroll": rerolls}
        fails = (d6.pool(3).lowest(2).sum() > leadership).probability(True)
        assert Fraction(answer(shipped, "psychology", given)["pass"]) == 1 - fails ** (1 + rerolls)


@pytest.mark.parametrize(("kept", "count", "sides"), [(1, 2, 6), (2, 2, 6), (2, 4, 6), (3, 5, 4)])
def test_the_lowest_of_some_dice(kept, count, sides):
    found, model = lowest(kept, count, sides), d(sides).pool(count).lowest(kept).sum()
    assert {n: found.chance_of(n) for n in found.weights} == {
        n: model.probability(n) for n in model.outcomes()
    }


def test_spare_dice_that_fit_no_roll_are_said_to_be_left_out(tmp_path):
    patch = "patches: [{entry: core/leadership-tests, figures: {dice: 2D6+1}, why: Harder.}]"
    rulebook = load_packs([write_pack(tmp_path, files={"rules.yaml": patch}, pack_format=2)])
    given = {"race": "skink", "test": "fear", "leadership": 7}
    found = calculate(rulebook, "psychology", given, ["club"], alternatives=False)
    assert found["answer"]["pass"] == "5/12"
    assert "spare dice cannot be added" in str(found)


def test_a_patch_moves_a_racial_maximum(tmp_path):
    patch = "patches: [{entry: core/human, figures: {max_t: 5}, why: Tougher.}]"
    rulebook = load_packs([write_pack(tmp_path, files={"rules.yaml": patch}, pack_format=2)])
    assert rulebook.choose(["club"]).patched["core/human"]["maxima"]["T"] == 5
    assert rulebook.choose(["core"]).patched["core/human"]["maxima"]["T"] == 4
