"""Turns a draft into the roster that callers get: one item a model, matched to the rulebook."""

from collections import Counter
from copy import deepcopy

from ...rulebook import Rules
from ...rulebook.entries import EntryType
from ...rulebook.text import fold
from ..roster import FORMAT, Listed, Mark, Roster, RosterModel
from .draft import Draft, RosterError, Warrior
from .matching import Matcher
from .profiles import read_profile, read_save

# The entry types that a name may be, likeliest first, by the list that the file has it in.
_KIT: tuple[EntryType, ...] = ("weapon", "equipment", "light")
_TYPES: dict[Listed, tuple[EntryType, ...]] = {
    "equipment": (*_KIT, "skill"),
    "skills": ("skill", "trait"),
    "rules": ("skill", "trait", "rule", "test", *_KIT),
}
_LIST_OF: dict[EntryType, Listed] = {"skill": "skills", **dict.fromkeys(_KIT, "equipment")}
# Every format marks these among a model's rules.
_MARKS: dict[str, Mark] = {
    "leader": "leader",
    "hiredsword": "hired_sword",
    "large": "large",
    "largetarget": "large",
}


def finish(draft: Draft, rules: Rules) -> Roster:
    """Return the roster as plain data."""
    if not draft.warriors:
        raise RosterError(" ".join([f"This {draft.source} lists no models.", *draft.warnings[:3]]))
    matcher = Matcher(rules)
    models: list[RosterModel] = []
    suggested: dict[str, list[str]] = {}
    sizes: Counter[str] = Counter()
    for warrior in draft.warriors:
        model = _model(warrior, matcher, draft)
        warrior.hired_sword = model["hired_sword"]  # a rule may have marked it
        race = matcher.stated_race(warrior, draft.faction)
        if not race and (race := matcher.likely_race(warrior, draft.faction)):
            suggested.setdefault(race["name"], []).append(warrior.name)
        model["race"] = race["id"] if race else None
        if warrior.race and not race:
            model["unknown"].append({"kind": "race", "name": warrior.race})
        for _ in range(warrior.count):
            sizes[warrior.name] += warrior.count > 1
            numbered = f"{warrior.name} {sizes[warrior.name]}"
            models.append(
                {**deepcopy(model), "name": numbered if warrior.count > 1 else warrior.name}
            )
    for race_name, names in suggested.items():
        draft.warn(f"Taken as {race_name} from the type or the faction: {', '.join(names)}.")
    _check_leader([model["name"] for model in models if model["leader"]], draft)
    return {
        "format": FORMAT,
        "name": draft.name or "Warband",
        "faction": draft.faction,
        "source": draft.source,
        "models": models,
        "warnings": list(dict.fromkeys(draft.warnings)),
    }


def _model(warrior: Warrior, matcher: Matcher, draft: Draft) -> RosterModel:
    model: RosterModel = {
        "name": warrior.name,
        "type": warrior.kind,
        "group": warrior.name if warrior.count > 1 else "",
        "leader": warrior.leader,
        "hero": warrior.hero,
        "hired_sword": warrior.hired_sword,
        "large": warrior.large,
        "counts_as": warrior.counts_as,
        "race": None,
        "profile": read_profile(warrior, draft),
        "save": None,
        "equipment": [],
        "skills": [],
        "rules": [],
        "injuries": warrior.injuries,
        "ids": {},
        "unknown": [],
    }
    saves = []
    unknown: dict[tuple[str, str], None] = {}
    lists: dict[Listed, list[str]] = {
        "equipment": warrior.equipment,
        "skills": warrior.skills,
        "rules": warrior.rules,
    }
    for listed, names in lists.items():
        for name in names:
            mark = _MARKS.get(fold(name.partition("(")[0])) if listed != "equipment" else None
            entry = matcher.find(_TYPES[listed], name)
            if mark:
                model[mark] = True
            elif entry:
                model[_LIST_OF.get(entry["type"], listed)].append(name)
                model["ids"][name] = entry["id"]
                saves.append(entry["figures"].get("armour_save"))
            else:
                model[listed].append(name)
                unknown[listed.removesuffix("s"), name] = None
    model["unknown"] = [{"kind": kind, "name": name} for kind, name in unknown]
    model["hero"] &= not model["hired_sword"]
    best = min((save for save in saves if isinstance(save, int)), default=None)
    model["save"] = read_save(warrior, best, draft)
    return model


def _check_leader(leaders: list[str], draft: Draft) -> None:
    if not leaders:
        draft.warn("No model is marked as the leader. Choose one before the battle.")
    elif len(leaders) > 1:
        draft.warn(f"Several models are marked as the leader: {', '.join(leaders)}. Choose one.")
