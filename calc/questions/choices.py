"""Inputs whose values are entries of the rulebook: weapons, races, skills and the like."""

from collections.abc import Iterable, Iterator, Sequence

from ..effects.general import written_effects, written_for_everyone
from ..effects.kits import kits_of
from ..effects.traits import brought_by
from ..errors import InputError
from ..rulebook import Rules
from ..rulebook.clauses import clauses_of, names_read, read_clause
from ..rulebook.entries import Entry, Profile, WrittenEffect
from ..rulebook.kinds import every_effect, is_weapon
from ..rulebook.materials import full_name
from ..rulebook.text import fold
from ..rulebook.values import Value
from .catalogue import BUILT_IN, DEFENCE_PROFILE, OWN_PROFILE, TARGET_PROFILE
from .field import HIGHEST_CHARACTERISTIC, Field

_TYPES = {
    **dict.fromkeys(("melee", "held", "missile", "owned"), ("weapon",)),
    **dict.fromkeys(("skills", "target-skills"), ("skill", "trait")),
    **dict.fromkeys(("equipment", "target-equipment", "item"), ("equipment", "weapon")),
    "light": ("light", "weapon"),
}
# These have to have a value, so they start from the entry marked ``default``.
_NEVER_EMPTY = ("race", "target-race", "weapon", "test", "hazard")


def offered(rules: Rules, source: str) -> list[Entry]:
    """Return the entries in force that an input accepts."""
    source = source.removeprefix("target-")
    return rules.derived(("offered", source), lambda: _offered(rules, source))


def _offered(rules: Rules, source: str) -> list[Entry]:
    if source == "light":
        return kits_of(rules).lights
    weapons = rules.of_type("weapon")
    if source == "missile":
        return [weapon for weapon in weapons if weapon["kind"] == "missile"]
    if source in ("melee", "held"):
        return [
            weapon
            for weapon in weapons
            if weapon["kind"] == "melee"
            or (
                weapon["kind"] == "shield" and (source == "held" or "strength" in weapon["figures"])
            )
            or _fires_in_melee(rules, weapon)
        ]
    entries = [entry for kind in _TYPES.get(source, (source,)) for entry in rules.of_type(kind)]
    if source == "equipment":
        return [entry for entry in entries if not is_weapon(entry) or entry["kind"] == "shield"]
    if source == "skills":
        brought = (each for weapon in weapons for each in brought_by(rules, weapon))
        # A warrior's own rule stays on offer even if some weapon has it too.
        of_weapons = {each["id"] for each in brought if each["topic"] != "warriors"}
        of_spells = {t["id"] for s in rules.of_type("spell") for t in s.get("traits", ())}
        borrowed = of_weapons | of_spells
        return [e for e in entries if e["type"] == "skill" or e["id"] not in borrowed]
    return entries


def _fires_in_melee(rules: Rules, weapon: Entry) -> bool:
    effects = (each for entry in brought_by(rules, weapon) for each in entry.get("effects", ()))
    return any(effect.get("grant") == "fires-in-melee" for effect in effects)


def public_name(rules: Rules, entry: Entry) -> str:
    """Return an entry's slug, or its full id if another entry has taken the slug."""
    is_its_own = rules.find(entry["type"], entry["slug"]) is entry
    return entry["slug"] if is_its_own else full_name(entry)


def default_choice(rules: Rules, field: Field) -> str | None:
    """Return the entry that a choice starts from."""
    entries = offered(rules, field.source) if field.name in _NEVER_EMPTY else []
    marked = [entry for entry in entries if is_default(rules, entry)]
    return public_name(rules, (marked or entries[::-1])[-1]) if entries else None


def is_default(rules: Rules, entry: Entry) -> bool:
    """Return whether an entry, or one that it replaces, is marked ``default``."""
    return any(each.get("default") for each in (entry, *rules.replaced_by(entry)))


def find(rules: Rules, source: str, name: str) -> Entry | None:
    """Return the entry that an input means by an id, a name or an alias."""
    accepted = rules.derived(("ids", source), lambda: {e["id"] for e in offered(rules, source)})
    for entry_type in _TYPES.get(source, (source,)):
        entry = rules.find(entry_type, name)
        if entry and entry["id"] in accepted:
            return entry
    # "Net" is a shield's name, but among missiles it is an alias of the thrown one.
    names = rules.derived(("any name", source), lambda: _by_any_name(offered(rules, source)))
    return names.get(fold(name))


def spelling(rules: Rules, source: str, name: str) -> str | None:
    """Return the public name of the entry that an input means."""
    # Only names that are spelt right are kept, so that typing cannot fill the memory.
    right: set[str] = rules.derived(("spelt right", source), set)
    if name in right:
        return name
    entry = find(rules, source, name)
    found = entry and public_name(rules, entry)
    if found == name:
        right.add(name)
    return found or None


def find_unused(rules: Rules, source: str, name: str) -> Entry | None:
    """Return the entry of a pack that is off that goes by a name."""
    types = _TYPES.get(source, (source,))
    entries = rules.rulebook.entries.values()
    unused = (e for e in entries if e["type"] in types and e["pack"] not in rules.packs)
    return _by_any_name(unused).get(fold(name))


def _by_any_name(entries: Iterable[Entry]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for entry in entries:
        names = entry["slug"], entry["id"], entry["name"], *entry.get("aliases", ())
        for name in filter(None, map(fold, names)):
            found.setdefault(name, entry)
    return found


def not_offered(rules: Rules, field: Field, name: str) -> InputError:
    """Return the error for a name that an input does not accept."""
    if unused := find_unused(rules, field.source, name):
        remedy = f"Add {unused['pack']} to the rules, or give {accepts(rules, field)}."
        return InputError(field.name, f"{needs_pack(rules, unused)} {remedy}")
    return field.refusal(name, accepts(rules, field))


def needs_pack(rules: Rules, entry: Entry) -> str:
    """Say which pack has an entry that is out of force."""
    title = rules.rulebook.packs[entry["pack"]]["title"]
    return f"“{entry['name']}” needs {title}, which is off."


def accepts(rules: Rules, field: Field) -> str:
    """Return what an input accepts, in words."""
    if not field.source:
        return field.accepts
    names = ", ".join(public_name(rules, entry) for entry in offered(rules, field.source))
    if field.source in ("melee", "held") and (materials := rules.of_type("material")):
        names += f", with or without a material first ({', '.join(m['slug'] for m in materials)})"
    return f"{'any' if field.kind == 'list' else 'one'} of {names or 'none, under these rules'}"


def profile_fills(
    rules: Rules, profile: Profile, for_target: bool, defends: bool = False
) -> dict[str, Value]:
    """Return the inputs that a profile fills in. ``defends`` adds its Toughness and Wounds."""
    names = TARGET_PROFILE if for_target else OWN_PROFILE | (DEFENCE_PROFILE if defends else {})
    figures = profile["profile"]
    fills: dict[str, Value] = {
        name: min(max(figure, BUILT_IN[name].minimum), HIGHEST_CHARACTERISTIC)
        for key, name in names.items()
        if isinstance(figure := figures.get(key), int)
    }
    whose = "target-" if for_target else ""
    if race := rules.current(profile.get("race", "")):
        fills[whose + "race"] = public_name(rules, race)
    skills = filter(None, map(rules.current, profile.get("skills", ())))
    fills[whose + "skills"] = tuple(public_name(rules, skill) for skill in skills)
    ranks = {"hero": bool(profile.get("hero")), "hired-sword": bool(profile.get("hired_sword"))}
    return fills if for_target else fills | ranks


def effects_in_force(rules: Rules) -> Iterator[tuple[Entry, WrittenEffect]]:
    """Yield every effect with its entry, those of a table's rows among them."""
    for entry in rules.entries.values():
        for effect in every_effect(entry):
            yield entry, effect


def reading(rules: Rules, name: str) -> Sequence[tuple[Entry, WrittenEffect]]:
    """Return the effects in force that read a fact, a stat or an input, each with its entry."""

    def collect() -> dict[str, list[tuple[Entry, WrittenEffect]]]:
        found: dict[str, list[tuple[Entry, WrittenEffect]]] = {}
        for entry, effect in written_effects(rules):
            for each in names_read(effect, entry):
                found.setdefault(each, []).append((entry, effect))
        return found

    every = rules.shared("reading", collect).get(name, ())
    return [pair for pair in every if pair[0]["id"] in rules.entries]


def is_read_for_everyone(rules: Rules, name: str) -> bool:
    """Return whether an effect that nobody has to hold reads an input."""

    def collect() -> set[str]:
        general = (pair for pair in written_for_everyone(rules) if pair[0]["id"] in rules.entries)
        return {each for entry, effect in general for each in names_read(effect, entry)}

    return name in rules.derived("read for all", collect)


def mentioned(rules: Rules, holder: str) -> set[str]:
    """Return the names that any clause in force looks for after a holder's colon."""

    def collect() -> set[str]:
        clauses = {
            clause
            for entry, effect in written_effects(rules)
            if entry["id"] in rules.entries
            for clause in clauses_of(effect)
        }
        atoms = (atom for each in clauses if holder in each.lower() for atom in read_clause(each))
        return {atom.other for atom in atoms if atom.name == holder}

    return rules.derived(("mentioned", holder), collect)


def bears_on(rules: Rules, entry: Entry, holder: str) -> bool:
    """Return whether a skill can matter when the warrior (``has``) or the target has it."""
    kit = kits_of(rules).of(entry)
    layer = kit.own if holder == "has" else kit.against
    return bool(layer) or not mentioned(rules, holder).isdisjoint(kit.tags)
