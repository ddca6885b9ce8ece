"""What a pack changes in other entries, in words and as plain data."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import prod
from typing import Literal, TypedDict

from ..rulebook import Rulebook
from ..rulebook.clauses import read_clause
from ..rulebook.derived import derived_figures
from ..rulebook.entries import Entry, Figures, Grant, WrittenEffect
from ..rulebook.text import plain
from .bearing import Bearings
from .figures import shown, style_of

Kind = Literal["replaced", "banned", "patched", "shared", "effect", "gained"]
_MOST_CONDITIONS = 64


class Change(TypedDict):
    """One thing that a pack does to an entry. Its words are plain text.

    Attributes:
        kind: A ``shared`` figure counts only while its pack is named after the entry's own.
        by: The entry that does it, or empty.
        name: That entry's name.
        when: It counts while each of these holds, as in ``a/b=on or a/c=on``.
        figures: Each new figure, written plainly, with its sign, and as a percentage.
    """

    kind: Kind
    pack: str
    by: str
    name: str
    text: str
    when: list[str]
    figures: dict[str, list[str]]


Changes = dict[str, list[Change]]
_Found = Iterator[tuple[str, Change]]


def changes(rulebook: Rulebook, packs: Iterable[str] | None = None) -> Changes:
    """Return what some packs change, or all of them, by the id of the entry that is changed."""
    bearings = Bearings(rulebook)
    found: Changes = {}
    for pack in rulebook.packs if packs is None else packs:
        for key, change in _of_pack(rulebook, bearings, pack):
            found.setdefault(key, []).append(change)
    return found


def _of_pack(rulebook: Rulebook, bearings: Bearings, pack: str) -> _Found:
    for patch in rulebook.patches:
        if patch["pack"] == pack:
            old = rulebook.entries[patch["entry"]]
            change = _new_figures("patched", pack, old, patch["figures"])
            why = plain(patch.get("why", ""), old, rulebook.entries)
            change["text"] = f"{change['text']} {why}".strip()
            yield old["id"], change
    for entry in rulebook.of_pack[pack]:
        for key in entry.get("replaces", ()):
            yield key, _by(rulebook, "replaced", entry)
        for key in entry.get("bans", ()):
            yield key, _by(rulebook, "banned", entry)
        if "same_as" in entry:
            yield from _shared(entry, rulebook.entries[entry["same_as"]])
        for grant in entry.get("races", ()):
            if rulebook.entries[grant["id"]]["pack"] != pack:
                yield grant["id"], _by(rulebook, "gained", entry, [grant])
        effects: dict[str, list[WrittenEffect]] = {}
        for other, effect in bearings.of(entry):
            effects.setdefault(other["id"], []).append(effect)
        for key, each in effects.items():
            change = _by(rulebook, "effect", entry, each)
            # A replacement's summary is about the rule that it replaces.
            if "replaces" in entry and (says := each[0].get("text")):
                change["text"] = plain(says, entry, rulebook.entries)
            yield key, change


def _by(
    rulebook: Rulebook, kind: Kind, entry: Entry, through: Iterable[WrittenEffect | Grant] = ()
) -> Change:
    when = _any_of([_options_for(rulebook, each) for each in through])
    return Change(
        kind=kind,
        pack=entry["pack"],
        by=entry["id"],
        name=entry["name"],
        text=plain(entry["summary"], entry, rulebook.entries),
        when=[clause for clause in when if not _always_holds(rulebook, clause)],
        figures={},
    )


def _new_figures(kind: Kind, pack: str, old: Entry, figures: Figures) -> Change:
    sentences = []
    for name, value in figures.items():
        label, sign, unit = style_of(old, name)
        was = old["figures"].get(name)
        instead = "" if was in (None, value) else f", not {shown(was, sign, unit)}"
        sentences.append(f"{label} is {shown(value, sign, unit)}{instead}.")
    every = derived_figures(old.get("derived", {}), old["figures"] | figures) | figures
    written = {
        name: [shown(value, sign) for sign in (None, "+", "%")]
        for name, value in every.items()
        if name in figures or value != old["figures"].get(name)
    }
    text = " ".join(sentences)
    return Change(kind=kind, pack=pack, by="", name="", text=text, when=[], figures=written)


def _shared(entry: Entry, twin: Entry) -> _Found:
    for winner, loser in ((entry, twin), (twin, entry)):
        had = loser["figures"]
        differing = {k: v for k, v in winner["figures"].items() if had.get(k, v) != v}
        if differing:
            change = _new_figures("shared", winner["pack"], loser, differing)
            change["by"], change["name"] = winner["id"], winner["name"]
            yield loser["id"], change


def _options_for(rulebook: Rulebook, conditional: WrittenEffect | Grant) -> list[str]:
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
