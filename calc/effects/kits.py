"""What comes into play with a race, a skill or an item: its effects, and those of its traits."""

from ..rulebook import Rules
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.kinds import is_weapon
from ..rulebook.materials import full_name
from .conditions import Condition, conditions_of, turned_round
from .effect import (
    Effect,
    Layer,
    add_to,
    implied_effects,
    is_general,
    row_effects,
    uses_own_strength,
)
from .traits import grants_of

Conditions = tuple[Condition, ...]

# From the least particular holder to the most, for the warrior and then for its target.
_OWN = ("light", "test", "hazard", "race", "profile", "trait", "skill", "equipment", "weapon")
_AGAINST = ("weapon", "equipment", "race", "profile", "trait", "skill")
# Within one holder: its figures, its own effects, and then those of its traits.
_FIGURE, _WRITTEN, _BROUGHT, _DEPTHS = range(4)
# Traits that grant each other under conditions could be reached in ever more ways.
_MOST_WAYS = 8
_ROW = _DEPTHS * (len(_OWN) + len(_AGAINST) + 1)


def _rank(holder: Entry, against: bool, depth: int) -> int:
    order = _AGAINST if against else _OWN
    place = order.index(holder["type"]) if holder["type"] in order else 0
    return _DEPTHS * (1 + place + len(_OWN) * against) + depth


class Kit:
    """An entry with everything that it brings.

    Attributes:
        own: The effects that count when the acting warrior has it.
        against: The effects that count when the target has it.
        tags: For each name that it answers to, the entries that give it and on what conditions.
    """

    def __init__(self, rules: Rules, entry: Entry) -> None:
        self.entry = entry
        self.own: Layer = {}
        self.against: Layer = {}
        self.tags: dict[str, list[tuple[Entry, Conditions]]] = {}
        self.entries: dict[str, Entry] = {}
        self._rules = rules
        self._turned: dict[Condition, Condition] = {}
        if is_weapon(entry):
            figures = entry["figures"]
            save = figures.get("total_save", figures.get("save", 0))
            tags = {
                "any": True,
                # "shield" is left to mean the entry, not every weapon of that kind.
                entry["kind"]: entry["kind"] != "shield",
                "user-strength": uses_own_strength(entry),
                "eases-saves": isinstance(save, int) and save > 0,
            }
            self.tags = {tag: [(entry, ())] for tag, fits in tags.items() if fits}
        is_shield = is_weapon(entry) and entry["kind"] == "shield"
        if is_shield or (entry["type"] == "equipment" and "armour_save" in entry["figures"]):
            self.tags["any-armour"] = [(entry, ())]
        self._add(entry, (), ())
        changed = {(each.get("change"), "set" in each) for each in entry.get("effects", ())}
        if ("own-blows", False) in changed and not is_weapon(entry):
            is_users = ("attack-strength", True) not in changed
            for tag in ("any", "melee", *["user-strength"] * is_users):
                self.tags[tag] = [(entry, ())]

    def _add(self, entry: Entry, conditions: Conditions, clauses: tuple[str, ...]) -> None:
        rules, key = self._rules, entry["id"]
        is_new = key not in self.entries
        # An entry that is granted again is followed again only if that may free it of conditions.
        if not is_new and any(set(each) <= set(conditions) for _, each in self.tags[key]):
            return
        self.entries[key] = entry
        for named in (entry, *rules.replaced_by(entry)):
            # A weapon answers to its plain slug, whatever it is made of.
            for tag in (named["id"].partition("/")[2], named["id"]):
                self.tags.setdefault(tag, []).append((entry, conditions))
        if conditions and len(self.tags[key]) > _MOST_WAYS:
            return
        effects = rules.shared(
            (full_name(self.entry), key, clauses), lambda: self._effects(entry, conditions)
        )
        for effect in effects:
            add_to(self.against if effect.written.get("side") == "target" else self.own, effect)
        for granted, when in grants_of(rules, entry):
            further = conditions_of(rules.patched, entry, when) if when else ()
            if further and self._speaks_of_its_holder(entry, granted, when):
                self._turned |= {each: turned_round(rules.patched, each) for each in further}
            self._add(granted, conditions + further, (*clauses, key, *when) if when else clauses)

    def _speaks_of_its_holder(self, entry: Entry, granted: Entry, when: list[str]) -> bool:
        """In format 1, a grant's clauses are about the acting warrior, whoever has the entry."""
        is_listed = any(each.get("when") is when for each in entry.get("traits", ()))
        author = self._rules.rulebook.packs[(entry if is_listed else granted)["pack"]]
        return author["format"] != 1 and self.entry["type"] in _AGAINST

    def for_target(self, conditions: Conditions) -> Conditions:
        """Return the conditions of some of its grants, as they read when the target has it."""
        return tuple(self._turned.get(each, each) for each in conditions)

    def _effects(self, entry: Entry, conditions: Conditions) -> list[Effect]:
        depth = _WRITTEN if entry is self.entry else _BROUGHT
        every = [(each, _FIGURE) for each in implied_effects(entry) if entry is self.entry]
        every += [(each, depth) for each in entry.get("effects", ()) if not is_general(entry, each)]
        return [
            Effect(
                self._rules,
                entry,
                written,
                _rank(self.entry, written.get("side") == "target", level),
                self.entry,
                self.for_target(conditions) if written.get("side") == "target" else conditions,
            )
            for written, level in every
        ]


class Kits:
    """The kits of one choice of packs, each made when it is first needed.

    Attributes:
        lights: The entries that give light, the default first.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._kits: dict[tuple[str, str], Kit] = {}
        self._named: dict[tuple[object, ...], list[Kit]] = {}
        self._light_layers: dict[object, Layer] = {}
        lights = [*rules.of_type("light"), *rules.of_type("weapon")]
        lights.sort(key=lambda entry: (not entry.get("default"), rules.place(entry)))
        self.lights = [entry for entry in lights if _reach_figure(entry)]

    def of(self, entry: Entry) -> Kit:
        """Return an entry's kit."""
        key = entry["id"], entry["slug"]
        kit = self._kits.get(key)
        if kit is None:
            kit = self._kits[key] = Kit(self._rules, entry)
        return kit

    def named(self, name: object, types: tuple[str, ...]) -> list[Kit]:
        """Return the kit of the entry in force that goes by a name, if any, in a shared list."""
        key = name, types
        found = self._named.get(key)
        if found is None:
            entries = filter(None, (self._rules.find(each, str(name or "")) for each in types))
            found = self._named[key] = [self.of(entry) for entry in entries][:1]
        return found

    def light(self, name: object) -> Layer:
        """Return the effects of the light in use. A torch brings its radius, but not its blows."""
        if name not in self._light_layers:
            layer = self._light_layers[name] = {}
            named = [each for each in self.lights if name in (None, each["slug"], each["id"])]
            for entry in named[:1]:
                reach: WrittenEffect = {"change": "light-radius", "set": _reach_figure(entry)}
                own = entry.get("effects", ()) if entry["type"] == "light" else ()
                add_to(layer, Effect(self._rules, entry, reach, _DEPTHS + _FIGURE))
                for written in own:
                    if not is_general(entry, written):
                        add_to(layer, Effect(self._rules, entry, written, _DEPTHS + _WRITTEN))
        return self._light_layers[name]


def _reach_figure(entry: Entry) -> str:
    return next(filter(entry["figures"].__contains__, ("radius", "length")), "")


def kits_of(rules: Rules) -> Kits:
    """Return the kits of the packs in force."""
    return rules.derived("kits", lambda: Kits(rules))


def row_layer(rules: Rules, table: Entry, index: int, with_outcome: bool = False) -> Layer:
    """Return the effects of one row of a table. The row's figures come before the table's."""

    def make() -> Layer:
        row = table["rows"][index]
        layer: Layer = {}
        entry: Entry = {**table, "figures": table["figures"] | row.get("figures", {})}
        for written in row_effects(row, with_outcome):
            add_to(layer, Effect(rules, entry, written, _ROW))
        return layer

    return rules.shared((table["id"], index, with_outcome), make)
