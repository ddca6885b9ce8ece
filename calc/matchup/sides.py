"""One warband of a matchup, with its identical warriors merged."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..errors import WyrdlightError
from ..questions.field import LONGEST_TEXT, shortened
from ..rulebook import Rules
from ..rulebook.values import Value
from ..warband.inputs import TARGET, inputs_of
from ..warband.warrior import Warrior
from .gear import MELEE, barred
from .limits import MAX_UNLIKE, MAX_WARRIORS

_NUMBERING = "0123456789 #"


class Alike(NamedTuple):
    """Warriors that no calculator of the matchup can tell apart.

    Attributes:
        inputs: All but their names, by calculator and side.
        barred: Why they may not fight with a weapon that they own, by its name.
    """

    names: list[str]
    inputs: dict[tuple[str, str], dict[str, Value]]
    barred: dict[str, str]

    @property
    def label(self) -> str:
        """Their names, or what those share and how many they are."""
        stems: dict[str, list[str]] = {}
        for name in self.names:
            stems.setdefault(name.rstrip(_NUMBERING) or name, []).append(name)
        parts = (f"{stem} ×{len(of)}" if len(of) > 1 else of[0] for stem, of in stems.items())
        return ", ".join(parts)

    @property
    def unknown(self) -> list[str]:
        """What the calculators say that they leave out."""
        texts = (own.get(side + "unknown") for (_, side), own in self.inputs.items())
        return list(dict.fromkeys(name for text in texts if text for name in str(text).split(", ")))

    def as_inputs(self, calculator: str, side: str, name: str | None = None) -> dict[str, Value]:
        """Return one of them as a calculator's inputs, by default the first."""
        called = shortened(self.names[0] if name is None else name, LONGEST_TEXT)
        return ({side + "name": called} if called else {}) | self.inputs[calculator, side]


class Side(NamedTuple):
    """A warband. ``roll`` has each warrior's name and its place among ``alikes``."""

    name: str
    alikes: list[Alike]
    roll: list[tuple[str, int]]


def side_of(rules: Mapping[str, Rules], name: str, warriors: Sequence[Warrior]) -> Side:
    """Return a warband under each calculator's rules, or refuse one that is too large."""
    at_most(MAX_WARRIORS, warriors, name, "warriors")
    alikes: list[Alike] = []
    places: dict[str, int] = {}
    roll = []
    for warrior in warriors:
        nameless: Warrior = {**warrior, "name": ""}
        inputs = {
            (calculator, side): inputs_of(in_force, nameless, calculator, side)
            for calculator, in_force in rules.items()
            for side in ("", TARGET)
        }
        place = places.setdefault(repr(list(map(_unordered, inputs.values()))), len(alikes))
        if place == len(alikes):
            alikes.append(Alike([], inputs, barred(rules[MELEE], inputs[MELEE, ""])))
        alikes[place].names.append(warrior["name"])
        roll.append((warrior["name"], place))
    at_most(MAX_UNLIKE, alikes, name, "unlike warriors")
    return Side(name, alikes, roll)


def _unordered(inputs: Mapping[str, Value]) -> Iterable[object]:
    return {name: sorted(v) if isinstance(v, tuple) else v for name, v in inputs.items()}.items()


def at_most(most: int, found: Sequence[object], name: str, what: str) -> None:
    """Refuse a warband that has too many of something."""
    if len(found) > most:
        raise WyrdlightError(
            f"{shortened(name, LONGEST_TEXT)} has {len(found)} {what}, and a matchup takes at most "
            f"{most} a side. Leave some out of its roster."
        )
