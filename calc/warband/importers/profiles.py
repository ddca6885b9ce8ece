"""A warrior's stats and armour save, from the forms in which rosters write them."""

import re

from ..roster import Stats
from .draft import STATS, Draft, Warrior
from .values import WHOLE_NUMBER, is_nothing

_PLAIN = re.compile(rf'{WHOLE_NUMBER} ?["”″]?')
_WITH_REMARK = re.compile(r"([0-9]{1,2}) ?(?:\*+|\(.*\)\**)")
_ROLLED = re.compile(r'([0-9]?d[0-9](?:[+-][0-9])?)["”″]?', re.I)
_SAVE = re.compile(r"([1-6])(?:[.,]0+)? ?\+?")
_HIGHEST_USUAL = 10


def read_profile(warrior: Warrior, draft: Draft) -> Stats:
    """Return the warrior's stats, and warn of any that are missing or odd."""
    if lacking := [stat for stat in STATS if not warrior.stats.get(stat)]:
        draft.warn(f"{warrior.name} has no {', '.join(lacking)}.")
    return {stat: _stat(stat, warrior, draft) for stat in STATS}


def _stat(stat: str, warrior: Warrior, draft: Draft) -> int | str | None:
    written = warrior.stats.get(stat)
    if not written:
        return None
    if found := _PLAIN.fullmatch(written):
        if int(found[1]) > _HIGHEST_USUAL and stat != "M":
            draft.warn(f"{warrior.name} has {stat} {found[1]}, which may be a slip.")
        return int(found[1])
    if found := _WITH_REMARK.fullmatch(written):
        draft.warn(f"{warrior.name} has {stat} {written}, which is read as {found[1]}.")
        return int(found[1])
    if found := _ROLLED.fullmatch(written):
        return found[1].upper()
    if is_nothing(written):
        return "-"
    draft.warn(f"{warrior.name} has {stat} “{written}”, which is not a number.")
    return written


def read_save(warrior: Warrior, from_armour: int | None, draft: Draft) -> int | None:
    """Return the save that the file gives, or that of the armour when it gives none."""
    written = warrior.save
    if found := _SAVE.fullmatch(written):
        return int(found[1])
    if not written:
        return from_armour
    if not is_nothing(written) and written != "0":
        draft.warn(f"{warrior.name} has the save “{written}”, which is not a roll such as 5+.")
    elif from_armour:
        draft.warn(f"{warrior.name} has no save in the file, but wears armour for {from_armour}+.")
    return None
