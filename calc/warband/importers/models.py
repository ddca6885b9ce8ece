"""One warrior of a draft as a roster's model: its names matched, and its type's own rules added."""

from collections import Counter

from ...effects.traits import brought_by
from ...rulebook import Rules
from ...rulebook.entries import Entry, EntryType, Profile
from ...rulebook.materials import full_name
from ...rulebook.text import fold
from ..roster import Listed, Mark, RosterModel, Stats, UnknownName
from ..warrior import type_name
from .draft import Draft, Warrior
from .identities import Types, type_of
from .matching import KIT, Matcher, Part
from .profiles import read_save
from .spelling import Names, names_of

_LIST_OF: dict[EntryType, Listed] = {
    "skill": "skills",
    "spell": "skills",
    **dict.fromkeys(KIT, "equipment"),
}
_KINDS: dict[Listed, str] = {
    "equipment": "equipment",
    "skills": "skill",
    "rules": "rule",
    "injuries": "injury",
}
# Every format marks these among a model's rules.
_MARKS: dict[str, Mark] = {
    "leader": "leader",
    "hiredsword": "hired_sword",
    "large": "large",
    "largetarget": "large",
}


class Models:
    """Makes the models of one draft."""

    def __init__(self, rules: Rules, draft: Draft, matcher: Matcher, types: Types) -> None:
        self._rules = rules
        self._draft = draft
        self._matcher = matcher
        self._types = types

    def of(self, warrior: Warrior, stats: Stats) -> RosterModel:
        """Return the model that stands for a hero, or for each of a group."""
        warrior.hired_sword |= "hired_sword" in map(mark_of, warrior.rules + warrior.skills)
        race, profile = self._types.identify(warrior)
        model: RosterModel = {
            "name": warrior.name,
            "type": warrior.kind,
            "group": "",
            "leader": warrior.leader,
            "hero": warrior.hero,
            "hired_sword": warrior.hired_sword,
            "large": warrior.large,
            "counts_as": warrior.counts_as,
            "race": race["id"] if race else None,
            "official": profile["id"] if profile else None,
            "profile": stats,
            "save": None,
            "experience": warrior.experience,
            "equipment": [],
            "skills": [],
            "rules": [],
            "injuries": [],
            "innate": [],
            "ids": {},
            "unknown": [],
        }
        fixed = [*profile.get("equipment", ()), *profile.get("skills", ())] if profile else []
        innate = [self._rules.patched[each] for each in fixed]
        own = [
            e for each in (race, profile, *innate) if each for e in brought_by(self._rules, each)
        ]
        held = self._add_names(model, warrior, own)
        held += self._add_innate(model, innate, held)
        model["large"] |= any(mark_of(each["slug"]) == "large" for each in own)
        if profile:
            self._add_rank(model, warrior, profile)
        model["hero"] &= not model["hired_sword"]
        if not race:
            title = warrior.race or type_of(warrior)
            model["unknown"].append(_unknown("race", title, self._types.nearest(warrior)))
        saves = (each["figures"].get("armour_save") for each in held)
        best = min((save for save in saves if isinstance(save, int)), default=None)
        model["save"] = read_save(warrior, best, self._draft)
        return model

    def _add_names(self, model: RosterModel, warrior: Warrior, own: list[Entry]) -> list[Entry]:
        lists: dict[Listed, list[str]] = {
            "equipment": warrior.equipment,
            "skills": warrior.skills,
            "rules": warrior.rules,
            "injuries": warrior.injuries,
        }
        held, unknown = [], {}
        for listed, names in lists.items():
            for written, part in ((n, p) for n in names for p in self._parts(listed, n, own)):
                name, entry = part.name, part.entry
                marks = (name, entry["name"], entry["slug"]) if entry else (name,)
                if mark := listed != "equipment" and next(filter(None, map(mark_of, marks)), None):
                    model[mark] = True
                    continue
                model[_list_for(listed, entry)].append(name)
                if entry:
                    model["ids"][name] = full_name(entry)
                    held.append(entry)
                    self._report(written, part, entry)
                if not entry or entry["pack"] not in self._rules.packs:
                    nearest = self._matcher.nearest(listed, name)
                    unknown[listed, name] = _unknown(_KINDS[listed], name, nearest)
        model["unknown"] += unknown.values()
        return held

    def _parts(self, listed: Listed, name: str, own: list[Entry]) -> list[Part]:
        """A word that means nothing alone may be the type's race, or short for one of its rules."""
        parts = self._matcher.read(listed, name)
        if listed != "rules" or parts != [Part(name, None)]:
            return parts
        if named := Names((n, e) for e in own for n in (type_name(e), *names_of(e))).spelt(name):
            # A rule with the profile's own name is its description.
            return [] if named["type"] == "profile" else [Part(name, named)]
        traits = (each for each in own if each["type"] in ("trait", "skill"))
        meant = {e["id"]: e for e in traits if fold(name) in _ends(e["name"].split())}
        return [Part(name, meant.popitem()[1])] if len(meant) == 1 else parts

    def _report(self, written: str, part: Part, entry: Entry) -> None:
        if part.is_unsure:
            self._draft.warn(f"“{written}” is read as {entry['name']}.")
        if entry["pack"] not in self._rules.packs:
            title = self._rules.rulebook.packs[entry["pack"]]["title"]
            self._draft.warn(f"“{part.name}” counts only with {title}, which is off.")

    def _add_innate(
        self, model: RosterModel, innate: list[Entry], held: list[Entry]
    ) -> list[Entry]:
        listed = Counter(each["id"] for each in held)
        added = []
        for entry in innate:
            entry_id = (self._rules.current(entry["id"]) or entry)["id"]
            listed[entry_id] -= 1
            if listed[entry_id] < 0:
                kind = "equipment" if entry["type"] in KIT else "skill"
                model["innate"].append({"kind": kind, "name": entry["name"], "id": entry["id"]})
                added.append(entry)
        return added

    def _add_rank(self, model: RosterModel, warrior: Warrior, profile: Profile) -> None:
        """A rank that the file gives stands, since henchmen are promoted."""
        if not warrior.has_rank:
            model["hero"] |= bool(profile.get("hero"))
        if profile.get("hired_sword") and not model["hired_sword"]:
            model["hired_sword"] = True
            self._draft.warn(f"{warrior.name} is read as a hired {type_name(profile)}.")


def mark_of(name: str) -> Mark | None:
    """Return the rank or the size that a rule's name stands for, if it does."""
    return _MARKS.get(fold(name.partition("(")[0]))


def _ends(words: list[str]) -> set[str]:
    return {fold(word) for word in words[:1] + words[-1:]}


def _list_for(listed: Listed, entry: Entry | None) -> Listed:
    if not entry or listed == "injuries":
        return listed
    return _LIST_OF.get(entry["type"], "rules" if listed == "equipment" else listed)


def _unknown(kind: str, name: str, nearest: list[str]) -> UnknownName:
    unknown = UnknownName(kind=kind, name=name)
    if nearest:
        unknown["nearest"] = nearest
    return unknown
