"""The core's exact odds, timed beside the tests' icepool model."""

import gc
import multiprocessing
import statistics
import tempfile
import time
from fractions import Fraction
from pathlib import Path

import yaml
from proof import icepool_model
from proof.attack_cases import varied_attacks

from wyrdlight.answers import calculate
from wyrdlight.answers.asking import ask
from wyrdlight.effects.situation import Situation
from wyrdlight.effects.workings import Workings
from wyrdlight.packs import load_packs
from wyrdlight.rolls.attack import outcomes
from wyrdlight.rolls.melee import MELEE, strike
from wyrdlight.rolls.odds import odds
from wyrdlight.rolls.shooting import SHOOTING, shoot

from .builds import SCALE
from .table import Row

ATTACKS = 1000
LONG_DUEL = (
    "calc duel --rules into-the-dark --wounds 7 --attacks 10 --weapon sword --off-hand torch "
    "--save 2 --toughness 5 --b-ws 4 --skills stupid,step-aside --helmet --parry"
)
_TURN = 50


def _planned(rulebook, attack):
    question = ask(rulebook, *attack)
    attacking = strike if attack.calculator == "melee" else shoot
    return attacking(question.rules, question.values(), Workings(False))


def _unworded(rulebook, attack):
    odds.cache_clear()
    return outcomes(_planned(rulebook, attack).result())


def _worded(rulebook, attack):
    odds.cache_clear()
    found = calculate(rulebook, *attack, alternatives=False)["answer"]["outcomes"]
    return {end: Fraction(chance) for end, chance in found.items()}


def _race(attacks, *runners):
    """Return the processor seconds that each takes. They go in turns, and must agree."""
    seconds = [0] * len(runners)
    for first in range(0, len(attacks), _TURN):
        results = []
        for index, run in enumerate(runners):
            began = time.process_time()
            results.append([run(attack) for attack in attacks[first : first + _TURN]])
            seconds[index] += time.process_time() - began
        assert all(each == results[0] for each in results)
    return seconds


def _against_the_model(ours):
    """The first race includes preparing each mix of packs. The second has new attacks."""
    rulebook = load_packs()
    runners = lambda attack: ours(rulebook, attack), lambda attack: icepool_model.outcomes(*attack)
    return [t for seed in (1, 2) for t in _race(varied_attacks(ATTACKS, seed), *runners)]


def _inputs_and_dice():
    """Time what is left if applying the effects is free: each plan is made outside the race."""
    rulebook, seconds = load_packs(), []
    for seed in (1, 2):
        attacks = varied_attacks(ATTACKS, seed)
        planned = {id(attack): _planned(rulebook, attack) for attack in attacks}

        def ours(attack, planned=planned):
            odds.cache_clear()
            question = ask(rulebook, *attack)
            facts = MELEE if attack.calculator == "melee" else SHOOTING
            Situation(question.rules, question.values(), facts, Workings(False))
            return outcomes(planned[id(attack)].result())

        seconds = _race(attacks, ours, lambda attack: icepool_model.outcomes(*attack))
    return seconds


def _idle_pack(folder, count):
    """Write rules that no attack here meets: unowned skills and gear, and rules about them."""
    kinds = {"skills": [], "equipment": [], "rules": []}
    for n in range(count // len(kinds)):
        own = f"{folder.name}-{n}"
        effects = {
            "skills": {"roll": "hit", "add": 1},
            "equipment": {"roll": "ward", "needs": 5},
            "rules": {"roll": "wound", "reroll": "failed", "when": f"has:skills-{own}"},
        }
        for kind, effect in effects.items():
            name = f"{kind}-{own}"
            kinds[kind].append({"id": name, "name": name, "summary": "Idle.", "effects": [effect]})
    about = {"format": 2, "id": folder.name, "title": folder.name, "summary": "Idle."}
    folder.mkdir()
    (folder / "pack.yaml").write_text(yaml.safe_dump(about))
    (folder / "rules.yaml").write_text(yaml.safe_dump(kinds))


def _against_more_rules():
    usual = load_packs()
    idle = [f"idle-{n}" for n in range(1, SCALE)]
    with tempfile.TemporaryDirectory() as folder:
        for name in idle:
            _idle_pack(Path(folder, name), len(usual.entries))
        large = load_packs([Path(folder, name) for name in idle])
    runners = (
        lambda attack: _unworded(large, attack._replace(packs=[*attack.packs, *idle])),
        lambda attack: _unworded(usual, attack),
    )
    _race(varied_attacks(ATTACKS, 1), *runners)
    # Or one sweep of both rulebooks would be charged to whichever side it fell on.
    gc.freeze()
    # Whichever goes second finds the dice's small tables made, so each goes first once.
    ours, today = _race(varied_attacks(ATTACKS // 2, 2), *runners)
    today_again, ours_again = _race(varied_attacks(ATTACKS // 2, 3), *reversed(runners))
    return ours + ours_again, today + today_again


def _medians(runs, task, *arguments):
    # A new process for each run, so that neither side remembers anything.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        times = [pool.apply(task, arguments) for _ in range(runs)]
    return map(statistics.median, zip(*times, strict=True))


def rows(builds, runs):
    cold, cold_model, ours, model = _medians(runs, _against_the_model, _unworded)
    yield Row("Odds of 1,000 varied attacks", ours, "icepool", model, "s", 0.2)
    yield Row("The same, preparing 32 mixes of packs", cold, "icepool", cold_model, "s", None)
    ours, model = _medians(runs, _inputs_and_dice)
    yield Row("The first, with no effect applied to a roll", ours, "icepool", model, "s", None)
    *_, ours, model = _medians(runs, _against_the_model, _worded)
    yield Row("The same as whole answers, with words", ours, "icepool", model, "s", None)
    ours, today = _medians(runs, _against_more_rules)
    yield Row("The odds with ten times the rules in force", ours, "Today's", today, "s", 1.2)
    seconds = [builds.run("wyrdlight", *LONG_DUEL.split())[0] for _ in range(runs)]
    yield Row("The command for a long duel", statistics.median(seconds), "Aim", 2, "s", 1)
