"""What a pack changes in other entries, in words and as plain data."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import prod
from typing import Literal, TypedDict

from ..rulebook import BASE_PACK, Rulebook
from ..rulebook.clauses import read_clause
from ..rulebook.derived import derived_figures
from ..rulebook.entries import Entry, Figures, Grant, WrittenEffect
from ..rulebook.kinds import is_profile, is_weapon
from ..rulebook.text import plain
from .bearing import Bearings
from .figures import shown, style_of

Kind = Literal["replaced", "banned", "patched", "shared", "effect", "inherited", "gained"]
_MOST_CONDITIONS = 64
_VERBS = {"replaced": "Replaced", "banned": "Banned", "gained": "Added"}


class Change(TypedDict):
    """One thing that a pack does to an entry. Its words are plain text.

    Attributes:
        kind: A ``shared`` figure counts only while its pack is named after the entry's own.
            A weapon has ``inherited`` the effects on its special rules.
        lead: Such as "Changed by The Sewers".
        by: The entry that does it, or empty.
        name: That entry's name.
        text: Empty if it only keeps an earlier pack's change from counting.
        when: It counts while each of these holds, as in ``a/b=on or a/c=on``.
        unless: The packs that replace the entry that does it.
        sets: The figure that it gives, if any. Of several changes to one, only the last counts.
        figures: That and those that follow from it: plain, with a sign, and as a percentage.
    """

    kind: Kind
    pack: str
    lead: str
    by: str
    name: str
    text: str
    when: list[str]
    unless: list[str]
    sets: str
    figures: dict[str, list[str]]


Changes = dict[str, list[Change]]
_Found = Iterator[tuple[str, Change]]


def changes(rulebook: Rulebook, packs: Iterable[str] | None = None) -> Changes:
    """Return what some packs change, or all of them, by the id of the entry that is changed."""
    bearings = Bearings(rulebook)
    heirs: dict[str, list[Entry]] = {}
    for entry in rulebook.entries.values():
        for old in entry.get("replaces", ()):
            heirs.setdefault(old, []).append(entry)
    found: Changes = {}
    for pack in rulebook.packs if packs is None else packs:
        for key, change in _of_pack(rulebook, bearings, pack):
            change["unless"] = [each["pack"] for each in heirs.get(change["by"], ())]
            # What bears on a rule bears on its replacement. New figures do not reach that.
            others = heirs.get(key, ()) if change["kind"] in ("effect", "banned") else ()
            is_ban = change["kind"] == "banned"
            for each in (key, *(heir["id"] for heir in others if is_ban or heir["pack"] != pack)):
                if change not in found.setdefault(each, []):
                    found[each].append(change)
    for entry in filter(is_weapon, rulebook.entries.values()):
        traits = (grant["id"] for grant in entry.get("traits", ()) if not grant.get("when"))
        for change in [each for trait in traits for each in found.get(trait, ())]:
            own = found.get(entry["id"], [])
            if change["kind"] == "effect" and all(each["by"] != change["by"] for each in own):
                found[entry["id"]] = [*own, change | {"kind": "inherited"}]
    return found


def _of_pack(rulebook: Rulebook, bearings: Bearings, pack: str) -> _Found:
    for patch in rulebook.patches:
        if patch["pack"] == pack:
            old = rulebook.entries[patch["entry"]]
            made = [
                _figure(rulebook, "patched", pack, old, patch["figures"], name)
                for name in patch["figures"]
            ]
            if made and "why" in patch:
                new: Entry = {**old, "figures": old["figures"] | patch["figures"]}
                made[-1]["text"] += " " + plain(patch["why"], new, rulebook.entries)
            yield from ((old["id"], change) for change in made)
    for entry in rulebook.of_pack[pack]:
        for key in entry.get("replaces", ()):
            yield key, _by(rulebook, "replaced", entry)
        yield from _banned(rulebook, entry)
        if pack != BASE_PACK:
            yield from _shared(rulebook, entry)
        for grant in entry.get("races", ()):
            if pack not in (rulebook.entries[grant["id"]]["pack"], BASE_PACK):
                yield grant["id"], _by(rulebook, "gained", entry, [grant])
        effects: dict[str, list[WrittenEffect]] = {key: [] for key in entry.get("amends", ())}
        for other, effect in bearings.of(entry):
            effects.setdefault(other["id"], []).append(effect)
        for key, each in effects.items():
            change = _by(rulebook, "effect", entry, each)
            # A replacement's summary is about the rule that it replaces.
            if each and "replaces" in entry and (says := each[0].get("text")):
                change["text"] = plain(says, entry, rulebook.entries)
            yield key, change


def _blank(rulebook: Rulebook, kind: Kind, pack: str) -> Change:
    lead = f"{_VERBS.get(kind, 'Changed')} by {rulebook.packs[pack]['title']}"
    return Change(
        kind=kind,
        pack=pack,
        lead=lead,
        by="",
        name="",
        text="",
        when=[],
        unless=[],
        sets="",
        figures={},
    )


def _by(
    rulebook: Rulebook, kind: Kind, entry: Entry, through: Iterable[WrittenEffect | Grant] = ()
) -> Change:
    when = _any_of([options_for(rulebook, each) for each in through])
    return _blank(rulebook, kind, entry["pack"]) | {
        "by": entry["id"],
        "name": entry["name"],
        "text": plain(entry["summary"], entry, rulebook.entries),
        "when": [clause for clause in when if not _always_holds(rulebook, clause)],
    }


def _banned(rulebook: Rulebook, entry: Entry) -> _Found:
    for key in entry.get("bans", ()):
        twins = (each["id"] for each in rulebook.twins.get(key, ()) if each.get("same_as") == key)
        for banned in (key, *twins):
            yield banned, _by(rulebook, "banned", entry)


def _figure(
    rulebook: Rulebook, kind: Kind, pack: str, old: Entry, given: Figures, name: str
) -> Change:
    label, sign, unit = style_of(old, name)
    value, was = (
        given[name],
        old["figures"].get(name, old["profile"].get(name) if is_profile(old) else None),
    )
    instead = "" if was in (None, value) else f", not {shown(was, sign, unit)}"
    following = derived_figures(old.get("derived", {}), {name: value})
    every = {key: each for key, each in following.items() if key not in given} | {name: value}
    return _blank(rulebook, kind, pack) | {
        "text": f"{label} is {shown(value, sign, unit)}{instead}.",
        "sets": name,
        "figures": {key: [shown(each, s) for s in (None, "+", "%")] for key, each in every.items()},
    }


def _shared(rulebook: Rulebook, winner: Entry) -> _Found:
    twins = rulebook.twins.get(winner["id"], [])
    for name, value in winner["figures"].items():
        having = [each for each in twins if name in each["figures"]]
        if any(each["figures"][name] != value for each in having):
            for loser in (each for each in having if each["pack"] != winner["pack"]):
                change = _figure(rulebook, "shared", winner["pack"], loser, winner["figures"], name)
                if loser["figures"][name] == value:
                    change["text"] = ""
                yield loser["id"], change


def options_for(rulebook: Rulebook, conditional: WrittenEffect | Grant) -> list[str]:
    """Return those of its conditions that ask about rulings alone, each put positively."""

    def others(ruling: str, option: str) -> list[str]:
        every = rulebook.rulings[ruling]["options"]
        return [f"{ruling}={each['id']}" for each in every if each["id"] != option]

    def options(ruling: str, option: str, is_wanted: bool) -> list[str]:
        return [f"{ruling}={option}"] if is_wanted else others(ruling, option)

    found = []
    for atoms in map(read_clause, conditional.get("when", ())):
        if all(atom.kind == "ruling" for atom in atoms):
            found.append([each for a in atoms for each in options(a.name, a.other, not a.negated)])
    unless = conditional.get("unless")
    for atoms in map(read_clause, unless if isinstance(unless, list) else ()):
        found += [options(a.name, a.other, a.negated) for a in atoms if a.kind == "ruling"]
    return [" or ".join(each) for each in found]


def _always_holds(rulebook: Rulebook, clause: str) -> bool:
    named = Counter(each.partition("=")[0] for each in clause.split(" or "))
    return any(count == len(rulebook.rulings[each]["options"]) for each, count in named.items())


def _any_of(conditions: list[list[str]]) -> list[str]:
    """Return conditions that hold just when all of any one list do, or none if there are many."""
    ways = list(dict.fromkeys(map(tuple, conditions)))
    if not ways or prod(map(len, ways)) > _MOST_CONDITIONS:
        return []
    clauses = {frozenset(" or ".join(each).split(" or ")) for each in product(*ways)}
    needed = (clause for clause in clauses if not any(other < clause for other in clauses))
    return sorted(" or ".join(sorted(clause)) for clause in needed)
