"""Telling a warrior's hands apart: what each rolls, and which reasons are about which."""

from collections.abc import Iterable, Sequence

from ..engine.attack import Attack, Hand
from ..engine.workings import Line, Workings
from ..model import Json
from ..rulebook import Rules
from ..text import counted, written
from .choices import public_name
from .display import uncapitalised


def hands_answer(rules: Rules, attack: Attack) -> list[Json]:
    """Return the public keys of each kind of attack in a round."""
    return [
        {
            "hand": "off" if hand.is_off else "main",
            "weapon": hand.weapon and public_name(rules, hand.weapon),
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


def weapon_name(hand: Hand) -> str:
    """Return what a hand strikes with."""
    return str(hand.weapon["name"]) if hand.weapon else "No weapon"


def hand_names(hands: Sequence[Hand]) -> list[str]:
    """Return each hand's weapon, with as much more as it takes to tell them apart."""
    names: list[str] = []
    for hand in hands:
        name = weapon_name(hand)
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


def what_to_roll(attack: Attack, unit: str = "attack") -> str:
    """Return the rolls of a whole round in one line."""
    if hands_differ(attack):
        each = zip(hand_names(attack.hands), hand_words(attack.hands), strict=True)
        return "; ".join(f"{name}: {uncapitalised(words)}" for name, words in each)
    if attack.count > 1:
        return f"{counted(attack.count, unit)}, {uncapitalised(attack.words)}"
    return attack.words


def hands_in_brief(attack: Attack) -> list[Json]:
    """Return each hand's rolls for the answer bar, or nothing if they are all alike."""
    if not hands_differ(attack):
        return []
    has_save = any(hand.rolls.save for hand in attack.hands)
    return [
        {
            "name": name,
            "rolls": {"hit": hand.aim.brief, "wound": hand.rolls.brief}
            | ({"save": f"{hand.rolls.save}+" if hand.rolls.save else "no"} if has_save else {}),
        }
        for name, hand in zip(hand_names(attack.hands), attack.hands, strict=True)
    ]


def roll_rows(whose: str, attack: Attack) -> list[tuple[str, str]]:
    """Return a table's rows of what one of several warriors rolls."""
    if not hands_differ(attack):
        return [(whose, what_to_roll(attack) if attack.allowed else f"Not allowed. {attack.words}")]
    each = zip(hand_names(attack.hands), hand_words(attack.hands), strict=True)
    return [(f"{whose}: {name}", words) for name, words in each]


def head_by_hand(workings: Workings, attacks: Iterable[Attack], whose: str = "") -> None:
    """Put one warrior's reasons under the hands that they are about.

    Those that are about every hand go under ``whose``, or under nothing.
    """
    under: dict[str, dict[Line, None]] = {}
    for hand in (hand for attack in attacks for hand in attack.hands):
        side = "Off hand" if hand.is_off else "Main hand"
        title = f"{f'{whose}, {side.lower()}' if whose else side}: {weapon_name(hand)}"
        under.setdefault(title, {}).update(dict.fromkeys(hand.lines))
    for line in {line for lines in under.values() for line in lines}:
        titles = [title for title, lines in under.items() if line in lines]
        if len(titles) < len(under):
            workings.headings.setdefault(line, []).extend(titles)
        elif whose:
            workings.headings.setdefault(line, []).append(whose)
