"""Where packs change the same thing, and which of them wins."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..dice import is_dice
from ..effects.effect import is_general
from ..effects.vocabulary import STATS
from ..effects.wording import STEP_STATS
from ..rulebook import BASE_PACK, Rulebook, Rules
from ..rulebook.clauses import read_operand
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.text import label, show_figure

_GIVES = "gives"
_OPERATIONS = {
    "set": "sets it to {}",
    "add": "adds {}",
    "multiply": "multiplies it by {}",
    "divide": "divides it by {}",
    "at_most": "holds it to {} at most",
    "at_least": "holds it to {} at least",
}


class Change(NamedTuple):
    """One pack's part in an overlap. ``entry`` is the entry whose page shows it."""

    pack: str
    entry: str
    text: str


class Overlap(NamedTuple):
    """Something that several packs change. Its words are plain text.

    Attributes:
        entry: The entry that is changed, or None for one of the calculators' stats.
        is_contest: One change wins. Otherwise they all apply.
    """

    subject: str
    entry: str | None
    changes: list[Change]
    verdict: str
    is_contest: bool = True


def overlaps(rulebook: Rulebook, game: Rules | None = None) -> list[Overlap]:
    """Return every figure, entry and stat that several packs change: of one game's, or of all."""
    contests = [
        Overlap(subject, entry, changes, "")
        for find in (_patched, _shared, _replaced, _roles)
        for subject, entry, changes in find(rulebook)
    ]
    found = []
    for overlap in (*contests, *_lost_patches(rulebook, game), *_stats(rulebook)):
        changes = [each for each in overlap.changes if game is None or each.pack in game.packs]
        if len(_packs(changes)) > 1 and not _agree(changes):
            verdict = overlap.verdict or _verdict(rulebook, changes, game)
            found.append(overlap._replace(changes=changes, verdict=verdict))
    return found


_Found = Iterator[tuple[str, str | None, list[Change]]]


def _packs(changes: list[Change]) -> list[str]:
    return list(dict.fromkeys(change.pack for change in changes))


def _agree(changes: list[Change]) -> bool:
    """Return whether these are twins that give one figure."""
    return len({change.text for change in changes}) == 1 and changes[0].text.startswith(_GIVES)


def _patched(rulebook: Rulebook) -> _Found:
    found = defaultdict(list)
    for patch in rulebook.patches:
        for name, value in patch["figures"].items():
            change = Change(patch["pack"], patch["entry"], f"patches it to {show_figure(value)}")
            found[patch["entry"], name].append(change)
    for (entry, name), changes in found.items():
        yield f"{rulebook.entries[entry]['name']}: {label(name)}", entry, changes


def _shared(rulebook: Rulebook) -> _Found:
    for first, entries in {each[0]["id"]: each for each in rulebook.twins.values()}.items():
        for name in dict.fromkeys(name for each in entries for name in each["figures"]):
            changes = [
                Change(each["pack"], each["id"], f"{_GIVES} {show_figure(each['figures'][name])}")
                for each in entries
                if name in each["figures"]
            ]
            yield f"{entries[0]['name']}: {label(name)}", first, changes


def _replaced(rulebook: Rulebook) -> _Found:
    found = defaultdict(list)
    for entry in rulebook.entries.values():
        for old in entry.get("replaces", ()):
            found[old].append(Change(entry["pack"], entry["id"], f"replaces it by {entry['name']}"))
    for old, changes in found.items():
        yield rulebook.entries[old]["name"], old, changes


def _lost_patches(rulebook: Rulebook, game: Rules | None) -> Iterator[Overlap]:
    """Yield the patches that do nothing while another pack replaces their entry."""
    replacements = {entry: changes for _, entry, changes in _replaced(rulebook)}
    for subject, entry, patches in _patched(rulebook):
        changes = patches + replacements.get(entry, [])
        is_met = game is None or (
            entry not in game.entries and any(each.pack in game.packs for each in patches)
        )
        if entry in replacements and is_met:
            verdict = "The replacement wins whenever its pack is on, so patch that too."
            yield Overlap(subject, entry, changes, verdict)


def _standing_effects(rulebook: Rulebook) -> Iterator[tuple[Entry, WrittenEffect]]:
    """Yield the effects that are in force for everyone as soon as their pack is on."""
    for entry in rulebook.upgraded.values():
        for effect in entry.get("effects", ()):
            is_written = effect.get("place", 0) >= 0
            if is_general(entry, effect) and is_written and entry["pack"] != BASE_PACK:
                yield entry, effect


def _roles(rulebook: Rulebook) -> _Found:
    found = defaultdict(list)
    for entry, effect in _standing_effects(rulebook):
        if "use" in effect:
            used = rulebook.entries[effect["entry"]] if "entry" in effect else entry
            found[effect["use"]].append(Change(entry["pack"], entry["id"], f"uses {used['name']}"))
    for role, changes in found.items():
        yield f"The {label(role)}", None, list(dict.fromkeys(changes))


def _stats(rulebook: Rulebook) -> Iterator[Overlap]:
    found = defaultdict(list)
    for entry, effect in _standing_effects(rulebook):
        for operation in filter(effect.__contains__, _OPERATIONS if "change" in effect else ()):
            operand = read_operand(effect.get(operation), entry, rulebook.entries).written
            is_fixed = not isinstance(operand, str) or is_dice(operand)
            shown = show_figure(operand) if is_fixed and "per" not in effect else "a varying amount"
            words = _OPERATIONS[operation].format(shown)
            change = Change(entry["pack"], entry["id"], f"{entry['name']} {words}")
            found[effect["change"], operation == "set"].append(change)
    for (stat, is_set), every in found.items():
        verdict = "" if is_set else "Each counts when it applies."
        yield Overlap(_subject(stat), None, list(dict.fromkeys(every)), verdict, is_set)


def _subject(stat: str) -> str:
    if stat not in STEP_STATS:
        return STATS.get(stat, label(stat).capitalize()).partition(".")[0]
    step, operation = STEP_STATS[stat]
    part = {"add": "modifier to", "needs": "score for"}.get(operation, f"{operation} of")
    return f"The {part} the {step.title}"


def _verdict(rulebook: Rulebook, changes: list[Change], game: Rules | None) -> str:
    packs = _packs(changes)

    def winner(named: list[str]) -> str:
        last = [pack for pack in rulebook.choose(named).packs if pack in packs][-1]
        return str(rulebook.packs[last]["title"])

    if winner(packs) == winner(packs[::-1]):
        return f"{winner(packs)} wins, since it builds on the rest."
    if game:
        return f"{winner(list(game.packs))} wins, since it is named last."
    if set(packs) <= set(rulebook.choose(rulebook.default_packs or ()).packs):
        return f"The pack named last wins: {winner(rulebook.default_packs or [])}, by default."
    return f"The pack named last wins: {winner(packs)}, in the order above."
