"""How a pack moves the odds of standard warriors and weapons, against the base game."""

from collections.abc import Iterator
from typing import NamedTuple

from ..errors import WyrdlightError
from ..questions import choices
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Figure
from ..rulebook.kinds import is_weapon
from ..rulebook.text import fraction, inches
from ..rulebook.values import Value
from .answering import calculate

Inputs = dict[str, Value]

DISTANCES = (6, 15)
# What the first warrior also tries its weapons against.
HARD_BLOWS: dict[str, Inputs] = {
    "an armoured human": {"save": 5},
    "a human who parries": {"parry": True},
}
HARD_SHOTS: dict[str, Inputs] = {"after moving, into cover": {"moved": True, "cover": True}}
# Models, and how many of them are out of action: the first is a quarter, the second a half.
LOSSES = ((12, 3), (12, 6))


class _Case(NamedTuple):
    label: str
    calculator: str
    inputs: Inputs


class Change(NamedTuple):
    """A standard case, with its chance in the base game and with a pack."""

    label: str
    calculator: str
    inputs: Inputs
    before: str
    after: str


def pack_impact(rulebook: Rulebook, pack: str) -> list[Change]:
    """Return each standard case whose chance the pack changes, largest change first."""
    changes = []
    for label, calculator, inputs in _cases(rulebook.choose([])):
        try:
            before, after = (_chance(rulebook, calculator, inputs, on) for on in ([], [pack]))
        except WyrdlightError:
            # The pack has lost a figure that the case needs, so there is nothing to compare.
            continue
        if before != after:
            changes.append(Change(label, calculator, inputs, before, after))
    return sorted(changes, key=lambda each: -abs(fraction(each.after) - fraction(each.before)))


def _chance(rulebook: Rulebook, calculator: str, inputs: Inputs, packs: list[str]) -> str:
    answer = calculate(rulebook, calculator, inputs, packs, alternatives=False)["answer"]
    if isinstance(outcomes := answer.get("outcomes"), dict):
        return str(outcomes["out_of_action"])
    return str(answer["pass"]) if answer["must_test"] or answer.get("allowed") is False else "1"


def _cases(base: Rules) -> Iterator[_Case]:
    standard = [profile for profile in base.of_type("profile") if choices.is_default(base, profile)]
    for profile in standard:
        who: Inputs = {"profile": profile["slug"]}
        name = profile["name"]
        is_first = profile is standard[0]
        # The first warrior tries every weapon, and the rest only the usual ones.
        melee, missiles = (
            [
                w
                for w in choices.offered(base, source)
                if is_weapon(w) and w["kind"] == source and not w.get("specialist")
                if is_first or w.get("default")
            ]
            for source in ("melee", "missile")
        )
        for weapon in melee:
            inputs = {**who, "weapon": weapon["slug"], "first-round": True}
            yield _Case(f"{name} takes a human out with a blow: {weapon['name']}", "melee", inputs)
            for target, more in HARD_BLOWS.items() if is_first else ():
                label = f"{name} takes out {target}: {weapon['name']}"
                yield _Case(label, "melee", inputs | more)
        for weapon in missiles if profile["profile"].get("BS") else ():
            for distance in DISTANCES:
                inputs = {**who, "weapon": weapon["slug"], "distance": distance}
                shot = f"{weapon['name']} at {inches(distance)}"
                yield _Case(f"{name} takes a human out with a shot: {shot}", "shooting", inputs)
                for how, more in HARD_SHOTS.items() if is_first else ():
                    yield _Case(f"{name} shoots a human {how}: {shot}", "shooting", inputs | more)
        for test in base.of_type("test"):
            if is_first or test.get("default"):
                inputs = {**who, "test": test["slug"]}
                yield _Case(f"{name} keeps its nerve: {test['name']}", "psychology", inputs)
        if is_first:
            for result in ("passed", "failed"):
                label = f"{name} takes out a fearsome charger, after a {result} fear test"
                yield _Case(label, "melee", {**who, "charged": True, "fear": result})
            yield from _bottle_cases(profile["profile"].get("Ld"))


def _bottle_cases(leadership: Figure | None) -> Iterator[_Case]:
    leadership = leadership if isinstance(leadership, int) else None
    for models, lost in LOSSES:
        for state in ("out-of-action", "knocked-down"):
            inputs: Inputs = {"models": models, state: lost, "leadership": leadership}
            label = f"A warband stays with {lost} of {models} {state.replace('-', ' ')}"
            yield _Case(label, "bottle", inputs)
        leaderless = {"models": models, "out-of-action": lost, "leader-down": True}
        label = f"A leaderless warband stays with {lost} of {models} out of action"
        yield _Case(label, "bottle", {**leaderless, "next-leadership": leadership})
