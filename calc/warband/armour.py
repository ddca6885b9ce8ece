"""A warrior's save, which follows its gear unless the roster knows better."""

from ..dice import SIDES
from ..effects.situation import Situation
from ..questions.choices import public_name
from ..rulebook import Rules
from ..rulebook.steps import ARMOUR
from .warrior import Item, Warrior, entries


def unexplained_save(rules: Rules, warrior: Warrior) -> int | None:
    """Return the roster's save, unless the warrior's gear gives it, with or without a shield."""
    save = warrior["save"]
    return save if save and save not in _saves(rules, warrior) else None


def save_of(rules: Rules, warrior: Warrior) -> int:
    """Return the save that a roster shows, with any shield, or 0 for none."""
    from_gear = _saves(rules, warrior)[-1]
    return unexplained_save(rules, warrior) or (max(from_gear, 1) if from_gear <= SIDES else 0)


def change_equipment(rules: Rules, warrior: Warrior, items: list[Item]) -> bool:
    """Give a warrior other gear. Return whether a save that was set apart from it has gone."""
    apart, before = unexplained_save(rules, warrior), _saves(rules, warrior)
    warrior["equipment"] = items
    after = _saves(rules, warrior)
    is_stale = after[0] != before[0] if apart else after != before
    if is_stale:
        warrior["save"] = 0
    return is_stale and apart is not None


def _saves(rules: Rules, warrior: Warrior) -> list[int]:
    """Return the save of the armour alone, and then with all else that adds to it."""
    items = warrior["equipment"] + warrior["skills"]

    def names(*types: str) -> tuple[str, ...]:
        return tuple(public_name(rules, each) for each in entries(rules, items, *types))

    def saves(gear: tuple[str, ...]) -> tuple[int, int]:
        inputs = {"target-race": warrior["race"], "target-profile": warrior["official"]}
        held = {"target-equipment": gear, "target-skills": names("skill", "trait")}
        shot_at = Situation(rules, {**inputs, **held}, ("attack", "shooting"))
        armour = shot_at.score(ARMOUR.needed) or SIDES + 1
        return armour, armour - shot_at.whole("armour-bonus")

    worn = names("equipment")
    return [*saves(worn), saves((*worn, *dict.fromkeys(names("weapon"))))[1]]
