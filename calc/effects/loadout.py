"""Who has what in one moment, and so which effects are in play."""

from collections import defaultdict

from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.values import Values
from .effect import Layer
from .general import general_of
from .kits import Kit, kits_of

# Each input that names entries, with whom it gives them to and what they may be.
_NAMING = {
    "race": ("has", "race"),
    "profile": ("has", "profile"),
    "skills": ("has", "skill", "trait"),
    "equipment": ("has", "equipment", "weapon"),
    "weapon": ("main-hand", "weapon"),
    "off-hand": ("off-hand", "weapon"),
    "target-race": ("target-has", "race"),
    "target-profile": ("target-has", "profile"),
    "target-skills": ("target-has", "skill", "trait"),
    "target-equipment": ("target-has", "equipment", "weapon"),
    "target-weapon": ("target-main-hand", "weapon"),
    "target-off-hand": ("target-off-hand", "weapon"),
    "test": ("faces", "test"),
    "hazard": ("faces", "hazard"),
    "spell": ("faces", "spell"),
}
_HOLDERS = {name: (holder, tuple(types)) for name, (holder, *types) in _NAMING.items()}
# The inputs that differ between the ways in which two warriors may arm themselves.
HANDS = ("weapon", "off-hand", "brace", "target-weapon", "target-off-hand")


class Loadout:
    """The kits of a warrior and its target.

    Args:
        weapon: The weapon that strikes, if it is not the input ``weapon``.

    Attributes:
        held: The kits of each of ``HOLDERS``.
        listed: The skills, traits and items that the inputs list, on either side.
        effects: Every effect that may count, by key.
        blank: The names that the engine asks for, and that have no value unless they are given.
        unknown: Those of the blank names and the inputs that have to be worked out all the same.
        names_asked: What its situations have had to work out or look up so far.
        tags_asked: What they have looked for so far, by holder.
    """

    __slots__ = (
        *("_brought", "_needed", "blank", "effects", "held", "listed", "names_asked"),
        *("tags_asked", "unknown", "weapon"),
    )

    def __init__(
        self, rules: Rules, inputs: Values, facts: frozenset[str], weapon: Entry | None = None
    ) -> None:
        kits, general = kits_of(rules), general_of(rules, facts)
        held: dict[str, list[Kit]] = {}
        self.listed: list[Kit] = []
        for name in filter(inputs.get, _HOLDERS):
            given, (holder, types) = inputs[name], _HOLDERS[name]
            if isinstance(given, (tuple, list)):
                found = [kit for each in given for kit in kits.named(each, types)]
                self.listed += found
                # A shield that is listed among the equipment is in its owner's hand.
                if shields := [kit for kit in found if kit.entry["type"] == "weapon"]:
                    hand = "holds" if holder == "has" else "target-holds"
                    held[hand] = held.get(hand, []) + shields
                    found = [kit for kit in found if kit not in shields]
            else:
                found = kits.named(given, types)
            held[holder] = held[holder] + found if holder in held else found
        main = held.get("main-hand", [])
        held["weapon"] = striking = [kits.of(weapon)] if weapon else main
        held["holds"] = [*main, *held.get("off-hand", ()), *held.get("holds", ())]
        theirs = ("target-main-hand", "target-off-hand", "target-holds")
        held["target-holds"] = [kit for hand in theirs for kit in held.get(hand, ())]
        self.held, self.weapon = held, striking[0].entry if striking else None

        by_input = [general.by_input[name] for name in filter(inputs.get, general.by_input)]
        tags = set().union(*[kit.tags for each in held.values() for kit in each])
        by_tag = map(general.by_tag.__getitem__, tags.intersection(general.by_tag))
        layers = [kits.light(inputs.get("light"))]
        layers += [side for kit in held.get("faces", ()) for side in (kit.own, kit.against)]
        layers += [kit.own for kit in (*held.get("has", ()), *striking)]
        layers += [k.against for k in (*held.get("target-holds", ()), *held.get("target-has", ()))]
        self.effects = effects = general.always.copy()
        layers = [*filter(None, layers)]
        self.blank, self._needed, self._brought = general.blank, general.needed, by_input + layers
        self.unknown = [*general.worked_out.intersection(inputs), *HANDS]
        for layer in (*by_input, *by_tag, *layers):
            self.unknown += add_layer(effects, layer)
        self.names_asked: set[str] = set()
        self.tags_asked: dict[str, set[str]] = defaultdict(set)

    def answers_like(self, other: "Loadout") -> bool:
        """Return whether it differs from another only in what nothing has looked for there."""
        if self.weapon is not other.weapon or self._brought != other._brought:
            return False
        for holder, tags in (*other._needed.items(), *other.tags_asked.items()):
            own, theirs = self.held.get(holder, ()), other.held.get(holder, ())
            if own != theirs and any(not tags.isdisjoint(k.tags) for k in {*own} ^ {*theirs}):
                return False
        return True


def add_layer(effects: Layer, layer: Layer) -> list[str]:
    """Bring some effects into play. Return the keys that had none before."""
    new = []
    for key, added in layer.items():
        if key in effects:
            effects[key] = effects[key] + added
        else:
            effects[key] = added
            new.append(key)
    return new
