"""What comes into play with a race, a skill or a weapon: its effects, and those of its traits."""

from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..untyped import Json
from .conditions import Condition, conditions_of
from .effect import (
    EVERYWHERE,
    Effect,
    Layer,
    effect_of,
    light_effects,
    uses_own_strength,
    weapon_effects,
)
from .traits import grants_of

Conditions = tuple[Condition, ...]


class Kit:
    """An entry with everything that it brings.

    Attributes:
        own: The effects that count when the acting warrior has it.
        against: The effects that count when the target has it.
        tags: For each name that it answers to, the entries that give it and on what conditions.
    """

    def __init__(self, rules: Rules, entry: Entry) -> None:
        self.entry = entry
        self.own = Layer()
        self.against = Layer()
        self.tags: dict[str, list[tuple[Entry, Conditions]]] = {}
        self.entries: dict[str, Entry] = {}
        self._rules = rules
        if entry["type"] == "weapon":
            self._add_weapon(entry)
        self._add(entry, ())

    def _add_weapon(self, weapon: Entry) -> None:
        for written in weapon_effects(weapon):
            self.own.add(Effect(self._rules, weapon, written))
        figures = weapon["figures"]
        tags = {
            "any": True,
            # "shield" is left to mean the entry, not every weapon of that kind.
            weapon["kind"]: weapon["kind"] != "shield",
            "user-strength": uses_own_strength(weapon),
            "eases-saves": figures.get("total_save", figures.get("save", 0)) > 0,
        }
        self.tags |= {tag: [(weapon, ())] for tag, fits in tags.items() if fits}

    def _add(self, entry: Entry, conditions: Conditions) -> None:
        rules = self._rules
        # An entry granted twice is followed again only to free it of its conditions.
        if entry["id"] in self.entries and (conditions or (entry, ()) in self.tags[entry["id"]]):
            self.tags[entry["slug"]].append((entry, conditions))
            return
        self.entries[entry["id"]] = entry
        for named in (entry, *rules.replaced_by(entry)):
            for tag in (named["slug"], named["id"]):
                self.tags.setdefault(tag, []).append((entry, conditions))
        for written in entry.get("effects", ()):
            if written.get("side") != "any" and entry["type"] not in EVERYWHERE:
                layer = self.against if written.get("side") == "target" else self.own
                layer.add(
                    Effect(rules, entry, written, conditions)
                    if conditions
                    else effect_of(rules, entry, written)
                )
        for granted, when in grants_of(rules, entry):
            self._add(granted, conditions + conditions_of(rules, entry, when))


class Kits:
    """The kits of one choice of packs, each made when it is first needed.

    Attributes:
        everywhere: The effects that are in play for everyone.
        lights: The entries that give light, the default first.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._kits: dict[str, Kit] = {}
        self._named: dict[tuple[str, tuple[str, ...]], list[Kit]] = {}
        self._light_layers: dict[str | None, Layer] = {}
        self.everywhere = Layer()
        for entry in rules.entries.values():
            effects = [
                written
                for written in entry.get("effects", ())
                if entry["type"] in EVERYWHERE or written.get("side") == "any"
            ]
            if entry["type"] == "weapon":
                effects += light_effects(entry)
            for written in effects:
                self.everywhere.add(effect_of(rules, entry, written))
        lights = [
            entry
            for entry in rules.entries.values()
            if entry["type"] in ("light", "weapon") and _reach_figure(entry)
        ]
        self.lights = sorted(lights, key=lambda entry: not entry.get("default"))

    def of(self, entry: Entry) -> Kit:
        """Return an entry's kit."""
        if entry["id"] not in self._kits:
            self._kits[entry["id"]] = Kit(self._rules, entry)
        return self._kits[entry["id"]]

    def named(self, name: str | None, *types: str) -> list[Kit]:
        """Return the kit of the entry in force that goes by a name, if any, in a shared list."""
        if not name:
            return []
        if (name, types) not in self._named:
            entries = filter(None, (self._rules.find(each, name) for each in types))
            self._named[name, types] = [self.of(entry) for entry in entries][:1]
        return self._named[name, types]

    def light(self, name: str | None) -> Layer:
        """Return the effects of the light in use. A torch brings its radius, but not its blows."""
        if name not in self._light_layers:
            layer = self._light_layers[name] = Layer()
            named = [each for each in self.lights if name in (None, each["slug"], each["id"])]
            for entry in named[:1]:
                reach: Json = {"change": "light-radius", "set": _reach_figure(entry)}
                own = entry.get("effects", ()) if entry["type"] == "light" else ()
                for written in (reach, *own):
                    layer.add(Effect(self._rules, entry, written))
        return self._light_layers[name]


def _reach_figure(entry: Entry) -> str | None:
    return next(filter(entry["figures"].__contains__, ("radius", "length")), None)


def kits_of(rules: Rules) -> Kits:
    """Return the kits of the packs in force."""
    return rules.derived("kits", lambda: Kits(rules))
