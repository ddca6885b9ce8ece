"""The merged rulebook, and the rules in force once packs and rulings are chosen."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Literal, TypeVar, cast, overload

from ..errors import InputError
from .derived import derived_figures, maximum_of
from .entries import Entry, Figures, Hazard, Patch, Profile, Race, RulebookData, Scenario, Weapon
from .format_1 import upgraded
from .kinds import is_profile, is_weapon
from .materials import made_of
from .text import fold

T = TypeVar("T")

BASE_PACK = "core"
HOUSE_TOPIC = "house-rules"
_CHOICES_KEPT = 64


class Rulebook:
    """Every pack's entries, rulings and worked examples, as plain data.

    Attributes:
        data: The whole rulebook, ready for ``json.dumps``.
        upgraded: Every entry, with those of format 1 in the names that effects have now.
        twins: For an item that several packs have, all its entries, by the id of each.
        default_packs: The packs that a club has turned on for its site, or None.
    """

    def __init__(self, data: RulebookData) -> None:
        self.data = data
        self.packs = data["packs"]
        self.entries = data["entries"]
        self.upgraded = dict(self.entries)
        self.of_pack: dict[str, list[Entry]] = {pack: [] for pack in self.packs}
        for key, entry in self.entries.items():
            if self.packs[entry["pack"]]["format"] == 1:
                self.upgraded[key] = upgraded(entry)
            self.of_pack[entry["pack"]].append(self.upgraded[key])
        self.twins = _twins(self.entries)
        self._positions = {key: place for place, key in enumerate(self.entries)}
        self.rulings = data["rulings"]
        self.patches = data.get("patches", [])
        self.examples = data.get("examples", [])
        self.default_packs: list[str] | None = None
        self._club_rulings: dict[str, str] = {}
        for pack in self.packs.values():
            defaults = pack.get("defaults", {})
            self.default_packs = defaults.get("rules", self.default_packs)
            self._club_rulings.update(defaults.get("rulings", {}))
        self.shared: dict[str, dict[Hashable, object]] = {}
        self._chosen: dict[tuple[str, ...], InForce] = {}

    def with_packs(self, more: Sequence[RulebookData]) -> "Rulebook":
        """Return a rulebook that also has packs which were compiled on top of this one."""
        parts = self.data, *more
        return Rulebook(
            {
                "format": self.data["format"],
                "packs": {key: each for part in parts for key, each in part["packs"].items()},
                "entries": {key: each for part in parts for key, each in part["entries"].items()},
                "rulings": {key: each for part in parts for key, each in part["rulings"].items()},
                "examples": [each for part in parts for each in part.get("examples", ())],
                "patches": [each for part in parts for each in part.get("patches", ())],
            }
        )

    def position(self, entry: Entry) -> int:
        """Return an entry's place among them all."""
        return self._positions[entry["id"]]

    def default_option(self, ruling: str) -> str:
        """Return the option that holds until a reader switches it: a club's, or the first."""
        return self._club_rulings.get(ruling) or str(self.rulings[ruling]["options"][0]["id"])

    def choose(self, packs: Iterable[str], rulings: Mapping[str, str] | None = None) -> "Rules":
        """Return the rules in force. The base game is always on; the pack named last wins."""
        order = self._pack_order(packs)
        if order not in self._chosen:
            if len(self._chosen) >= _CHOICES_KEPT:
                self._chosen.clear()
                self.shared.clear()
            self._chosen[order] = InForce(self, order)
        options = dict(self._option(name, option) for name, option in (rulings or {}).items())
        return Rules(self._chosen[order], options)

    def _pack_order(self, names: Iterable[str]) -> tuple[str, ...]:
        order = {BASE_PACK: None}
        seen = {BASE_PACK}

        def turn_on(pack: str) -> None:
            if pack not in seen:
                seen.add(pack)
                for required in self.packs[pack].get("requires", ()):
                    turn_on(required)
                order[pack] = None

        for name in names:
            turn_on(self._pack_id(str(name)))
        return tuple(order)

    def _pack_id(self, name: str) -> str:
        if name in self.packs:
            return name
        for pack_id, pack in self.packs.items():
            if fold(name) in (fold(pack_id), fold(pack["title"])):
                return pack_id
        raise InputError("rules", f'there is no pack "{name}". Use {", ".join(self.packs)}.')

    def _option(self, name: str, option: str) -> tuple[str, str]:
        ruling = self.rulings.get(name.strip().lower())
        if ruling is None:
            known = ", ".join(self.rulings)
            raise InputError("ruling", f'there is no ruling "{name}". Use {known}.')
        options = [each["id"] for each in ruling["options"]]
        chosen = str(option).strip().lower()
        if chosen not in options:
            raise InputError(
                "ruling", f'{name} has no option "{option}". Use {", ".join(options)}.'
            )
        return ruling["id"], chosen


class InForce:
    """The entries of some packs after patches and replacements, whatever the rulings."""

    def __init__(self, rulebook: Rulebook, packs: tuple[str, ...]) -> None:
        self.rulebook = rulebook
        self.packs = packs
        self.changed: set[str] = set()
        self.derived: dict[Hashable, object] = {}
        self.names: dict[str, dict[str, Entry]] = {}
        # Texts may quote any entry's figures, so entries of packs that are off are kept too.
        self.patched = dict(rulebook.upgraded)
        self.patched_by: dict[str, list[Patch]] = {}
        on = [entry for pack in packs for entry in rulebook.of_pack[pack]]
        for key, twins in rulebook.twins.items():
            self._share_figures(self.patched[key], twins)
        for pack in packs:
            for patch in rulebook.patches:
                if patch["pack"] == pack:
                    self._set_figures(patch["entry"], patch["figures"])
                    self.patched_by.setdefault(patch["entry"], []).append(patch)
        changed = [(key, self.patched[key]) for key in sorted(self.changed)]
        figures = repr([(key, each["figures"], each["known"]) for key, each in changed])
        self.shared = rulebook.shared.setdefault(figures, {})
        self.successor: dict[str, str] = {}
        for entry in on:
            for replaced in entry.get("replaces", ()):
                self._replace(replaced, entry["id"])
        self.predecessors: dict[str, list[Entry]] = {}
        for old in self.successor:
            self.predecessors.setdefault(self.latest(old), []).append(self.patched[old])
        self.entries = {e["id"]: self.patched[e["id"]] for e in on if e["id"] not in self.successor}
        banning = (each for each in self.entries.values() if "bans" in each)
        self.bans = {self.latest(key): each for each in banning for key in each["bans"]}

    def _set_figures(self, entry_id: str, figures: Figures) -> None:
        entry = self.patched[entry_id]
        known = {name: how for name, how in entry.get("known", {}).items() if name not in figures}
        # A figure that a pack gives outright no longer follows from another.
        derived = {
            name: how for name, how in entry.get("derived", {}).items() if name not in figures
        }
        figures = entry["figures"] | figures
        figures |= derived_figures(derived, figures)
        self.patched[entry_id] = {**entry, "figures": figures, "known": known, "derived": derived}
        if is_profile(patched := self.patched[entry_id]):
            patched["profile"] = {k: figures.get(k, v) for k, v in patched["profile"].items()}
        if "maxima" in entry:
            race = cast(Race, self.patched[entry_id])
            race["maxima"] = {name: figures[maximum_of(name)] for name in race["maxima"]}
        self.changed.add(entry_id)

    def _share_figures(self, entry: Entry, twins: list[Entry]) -> None:
        if entry["pack"] not in self.packs:
            return
        own, later = entry["figures"], self.packs[self.packs.index(entry["pack"]) + 1 :]
        winners = (twin for pack in later for twin in twins if twin["pack"] == pack)
        shared = {k: v for twin in winners for k, v in twin["figures"].items() if k in own}
        if any(own[k] != v or k in entry.get("known", ()) for k, v in shared.items()):
            self._set_figures(entry["id"], shared)

    def _replace(self, old: str, new: str) -> None:
        # When two packs replace one entry, the later also replaces the earlier's version.
        old = self.latest(old)
        if old != self.latest(new):
            self.successor[old] = new

    def latest(self, entry_id: str) -> str:
        """Follow replacements to their end."""
        while entry_id in self.successor:
            entry_id = self.successor[entry_id]
        return entry_id


class Rules:
    """One table's rules: the packs that are on, and the rulings chosen.

    Attributes:
        packs: The packs that are on, the base game first.
        entries: The entries in force, by id.
        patched: Every entry of the rulebook, with the patches that are in force.
        bans: The rule that bans each entry, by the entry's id.
        changed: The ids of the entries whose figures a patch or a twin has changed.
        options: The rulings that were chosen outright.
    """

    def __init__(self, in_force: InForce, options: dict[str, str]) -> None:
        self._in_force = in_force
        self.rulebook = in_force.rulebook
        self.packs = in_force.packs
        self.entries = in_force.entries
        self.patched = in_force.patched
        self.patched_by = in_force.patched_by
        self.bans = in_force.bans
        self.changed = in_force.changed
        self.options = options

    def option(self, ruling: str) -> str:
        """Return the option in force for a ruling."""
        return self.options.get(ruling) or self.rulebook.default_option(ruling)

    def with_option(self, ruling: str, option: str) -> "Rules":
        """Return these rules with one ruling switched."""
        return Rules(self._in_force, {**self.options, ruling: option})

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keep something that is worked out from the packs alone, never from rulings or inputs."""
        kept = self._in_force.derived
        if key not in kept:
            kept[key] = make()
        return kept[key]  # type: ignore[return-value]  # A cast would double the cost.

    def shared(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keep something that depends on ``patched`` alone, which most choices have in common."""
        kept = self._in_force.shared
        if key not in kept:
            kept[key] = make()
        return kept[key]  # type: ignore[return-value]

    def place(self, entry: Entry) -> tuple[int, int]:
        """Return where an entry stands among those in force."""
        return self.packs.index(entry["pack"]), self.rulebook.position(entry)

    def current(self, entry_id: str) -> Entry | None:
        """Return an entry or its replacement, or None when its pack is off."""
        return self.entries.get(self._in_force.latest(entry_id))

    def banned_by(self, entry: Entry) -> Entry | None:
        """Return the rule in force that bans an entry, its twin, or what it is made of."""
        bans = self.bans
        ids = entry["id"], entry.get("same_as", ""), str(entry.get("material"))
        return next((bans[each] for each in ids if each in bans), None)

    def ban_on(self, entry: Entry) -> str:
        """Return the words that flag a banned entry, or nothing."""
        rule = self.banned_by(entry)
        return f"banned by {self.rulebook.packs[rule['pack']]['title']}" if rule else ""

    def is_house_rule(self, entry: Entry) -> bool:
        """Return whether an entry is a club's own, or comes with a switch."""
        return entry["topic"] == HOUSE_TOPIC or "switch" in self.rulebook.packs[entry["pack"]]

    def is_repriced(self, entry_id: str) -> bool:
        """Return whether a patch sets an entry's price, which then holds on every list."""
        return any("price" in patch["figures"] for patch in self.patched_by.get(entry_id, ()))

    def other_versions(self, table: Entry) -> list[Entry]:
        """Return the tables in force that amend one. Only the players can roll on those."""

        def amending() -> list[Entry]:
            return [e for e in self.entries.values() if "rows" in e and e.get("amends")]

        every = self.derived("tables that amend", amending) if "rows" in table else []
        return [e for e in every if any(self.current(key) is table for key in e["amends"])]

    def replaced_by(self, entry: Entry) -> list[Entry]:
        """Return the entries that this one stands in for."""
        return self._in_force.predecessors.get(entry["id"], [])

    @overload
    def of_type(self, entry_type: Literal["weapon"]) -> Sequence[Weapon]: ...
    @overload
    def of_type(self, entry_type: Literal["profile"]) -> Sequence[Profile]: ...
    @overload
    def of_type(self, entry_type: Literal["scenario"]) -> Sequence[Scenario]: ...
    @overload
    def of_type(self, entry_type: str) -> Sequence[Entry]: ...
    def of_type(self, entry_type: str) -> Sequence[Entry]:
        """Return the entries of one type that are in force."""
        return self.derived("by type", lambda: _by_type(self.entries)).get(entry_type, ())

    @overload
    def find(self, entry_type: Literal["weapon"], name: str) -> Weapon | None: ...
    @overload
    def find(self, entry_type: Literal["profile"], name: str) -> Profile | None: ...
    @overload
    def find(self, entry_type: Literal["hazard"], name: str) -> Hazard | None: ...
    @overload
    def find(self, entry_type: str, name: str) -> Entry | None: ...
    def find(self, entry_type: str, name: str) -> Entry | None:
        """Return the entry in force that goes by an id, a name or an alias, in any letter case.

        A close combat weapon's may start with a material's.
        """
        names = self._named(entry_type)
        found = names.get(name) or names.get(fold(name))
        return found or (self._composed(name) if name and entry_type == "weapon" else None)

    def made_of(self, material: Entry, weapon: Weapon) -> Weapon:
        """Return a plain weapon made of a material, as the same object every time."""
        key = "made of", material["id"], weapon["id"]
        return self.derived(key, lambda: made_of(material, weapon))

    def composed_weapons(self) -> list[Weapon]:
        """Return each close combat weapon that can be bought, in each material, for a search."""
        return [
            self.made_of(material, weapon)
            for material in self.of_type("material")
            for weapon in self.of_type("weapon")
            if weapon["kind"] == "melee"
            and any("price" in each["figures"] for each in (weapon, *self.replaced_by(weapon)))
        ]

    def _composed(self, name: str) -> Weapon | None:
        pack, _, rest = name.rpartition("/")
        pack, typed = (pack, fold(rest)) if pack in self.rulebook.packs else ("", fold(name))
        for start, material in self._named("material").items():
            if start and typed.startswith(start):
                weapon = self._named("weapon").get(fold(pack) + typed.removeprefix(start))
                if weapon and is_weapon(weapon) and weapon["kind"] == "melee":
                    return self.made_of(material, weapon)
        return None

    def _named(self, entry_type: str) -> dict[str, Entry]:
        names = self._in_force.names.get(entry_type)
        if names is None:
            names = self._in_force.names[entry_type] = self._names(entry_type)
        return names

    def _names(self, entry_type: str) -> dict[str, Entry]:
        every = self.shared("by type", lambda: _by_type(self.patched)).get(entry_type, ())
        names: dict[str, Entry] = {}
        # Weakest first, so that an entry's own name beats another's alias.
        for entry in every:
            heir = self.current(entry["id"]) or self._stand_in(entry)
            if heir and heir["type"] == entry_type:
                for name in (*entry.get("aliases", ()), entry["name"], entry["slug"], entry["id"]):
                    names[fold(name)] = heir
        for entry in self.of_type(entry_type):
            names[fold(entry["name"])] = names[fold(entry["slug"])] = entry
            names[entry["slug"]] = names[entry["id"]] = entry
        return names

    def _stand_in(self, entry: Entry) -> Entry | None:
        """Return what an entry would replace if its pack were on."""
        return next(filter(None, map(self.current, entry.get("replaces", ()))), None)


def _by_type(entries: Mapping[str, Entry]) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in entries.values():
        found.setdefault(entry["type"], []).append(entry)
    return found


def _twins(entries: Mapping[str, Entry]) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in entries.values():
        if "same_as" in entry and (twin := entries.get(entry["same_as"])):
            both = *found.get(twin["id"], [twin]), *found.get(entry["id"], [entry])
            group = {each["id"]: each for each in both}
            found |= {key: list(group.values()) for key in group}
    return found
