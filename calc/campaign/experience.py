"""The steps that give experience, and a new leader."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from ..rulebook.campaign import amount_of, looked_up, serving
from ..rulebook.entries import Award, Entry, SequenceStep
from ..rulebook.kinds import is_scenario
from ..warband import limits
from ..warband.events import add, put
from ..warband.record import Member
from ..warband.units import title, units
from ..warband.warrior import characteristic
from .asking import Asking, Number, Option, Question, choose, numbers_in
from .growing import learns
from .outcomes import earn
from .results import Playing
from .sitting import Sitting, Task

_MOST_CLAIMS = 20


def experience(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the awards, and then the scenario's own results."""
    scenario = sitting.rules.current(sitting.report["scenario"])
    yield Task("awards", partial(_award, sitting, step, scenario))
    if scenario and "results" in scenario:
        yield Task("scenario", partial(_spoils, sitting, scenario))


def _spoils(sitting: Sitting, scenario: Entry) -> Asking[None]:
    # A scenario's rows are rolled during the battle.
    yield from Playing(sitting).results(scenario["results"], scenario)


def _award(sitting: Sitting, step: SequenceStep, scenario: Entry | None) -> Asking[None]:
    awards: dict[str, tuple[Award, Entry]] = {e["id"]: (e, step) for e in step.get("awards", ())}
    if scenario and is_scenario(scenario):
        awards |= {each["id"]: (each, scenario) for each in scenario.get("awards", ())}
    fought = [unit for unit in units(sitting.warband) if any(map(sitting.showing, unit))]
    earning = [unit for unit in fought if learns(sitting, unit[0])]
    gains: list[list[tuple[str, int]]] = [[] for _ in earning]
    for award, owner in awards.values():
        each_time = int(amount_of(sitting.rules, award["experience"], owner))
        name = sitting.words(award["name"], owner)
        shards = int(amount_of(sitting.rules, award.get("wyrdstone", 0), owner))
        if not each_time and not shards:
            continue
        asked = earning + [unit for unit in fought if shards and unit not in earning]
        times = yield from _times_earned(sitting, asked, award, owner)
        for earned, count in zip(gains, times, strict=False):
            earned += [(name, count * each_time)] * bool(count * each_time)
        if found := shards * sum(times):
            earn(sitting, "wyrdstone", found)
    bonus = _underdog(sitting)
    for unit, earned in zip(earning, gains, strict=True):
        earned += [("Underdog", bonus)] * bool(bonus)
        total = sum(amount for _, amount in earned)
        for member in unit:
            now = min(max(member["experience"] + total, 0), limits.MAX_NUMBER)
            sitting.do(add("experience", now - member["experience"], member["id"]))
        why = ", ".join(f"{name[:1].lower()}{name[1:]} {amount}" for name, amount in earned)
        sitting.say(
            f"{title(unit)}: {total:+}, now {unit[0]['experience']}{f' ({why})' * bool(why)}."
        )
    if none := [title(unit) for unit in fought if unit not in earning]:
        sitting.say(f"No experience for {', '.join(none)}.")


def _times_earned(
    sitting: Sitting, earning: list[list[Member]], award: Award, owner: Entry
) -> Asking[list[int]]:
    """Return how often each hero or group has earned an award."""
    showings = [
        [shown for each in unit if (shown := sitting.showing(each)) and sitting.holds(award, each)]
        for unit in earning
    ]
    if award.get("per") == "enemy":
        return [sum(each["took_out"] for each in shown) for shown in showings]
    able = [unit for unit, shown in zip(earning, showings, strict=True) if shown]
    if award.get("per") != "claim" or not able:
        return [int(bool(shown)) for shown in showings]
    numbers = [Number(title(unit), _MOST_CLAIMS) for unit in able]
    name, hint = sitting.words(award["name"], owner), "A group gives one number, for all of it."
    claims = iter(
        numbers_in((yield Question(award["id"], name, owner["id"], (), (), numbers, hint=hint)))
    )
    return [next(claims) if shown else 0 for shown in showings]


def _underdog(sitting: Sitting) -> int:
    table, report = serving(sitting.rules, "underdog"), sitting.report
    ratings, own = [each["rating"] for each in report["opponents"]], report["rating"]
    if not (table and ratings and looked_up(table, max(ratings) - own)):
        return 0
    which, theirs = "highest", max(ratings)
    if sitting.shared_sum("underdog-lowest") > 0:
        which, theirs = "lowest", min(ratings)
    elif sitting.shared_sum("underdog-average") > 0:
        which, theirs = "average", sum(ratings) // len(ratings)
    bonus = looked_up(table, theirs - own)
    ruled = f", the {which} of the enemies', by the ruling on {table['name']}" * bool(ratings[1:])
    sitting.say(
        f"{'Underdog' if bonus else 'No underdog'}: a rating of {own} against {theirs}{ruled}."
    )
    return bonus


def leader(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the choice of a leader, if the warband has none."""
    if sitting.warriors and not sitting.leader:
        yield Task(str(len(sitting.heroes)), partial(_succeed, sitting, step))


def _succeed(sitting: Sitting, step: SequenceStep) -> Asking[None]:
    def claim(hero: Member) -> tuple[int, int]:
        return characteristic(hero, "Ld") or 0, hero["experience"]

    able = [each for each in sitting.heroes if sitting.holds(step, each)]
    if not able:
        sitting.by_hand(f"No hero can lead the warband. See {step['name']} for what follows.")
        return
    tied = [each for each in able if claim(each) == max(map(claim, able))]
    options = [
        Option(str(each["id"]), each["name"], chance=Fraction(1, len(tied))) for each in tied
    ]
    hint = "They are equal in Leadership and experience, so roll off."
    question = Question("leader", "Who takes command?", step["id"], options=options, hint=hint)
    heir = sitting.member((yield from choose(question)))
    sitting.do(put("rank", "leader", heir["id"]))
    leadership, points = claim(heir)
    sitting.say(f"{heir['name']} takes command, with Ld {leadership} and {points} experience.")
    yield from Playing(sitting, heir).entry(step)
