"""Turns a draft into the roster that callers get: one item a model, matched to the rulebook."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy

from ...files.limits import PastLimit
from ...rulebook import Rules
from ...rulebook.text import fold
from ..meanings import key_of
from ..rating import rating_of, unrated
from ..record import Meaning, member_from
from ..roster import FORMAT, Roster, RosterModel
from .draft import Draft, RosterError
from .identities import Types
from .limits import MAX_ITEMS
from .matching import Matcher
from .models import Models
from .profiles import read_profile


def finish(draft: Draft, rules: Rules, meanings: Iterable[Meaning]) -> Roster:
    """Return the roster as plain data."""
    if not draft.warriors:
        raise RosterError(" ".join([f"This {draft.source} lists no models.", *draft.warnings[:3]]))
    names, kinds = _choices(meanings, draft)
    stats = {warrior: read_profile(warrior, draft) for warrior in draft.warriors}
    types = Types(rules, draft, stats, kinds)
    maker = Models(rules, draft, Matcher(rules, names), types)
    models: list[RosterModel] = []
    sizes: Counter[str] = Counter()
    items = 0
    for warrior in draft.warriors:
        model = maker.of(warrior, stats[warrior])
        # Splitting composed names can multiply what the draft held within the limit.
        names_held = model["equipment"] + model["skills"] + model["rules"] + model["injuries"]
        items += warrior.count * len(names_held)
        if items > MAX_ITEMS:
            raise PastLimit("weapons, skills and rules", MAX_ITEMS)
        if warrior.names:
            models += ({**deepcopy(model), "name": n, "group": warrior.name} for n in warrior.names)
            continue
        if warrior.count == 1 and not warrior.has_twin:
            models.append(model)
            continue
        for _ in range(warrior.count):
            sizes[warrior.name] += 1
            numbered = f"{warrior.name} {sizes[warrior.name]}"
            models.append({**deepcopy(model), "name": numbered, "group": warrior.name})
    _settle_leader(rules, models, draft)
    return {
        "format": FORMAT,
        "name": draft.name or "Warband",
        "faction": draft.faction,
        "official": types.official["id"] if types.official else None,
        "gold": draft.gold,
        "wyrdstone": draft.wyrdstone,
        "rating": rating_of(rules, map(member_from, models)),
        "rating_is_complete": all(is_rated(rules, model) for model in models),
        "stash": draft.stash,
        "source": draft.source,
        "models": models,
        "warnings": list(dict.fromkeys(draft.warnings)),
    }


def is_rated(rules: Rules, model: RosterModel) -> bool:
    """Return whether all that a model's rating needs is known. If not, it is at least that."""
    if model["hired_sword"] and unrated(rules, [member_from(model)]):
        return False
    return model["experience"] is not None or not model["hero"]


def _choices(meanings: Iterable[Meaning], draft: Draft) -> tuple[dict[str, str], dict[str, str]]:
    """Return the entries chosen for names, and those chosen for this faction's types."""
    faction = draft.faction or draft.name or "Warband"
    names: dict[str, str] = {}
    kinds: dict[str, str] = {}
    for meaning in meanings:
        is_race, name, within = key_of(meaning)
        if within in ("", fold(faction) or faction):
            (kinds if is_race else names)[name] = meaning["entry"]
    return names, kinds


def _settle_leader(rules: Rules, models: list[RosterModel], draft: Draft) -> None:
    """One who is hired to lead does so. Or the file's mark stands, or the one type that leads."""
    leaders = [model["name"] for model in models if model["leader"]]
    born = [m for m in models if m["official"] and rules.patched[m["official"]].get("leader")]
    if called := next((model for model in born if model["hired_sword"]), None):
        if leaders != [called["name"]]:
            draft.warn(f"{called['name']} is read as the leader, as one who is hired to lead.")
        for model in models:
            model["leader"] = model is called
        called["hero"] = True
    elif not leaders and len(born) == 1:
        born[0]["leader"] = born[0]["hero"] = True
    elif not leaders:
        draft.warn("No model is marked as the leader. Choose one before the battle.")
    elif len(leaders) > 1:
        draft.warn(f"Several models are marked as the leader: {', '.join(leaders)}. Choose one.")
