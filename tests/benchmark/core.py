"""The core's exact odds, timed beside the tests' icepool model."""

import multiprocessing
import statistics
import time
from fractions import Fraction

from proof import icepool_model
from proof.attack_cases import varied_attacks

from wyrdlight.answers import calculate
from wyrdlight.answers.asking import ask
from wyrdlight.effects.workings import Workings
from wyrdlight.packs import load_packs
from wyrdlight.rolls.attack import outcomes
from wyrdlight.rolls.melee import strike
from wyrdlight.rolls.shooting import shoot

from .table import Row

ATTACKS = 1000
_TURN = 50


def _race(rulebook, attacks):
    """Return the processor seconds that the core and the model take, in turns."""
    ours = model = 0
    for first in range(0, len(attacks), _TURN):
        turn = attacks[first : first + _TURN]
        began = time.process_time()
        answers = [calculate(rulebook, *attack, alternatives=False) for attack in turn]
        halfway = time.process_time()
        expected = [icepool_model.outcomes(*attack) for attack in turn]
        ours += halfway - began
        model += time.process_time() - halfway
        for attack, answer, odds in zip(turn, answers, expected, strict=True):
            found = {end: Fraction(chance) for end, chance in answer["answer"]["outcomes"].items()}
            assert found == odds, attack
    return ours, model


def _stages(rulebook, attacks):
    """Return the processor seconds spent reading the inputs, and following hits to injuries."""
    reading = dice = 0
    for attack in attacks:
        began = time.process_time()
        question = ask(rulebook, *attack)
        values = question.values()
        reading += time.process_time() - began
        attacking = strike if attack.calculator == "melee" else shoot
        planned = attacking(question.rules, values, Workings())
        began = time.process_time()
        outcomes(planned.result())
        dice += time.process_time() - began
    return reading, dice


def _two_races():
    """The first includes preparing each mix of packs. The second has new attacks."""
    rulebook = load_packs()
    first, second = (varied_attacks(ATTACKS, seed) for seed in (1, 2))
    return *_race(rulebook, first), *_race(rulebook, second), *_stages(rulebook, second)


def against_icepool(runs):
    # A new process for each run, so that neither side remembers anything.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        times = [pool.apply(_two_races) for _ in range(runs)]
    medians = map(statistics.median, zip(*times, strict=True))
    first, model, second, model_again, reading, dice = medians
    return [
        Row("The core on 1,000 varied attacks", first, "icepool", model, "s", 0.1),
        Row("On 1,000 more, with the packs prepared", second, "icepool", model_again, "s", None),
        Row("Of that, reading the inputs", reading, "icepool", model_again, "s", None),
        Row("Of that, the dice from hits to injuries", dice, "icepool", model_again, "s", None),
    ]
