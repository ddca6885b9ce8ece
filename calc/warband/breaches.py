"""What breaks a list's limits. Clubs bend them, so these are warnings and nothing is refused."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..rulebook import Rules
from ..rulebook.entries import Entry, Figure, Profile
from ..rulebook.kinds import is_list, is_warband, is_weapon
from ..rulebook.materials import full_name
from ..rulebook.text import counted
from .after import for_hire
from .figures import figure
from .hiring import born_with
from .market import offer_of, offers, official_list, own_gear, profile_of, recruit_of
from .record import Member, Warband
from .units import title, units
from .warrior import entries, type_name


def breaches(rules: Rules, warband: Warband) -> list[str]:
    """Return every warning for a warband."""
    found = list(of_warband(rules, warband))
    return found + [each for unit in units(warband) for each in of_unit(rules, warband, unit)]


def of_warband(rules: Rules, warband: Warband) -> Iterator[str]:
    """Yield the warnings that are about no one warrior."""
    warriors = warband["warriors"]
    ranks = Counter(each["rank"] for each in warriors)
    if warband["gold"] < 0:
        yield f"The warband has spent {-warband['gold']} gc more than it has."
    if (left := for_hire(warband["after"]) or 0) < 0:
        yield f"Its new veterans have {-left} experience more than was for hire."
    if warriors and ranks["leader"] != 1:
        yield f"It has {ranks['leader']} leaders." if ranks["leader"] else "It has no leader."
    heroes, most = ranks["leader"] + ranks["hero"], figure(rules, "most_heroes")
    if most is not None and heroes > most:
        yield f"It has {heroes} heroes, and may have {most}."
    swords = Counter(each["type"] for each in warriors if each["rank"] == "hired-sword")
    twice = (kind for kind, number in swords.items() if kind and number > 1)
    yield from (f"It has more than one hired {kind}." for kind in twice)
    if not (official := official_list(rules, warband)):
        return
    size = sum(each["rank"] != "hired-sword" and each["counts"] != "none" for each in warriors)
    yield from _outside(size, counted(size, "warrior"), size_bounds(rules, warband))
    for recruit in official["warriors"]:
        if profile := profile_of(rules, recruit["id"]):
            has = sum(rules.current(each["official"]) is profile for each in warriors)
            # A fallen leader is never hired again: another takes over.
            is_succeeded = profile.get("leader") and ranks["leader"] and warband["battles"]
            if has and profile.get("leader"):
                yield from _rehired(warband, profile)
            if has or not is_succeeded:
                yield from _outside(has, f"{has} of the type {type_name(profile)}", recruit)


def size_bounds(rules: Rules, warband: Warband) -> dict[str, Figure]:
    """Return its list's figures, with the room that some of its warriors add to the ``most``."""
    official = official_list(rules, warband)
    bounds = dict(official["figures"]) if official else {}
    types = filter(None, (profile_of(rules, each["official"]) for each in warband["warriors"]))
    if "most" in bounds:
        more = sum(int(each["figures"].get("more_warriors", 0)) for each in types)
        bounds["most"] = int(bounds["most"]) + more
    return bounds


def _rehired(warband: Warband, leader: Profile) -> Iterator[str]:
    name, wait = type_name(leader), leader["figures"].get("rehired_after")
    fell = max((each["battle"] for each in warband["dead"] if each["type"] == name), default=0)
    if fell and wait is None:
        yield f"It has lost its {name}, and may not hire another."
    elif fell and warband["battles"] < fell + int(wait or 0):
        battles = counted(int(wait or 0), "battle")
        yield f"It may hire another {name} only {battles} after losing one."


def _outside(number: int, words: str, bounds: Mapping[str, object]) -> Iterator[str]:
    least, most = bounds.get("least"), bounds.get("most")
    if isinstance(least, int) and number < least:
        yield f"It has {words}, and needs at least {least}."
    if isinstance(most, int) and number > most:
        yield f"It has {words}, and may have {most}."


def of_unit(rules: Rules, warband: Warband, unit: Sequence[Member]) -> list[str]:
    """Return the warnings for a hero or a group."""
    kits = {tuple(sorted(item["name"] for item in each["equipment"])): each for each in unit}
    found = [each for member in kits.values() for each in _of_gear(rules, warband, member)]
    if len(kits) > 1:
        found.append("they do not all carry the same gear")
    most = figure(rules, "group_most")
    if most is not None and len(unit) > most:
        own = (each["figures"].get("group_most") for each in born_with(rules, unit[0]))
        limit = next((each for each in own if each is not None), most)
        if isinstance(limit, int) and len(unit) > limit:
            found.append(f"a group may have {limit}")
    if not may_join(rules, warband, unit[0]["official"]):
        found.append("this warband's list does not allow it")
    if spells_owed(rules, unit[0]):
        found.append("a starting spell is still to be rolled")
    return [f"{title(unit)}: {each}." for each in dict.fromkeys(found)]


def may_join(rules: Rules, warband: Warband, profile_id: str) -> bool:
    """Return whether nothing that is known bars a type from a warband."""
    official, profile = official_list(rules, warband), profile_of(rules, profile_id)
    if not (official and profile) or recruit_of(rules, warband, profile_id):
        return True
    if "hired_by" in profile:
        return any(rules.current(each) is official for each in profile["hired_by"])
    # One who is on no list comes by some rule of its own, as a captive or a bodyguard does.
    listed = rules.derived("listed types", lambda: _listed_types(rules))
    return bool(profile.get("hired_sword")) or profile["id"] not in listed


def _listed_types(rules: Rules) -> set[str]:
    lists = filter(is_warband, rules.of_type("warband"))
    return {recruit["id"] for each in lists for recruit in each["warriors"]}


def spell_list(rules: Rules, member: Member) -> list[Entry]:
    """Return the spells of a caster's list, in the order in which they are rolled."""
    profile = profile_of(rules, member["official"])
    lore = rules.current(profile.get("spells", "")) if profile else None
    members = lore["members"] if lore and is_list(lore) else ()
    return [spell for each in members if (spell := rules.current(each["id"]))]


def spells_owed(rules: Rules, member: Member) -> int:
    """Return how many of its starting spells a caster lacks."""
    profile = profile_of(rules, member["official"])
    if not profile or "spells" not in profile:
        return 0
    wanted = int(profile["figures"].get("known", figure(rules, "first_spells") or 0))
    return max(wanted - len(entries(rules, member["skills"], "spell")), 0)


def _of_gear(rules: Rules, warband: Warband, member: Member) -> Iterator[str]:
    own, bought = own_gear(rules, member).copy(), []
    for item in member["equipment"]:
        if offer := offer_of(rules, warband, member, item):
            if ban := rules.ban_on(offer.entry):
                yield f"{item['name']} is {ban}"
            own[full_name(offer.entry)] -= 1
            bought += [offer] if own[full_name(offer.entry)] < 0 else []
    # What grows on a warrior is not carried.
    weapons = [each.entry for each in bought if not each.further]
    kinds = [(each["kind"], each["id"]) for each in weapons if is_weapon(each)]
    melee = sum(kind == "melee" for kind, _ in kinds)
    missile = sum(kind == "missile" for kind, _ in set(kinds))
    for kind, words, has in (("melee", "close combat", melee), ("missile", "missile", missile)):
        most = figure(rules, f"{kind}_most")
        if most is not None and has > most:
            yield f"{has} {words} weapons, where {most} may be carried"
    is_known = recruit_of(rules, warband, member["official"]) or (
        member["rank"] == "hired-sword" and profile_of(rules, member["official"])
    )
    if is_known and bought:
        listed = {each.entry["id"] for each in offers(rules, warband, member).values()}
        for each in bought:
            is_arms = each.entry["type"] == "weapon" or "armour_save" in each.entry["figures"]
            is_free_to_choose = member["rank"] in ("leader", "hero") and not is_arms
            if each.entry["id"] not in listed and not is_free_to_choose:
                yield f"{each.item['name']} is not on its list"
