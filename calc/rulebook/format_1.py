"""Format 1's old names, and what each means now. Nothing else knows them."""

from collections.abc import Iterator
from typing import NamedTuple

from .clauses import names_read
from .entries import Entry, Mark, WrittenEffect
from .steps import mark_role, spelt_out


class OldFact(NamedTuple):
    """The effects that granting it has, and the clause that now says that it holds, if one does."""

    means: list[WrittenEffect]
    holds: str = ""


def _now(effect: WrittenEffect, *more: WrittenEffect) -> OldFact:
    return OldFact([effect, *more], next(spelt_out(effect))["grant"])


_ON_TRAPS = ["trigger-needed"]

OLD_STATS = {
    "also-needs": "hit-then",
    "misfire-on": "misfire-needed",
    "stalls-on": "stall-needed",
    "dodge": "avoid-needed",
    "critical-on": "critical-needed",
    "critical-confirm": "critical-then",
    "save-floor": "armour-floor",
    "save-ceiling": "armour-ceiling",
    "ward": "ward-needed",
    "helmet-save": "stun-needed",
    "test-fails-on": "test-fumble",
    "trigger": "trigger-needed",
}
OLD_ROLES = {"wound-chart": "wound-table"}
OLD_MARKS: dict[str, Mark] = {
    "lost-table": {
        "name": "lost",
        "label": "Left by a strange exit",
        "roll": "Lost table",
        "leaves_table": True,
    },
    "deafening": {"name": "deafened", "label": "Deafened", "roll": "Deafness"},
    "sewer-disease": {"name": "sewage", "label": "Fell in the sewer", "roll": "Sewer disease"},
}
for _mark in OLD_MARKS.values():
    _mark["fates"] = {"forever_lost": "dead", "temporarily_lost": "absent"}
OLD_FACTS = {
    "initiative-test-first": _now({"roll": "ready", "test": "initiative", "when": ["shooting"]}),
    "strength-test-first": _now({"roll": "ready", "test": "strength", "when": ["shooting"]}),
    "pinning": _now({"roll": "pin", "test": "strength"}),
    "reroll-misses": _now({"roll": "hit", "reroll": "failed"}),
    "parry-reroll": _now({"roll": "parry", "reroll": "failed"}),
    "parry-forces-reroll": _now({"roll": "parry", "test": "hit"}),
    "unparryable": _now({"roll": "parry", "auto": "fail"}),
    "harmless": _now({"roll": "wound", "auto": "fail"}),
    "auto-wound": _now({"roll": "wound", "auto": "pass"}, {"roll": "critical", "auto": "fail"}),
    "wound-test": _now({"roll": "wound", "test": "toughness"}),
    "no-criticals": _now({"roll": "critical", "auto": "fail"}),
    "critical-each-shot": OldFact(
        [{"roll": "critical", "tries": "unlimited"}], "critical-tries > 1"
    ),
    "breaks": OldFact([{"inflict": "weapon_broken", "when": ["critical-hit", "melee"]}]),
    "no-save": _now({"roll": "armour", "auto": "fail"}),
    "ward-before-doubling": _now({"roll": "ward", "against": "all"}),
    "finishes": OldFact(
        [{"outcome": "out_of_action", "when": ["attack or harm"]}], "outcome-out_of_action"
    ),
    "no-injury-roll": _now({"roll": "injury", "auto": "pass"}),
    "no-stun": _now({"roll": "injury", "treat": "stunned", "as": "knocked_down"}),
    "ignores-knock-down": _now({"roll": "injury", "treat": "knocked_down", "as": "wounded"}),
    "helmet-each-roll": _now({"roll": "stun", "against": "each"}),
    "auto-pass": _now({"roll": "leadership", "auto": "pass"}),
    "strictly-under": OldFact([{"roll": "test", "add": -1}, {"roll": "target-test", "add": -1}]),
    "reroll-trigger": _now({"roll": "trigger", "reroll": "one"}),
    "ignores-first": OldFact([{"change": "traps-sprung", "add": -1}]),
    "one-trap": OldFact([{"change": "traps-sprung", "at_most": 1}]),
    "lowest-reads-first-row": OldFact(
        [{"roll": "table", "fumble": 1, "when": _ON_TRAPS}], "table-fumble"
    ),
    "swap-injuries": _now(
        {"roll": "table", "treat": "stunned", "as": "knocked_down", "when": _ON_TRAPS},
        {"roll": "table", "treat": "knocked_down", "as": "stunned", "when": _ON_TRAPS},
    ),
    "routs-group": OldFact([{"inflict": "group_flees", "when": ["hazard-casualty"]}]),
    **{
        f"{state}-cannot-lead": OldFact(
            [{"grant": "cannot-lead", "when": [f"leader-state={state}"]}]
        )
        for state in ("knocked-down", "stunned", "fleeing")
    },
}


def upgraded(entry: Entry) -> Entry:
    """Return a format 1 entry as format 2 would have it, with the same meaning."""
    effects = []
    for place, written in enumerate(entry.get("effects", ())):
        # An item's effects counted for everyone. No released pack has "roll".
        is_general = entry["type"] == "equipment" and "roll" not in written
        for effect in _translated({**written, "side": "any"} if is_general else written):
            effects.append(effect | {"place": written.get("place", place)})
    effects += (each | {"side": "any", "text": "", "place": -1} for each in _bridges(entry))
    return {**entry, "effects": effects} if effects else entry


def _translated(written: WrittenEffect) -> Iterator[WrittenEffect]:
    effect = written.copy()
    if "change" in effect:
        # The flag cannot be added to, so it is the roll that was meant.
        is_parry = effect["change"] == "parry" and "add" in effect
        effect["change"] = OLD_STATS.get(effect["change"], effect["change"]) + "-roll" * is_parry
    elif mark := OLD_MARKS.get(effect.get("use", "")):
        effect |= {"mark": mark, "use": mark_role(mark["name"])}
    elif "use" in effect:
        effect["use"] = OLD_ROLES.get(effect["use"], effect["use"])
    elif "outcome" in effect:
        effect["unless"] = [*effect.get("unless", ()), "attack or harm"]
    old = None if "roll" in effect else OLD_FACTS.get(effect.get("grant", ""))
    if old is None or not old.holds:
        yield effect | {"text": ""} if old else effect
    for meant in old.means if old else ():
        merged: WrittenEffect = {"side": "warrior", **effect}
        del merged["grant"]
        when = [*meant.get("when", ()), *effect.get("when", ())]
        yield from spelt_out({**merged, **meant, "when": when})


def _bridges(entry: Entry) -> Iterator[WrittenEffect]:
    """Yield effects that keep an old name true for an entry that reads it or asks for it."""
    conditional = (*entry.get("effects", ()), *entry.get("traits", ()), *entry.get("races", ()))
    for name in sorted({name for each in conditional for name in names_read(each, entry)}):
        if name in OLD_STATS:
            yield {"change": name, "set": OLD_STATS[name]}
        elif name in OLD_FACTS and OLD_FACTS[name].holds not in ("", name):
            yield {"grant": name, "when": [OLD_FACTS[name].holds]}
    for name in (each["name"] for each in entry.get("inputs", ())):
        if name in OLD_STATS:
            yield {"change": OLD_STATS[name], "set": name}
        elif name in OLD_FACTS:
            yield from _translated({"grant": name, "when": [name]})
