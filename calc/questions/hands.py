"""Telling a warrior's hands apart: what each rolls, and which reasons are about which."""

from collections.abc import Callable, Iterable, Sequence

from ..effects.workings import Line, Workings
from ..rolls.attack import Attack, Extra, Hand
from ..rulebook import Rules
from ..rulebook.text import counted, written
from .answer_types import HandFindings, HandInBrief
from .blocks import BAR_LETTERS, capitalised, uncapitalised
from .choices import public_name

# What a hand's three scores and their labels take of a line of the bar.
_SCORE_LETTERS = 18


def hands_answer(rules: Rules, attack: Attack) -> list[HandFindings]:
    """Return the public keys of each kind of attack in a round."""
    return [
        {
            "hand": "off" if hand.is_off else "neither" if hand.is_own else "main",
            "weapon": public_name(rules, hand.weapon) if hand.weapon else None,
            "attacks": hand.attacks,
            "hit": written(hand.aim.chance),
            "needs": hand.aim.needed,
            "wound_needs": hand.rolls.needed,
            "save_needs": hand.rolls.save,
        }
        for hand in attack.hands
    ]


def hands_differ(attack: Attack) -> bool:
    """Return whether one set of rolls will not do for every attack."""
    return len({hand.words for hand in attack.hands}) > 1


def told_apart(attack: Attack) -> bool:
    """Return whether the hands differ in any roll, the further ones included."""
    return len({(hand.words, hand.extras) for hand in attack.hands}) > 1


def weapon_name(hand: Hand) -> str:
    """Return what a hand strikes with."""
    return hand.weapon["name"] if hand.weapon else "No weapon"


def short_name(hand: Hand) -> str:
    """Return a weapon's name, or the first if it is a list of names."""
    return weapon_name(hand).partition(",")[0]


def hand_names(hands: Sequence[Hand], naming: Callable[[Hand], str] = weapon_name) -> list[str]:
    """Return each hand's weapon, with as much more as it takes to tell them apart."""
    names: list[str] = []
    for hand in hands:
        name = naming(hand)
        if name in names:
            name = f"Off-hand {uncapitalised(name)}" if hand.is_off else f"{name} again"
        names.append(name)
    return [
        f"{hand.attacks} × {name}" if hand.attacks > 1 else name
        for hand, name in zip(hands, names, strict=True)
    ]


def hand_words(hands: Sequence[Hand]) -> list[str]:
    """Return what each hand rolls. Where one allows a save, the others say that they do not."""
    has_save = any(hand.rolls.save for hand in hands)
    return [
        hand.words + ", no save" * bool(has_save and hand.rolls.needed and not hand.rolls.save)
        for hand in hands
    ]


def hand_rolls(hands: Sequence[Hand]) -> list[str]:
    """Return all that each hand rolls, for a table."""
    each = zip(hand_words(hands), hands, strict=True)
    return [_with_extras(words, hand.extras) for words, hand in each]


def _with_extras(words: str, extras: Sequence[Extra]) -> str:
    return f"{words}; {', '.join(extra.words for extra in extras)}" if extras else words


def extras_sentence(attack: Attack) -> str:
    """Return the further rolls, to follow a summary. Those of only some hands name them."""
    whose: dict[Extra, list[str]] = {extra: [] for extra in attack.extras}
    for name, hand in zip(hand_names(attack.hands, short_name), attack.hands, strict=True):
        for extra in hand.extras:
            whose.setdefault(extra, []).append(name)
    parts = [
        extra.words + f" ({', '.join(names)})" * (len(names) < len(attack.hands))
        for extra, names in whose.items()
    ]
    return f" {capitalised(', '.join(parts))}." if parts else ""


def _fitted(extras: Sequence[Extra], room: int) -> str:
    """Return as much of the further rolls as some letters hold, marking what is left off."""
    briefs = [extra.brief for extra in extras]
    # A reroll and a parry, or else the first roll, are named even at a squeeze.
    least = max(sum(extra.brief != extra.words for extra in extras), 1)
    ways = [", ".join(extra.words for extra in extras), ", ".join(briefs)]
    ways += [", ".join(briefs[:n]) + "…" for n in reversed(range(least, len(briefs)))]
    return next((way for way in ways if len(way) <= room), ways[-1])


def bar_lines(attack: Attack, unit: str = "attack") -> tuple[str, str]:
    """Return the headline and the note under it, which has the further rolls."""
    if not attack.extras or told_apart(attack):
        return what_to_roll(attack, unit), ""
    count = f"{counted(attack.count, unit)}, " * (attack.count > 1)
    room = BAR_LETTERS - len(count) - max(len(attack.words) - BAR_LETTERS, 0)
    return attack.words, capitalised(count + _fitted(attack.extras, room))


def what_to_roll(attack: Attack, unit: str = "attack") -> str:
    """Return the rolls of a whole round in one line."""
    if hands_differ(attack):
        each = zip(hand_names(attack.hands), hand_words(attack.hands), strict=True)
        return "; ".join(f"{name}: {uncapitalised(words)}" for name, words in each)
    if attack.count > 1:
        return f"{counted(attack.count, unit)}, {uncapitalised(attack.words)}"
    return attack.words


def hands_in_brief(attack: Attack) -> list[HandInBrief]:
    """Return each hand's rolls for the answer bar, or nothing if they are all alike."""
    if not told_apart(attack):
        return []
    names = hand_names(attack.hands, short_name)
    room = BAR_LETTERS - _SCORE_LETTERS - max(map(len, names))
    has_save = any(hand.rolls.save for hand in attack.hands)
    return [
        {
            "name": name,
            "rolls": {"hit": hand.aim.brief, "wound": hand.rolls.brief}
            | ({"save": f"{hand.rolls.save}+" if hand.rolls.save else "no"} if has_save else {}),
            "extras": _fitted(hand.extras, room),
        }
        for name, hand in zip(names, attack.hands, strict=True)
    ]


def roll_rows(whose: str, attack: Attack) -> list[tuple[str, str]]:
    """Return a table's rows of what one of several warriors rolls."""
    if not attack.allowed:
        return [(whose, f"Not allowed. {attack.words}")]
    if not told_apart(attack):
        return [(whose, _with_extras(what_to_roll(attack), attack.extras))]
    each = zip(hand_names(attack.hands), hand_rolls(attack.hands), strict=True)
    return [(f"{whose}: {name}", words) for name, words in each]


def head_by_hand(workings: Workings, attacks: Iterable[Attack], whose: str = "") -> None:
    """Put one warrior's reasons under the hands that they are about.

    Those that are about every hand go under ``whose``, or under nothing.
    """
    under: dict[str, dict[Line, None]] = {}
    for hand in (hand for attack in attacks for hand in attack.hands):
        side = "Off hand" if hand.is_off else "Also" if hand.is_own else "Main hand"
        title = f"{f'{whose}, {side.lower()}' if whose else side}: {weapon_name(hand)}"
        under.setdefault(title, {}).update(dict.fromkeys(hand.lines))
    for line in {line for lines in under.values() for line in lines}:
        titles = [title for title, lines in under.items() if line in lines]
        if len(titles) < len(under):
            workings.headings.setdefault(line, []).extend(titles)
        elif whose:
            workings.headings.setdefault(line, []).append(whose)
