"""What a profile comes with or may buy, and what owning weapons means for the other inputs."""

from collections.abc import Mapping

from ..effects.kits import kits_of
from ..effects.situation import Situation
from ..rulebook import Rules
from ..rulebook.entries import Entry, Profile, Weapon
from ..rulebook.kinds import is_list, is_warband, is_weapon
from ..rulebook.materials import fixed_gear
from ..rulebook.values import Value, Values, name_in, names_in
from . import choices
from .field import Field

# The input by which a weapon's rules ask whether the warrior has two of it.
BRACE = "brace"
_HANDS = 2


def unarmed(rules: Rules) -> str | None:
    """Return the weapon to name for a warrior who has none, where a blank would mean the usual."""

    def find() -> str | None:
        entry = Situation(rules, {}).entry("unarmed")
        return choices.public_name(rules, entry) if entry else None

    return rules.derived("unarmed", find)


def gear_fills(rules: Rules, profile: Profile, has_hands: bool) -> dict[str, Value]:
    """Return a profile's fixed gear as inputs. Without ``has_hands``, a shield is equipment."""
    gear = list(fixed_gear(profile, rules.current, rules.made_of))
    weapons = [each for each in gear if is_weapon(each)]
    worn = [
        choices.public_name(rules, each)
        for each in gear
        if choices.find(rules, "equipment", each["id"]) and not (has_hands and is_weapon(each))
    ]
    fills: dict[str, Value] = {"equipment": tuple(dict.fromkeys(worn))} if worn else {}
    if weapons or _never_buys(rules, profile):
        fills["owns"] = tuple(choices.public_name(rules, each) for each in weapons)
    return fills


def _never_buys(rules: Rules, profile: Profile) -> bool:
    if (on_sale := _on_sale(rules, profile)) is not None:
        return not on_sale
    # With no list to go by, one who has something better than a fist is taken to need no weapon.
    bare = {"weapon": unarmed(rules), **choices.profile_fills(rules, profile, False)}
    return Situation(rules, bare, ("attack", "melee")).entry("weapon") is not None


def _on_sale(rules: Rules, profile: Profile) -> list[Weapon] | None:
    """Return the weapons on a profile's lists, or None if no warband says what it may buy."""
    recruits = rules.derived("lists of recruits", lambda: _lists_of_recruits(rules))
    if profile["id"] not in recruits and "lists" not in profile:
        return None
    ids = [*recruits.get(profile["id"], ()), *profile.get("lists", ())]
    lists = filter(is_list, filter(None, map(rules.current, ids)))
    members = (
        rules.current(member["id"])
        for each in lists
        for member in each["members"]
        if profile.get("hero") or not member.get("heroes_only")
    )
    return list(filter(is_weapon, filter(None, members)))


def on_its_lists(rules: Rules, profile: Profile) -> list[Weapon]:
    """Return the weapons that a profile may buy, each once."""
    return list({each["id"]: each for each in _on_sale(rules, profile) or ()}.values())


def free_weapons(rules: Rules, profile: Profile) -> list[Weapon]:
    """Return the weapons that a profile's lists give for nothing."""
    return usual_choice(rules, profile) + [
        weapon
        for weapon in on_its_lists(rules, profile)
        if any(each.get("first_is_free") for each in (weapon, *rules.replaced_by(weapon)))
    ]


def _free_members(rules: Rules, profile: Profile) -> list[tuple[Weapon, int]]:
    lists = filter(is_list, filter(None, map(rules.current, profile.get("lists", ()))))
    return [
        (weapon, min(member.get("starts_with", 0), _HANDS))
        for each in lists
        for member in each["members"]
        if member.get("price") == 0 and (weapon := rules.current(member["id"]))
        if is_weapon(weapon)
    ]


def free_choice(rules: Rules, profile: Profile) -> list[Weapon]:
    """Return the weapons that a profile chooses among when it is hired."""
    return [weapon for weapon, _ in _free_members(rules, profile)]


def usual_choice(rules: Rules, profile: Profile) -> list[Weapon]:
    """Return those of them that it has until the player chooses."""
    return [weapon for weapon, count in _free_members(rules, profile) for _ in range(count)]


def _lists_of_recruits(rules: Rules) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for warband in filter(is_warband, rules.of_type("warband")):
        for recruit in warband["warriors"]:
            if profile := rules.current(recruit["id"]):
                found.setdefault(profile["id"], []).extend(recruit.get("lists", ()))
    return found


def implied(
    rules: Rules, fields: Mapping[str, Field], usual: Values, values: Values
) -> dict[str, Value]:
    """Return the inputs that start otherwise for a warrior with a profile, weapons or spells."""
    if known := names_in(values, "spells"):
        return {"spell": known[0]}
    if values.get("owns") is not None:
        return {"weapon": None} | ({BRACE: True} if braces(rules, fields, values) else {})
    if "owns" not in fields or not (profile := rules.find("profile", name_in(values, "profile"))):
        return {}
    source = fields["weapon"].source

    def first_on_sale() -> dict[str, Value]:
        on_sale = _on_sale(rules, profile)
        names = [choices.public_name(rules, w) for w in on_sale or () if w["kind"] == source]
        if on_sale is None or usual["weapon"] in names:
            return {}
        return {"weapon": next(iter(names), None)}

    return rules.derived(("first on sale", profile["id"], source), first_on_sale)


def braces(rules: Rules, fields: Mapping[str, Field], values: Values) -> set[str]:
    """Return the weapons that a warrior owns two of, and whose rules ask about that."""
    owns, owners = names_in(values, "owns"), fields[BRACE].owners if BRACE in fields else ()

    def asks(weapon: Entry | None) -> bool:
        return bool(weapon and not kits_of(rules).of(weapon).entries.keys().isdisjoint(owners))

    return {name for name in owns if owns.count(name) > 1 and asks(rules.find("weapon", name))}
