"""What a warrior may choose from, and what its gear costs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..questions.owning import free_weapons
from ..rulebook import Rules
from ..rulebook.entries import Entry, Figure, Listing, Profile, Recruit, WarbandList
from ..rulebook.kinds import is_list, is_profile, is_warband, is_weapon
from ..rulebook.materials import fixed_gear, full_name
from .prices import Price, price_of
from .record import Member, Warband
from .warrior import TYPES, Item, entry_of


class Offer(NamedTuple):
    """An entry in force, as an item to keep, on a list's terms.

    ``further`` is the list whose second and later items cost so many ``times`` as much.
    """

    item: Item
    entry: Entry
    price: Price
    note: str = ""
    further: str = ""
    times: int = 1


def official_list(rules: Rules, warband: Warband) -> WarbandList | None:
    """Return the list that a warband follows."""
    found = rules.current(warband["official"])
    return found if found and is_warband(found) else None


def profile_of(rules: Rules, entry_id: str) -> Profile | None:
    """Return an official profile, if it is in force."""
    found = rules.current(entry_id)
    return found if found and is_profile(found) else None


def recruit_of(rules: Rules, warband: Warband, profile: str) -> Recruit | None:
    """Return a type's place on the warband's list."""
    official, wanted = official_list(rules, warband), rules.current(profile)
    places = official["warriors"] if official and wanted else ()
    return next((each for each in places if rules.current(each["id"]) is wanted), None)


def lists_of(rules: Rules, warband: Warband, member: Member) -> list[Listing]:
    """Return the lists of gear, skills and spells that a warrior chooses from."""

    def find() -> list[Listing]:
        profile = profile_of(rules, member["official"])
        if not profile:
            return []
        recruit = recruit_of(rules, warband, profile["id"])
        ids = [*(recruit.get("lists", ()) if recruit else ()), *profile.get("lists", ())]
        found = map(rules.current, dict.fromkeys([*ids, profile.get("spells", "")]))
        own = [each for each in found if each and is_list(each)]
        inherited = _leaders_gear(rules, warband) if recruit and leads else ()
        return own + [each for each in inherited if each not in own]

    leads = member["rank"] == "leader"
    return rules.derived(("lists of", warband["official"], member["official"], leads), find)


def _leaders_gear(rules: Rules, warband: Warband) -> Iterator[Listing]:
    """Yield the lists of gear that are open to whoever leads a warband."""
    official = official_list(rules, warband)
    for place in official["warriors"] if official else ():
        if (profile := profile_of(rules, place["id"])) and profile.get("leader"):
            for listing in filter(
                is_list, filter(None, map(rules.current, place.get("lists", ())))
            ):
                if any(is_weapon(rules.patched[each["id"]]) for each in listing["members"]):
                    yield listing


def item_of(entry: Entry) -> Item:
    """Return an entry as a warrior holds it."""
    return Item(name=entry["name"], entry=full_name(entry))


def usual_price(rules: Rules, entry: Entry) -> Price:
    """Return an entry's price, or if it has none, that of what it replaces."""
    priced = (each for each in (entry, *rules.replaced_by(entry)) if "price" in each["figures"])
    return price_of(next((each["figures"]["price"] for each in priced), None))


def _listed_price(rules: Rules, entry: Entry, listed: Entry, on_list: Figure | None) -> Price:
    """A patch overrules a list's own price, but what a list gives for nothing stays free."""
    if on_list and (rules.is_repriced(entry["id"]) or rules.is_repriced(listed["id"])):
        on_list = None
    prices = on_list, entry["figures"].get("price"), listed["figures"].get("price")
    return price_of(next((each for each in prices if each is not None), None))


def house_additions(rules: Rules, *types: str) -> list[Entry]:
    """Return what house rules add without saying whose it is, which is then open to everyone."""

    def find() -> list[Entry]:
        lists = filter(is_list, rules.of_type("list"))
        listed = {member["id"] for each in lists for member in each["members"]}
        added = (e for kind in types for e in rules.of_type(kind) if rules.is_house_rule(e))
        return [each for each in added if each["id"] not in listed and "replaces" not in each]

    return rules.derived(("house additions", types), find)


def offers(rules: Rules, warband: Warband, member: Member) -> dict[str, Offer]:
    """Return the gear on a warrior's lists by its item's entry, with weapons of any material."""

    def find() -> dict[str, Offer]:
        found: dict[str, Offer] = {}
        materials = []
        for listing in lists_of(rules, warband, member):
            rule = rules.current(listing.get("priced_by", ""))
            terms = (listing["id"], int(rule["figures"].get("times", 1))) if rule else ("", 1)
            for each in listing["members"]:
                entry = rules.current(each["id"])
                if not entry or (each.get("heroes_only") and member["rank"] == "henchman"):
                    continue
                if entry["type"] == "material":
                    materials.append((entry, each.get("note", "")))
                elif entry["type"] in TYPES["equipment"]:
                    # The list's own entry is kept, since tonight's may be off tomorrow.
                    listed = rules.patched[each["id"]]
                    price = _listed_price(rules, entry, listed, each.get("price"))
                    offer = Offer(item_of(listed), entry, price, each.get("note", ""))
                    found.setdefault(each["id"], offer._replace(further=terms[0], times=terms[1]))
        if any(each.price.gold and not each.further for each in found.values()):
            for entry in house_additions(rules, *TYPES["equipment"]):
                if "price" in entry["figures"]:
                    found[entry["id"]] = Offer(item_of(entry), entry, usual_price(rules, entry))
        plain = [rules.patched[each] for each in found]
        for material, note in materials:
            for weapon in plain:
                if is_weapon(weapon) and weapon["kind"] == "melee":
                    made = _unlisted(rules, item_of(rules.made_of(material, weapon)))
                    found |= {made.item["entry"]: made._replace(note=note)} if made else {}
        return found

    key = "offers", warband["official"], member["official"], member["rank"]
    return rules.derived(key, find)


def _unlisted(rules: Rules, item: Item) -> Offer | None:
    def find() -> Offer | None:
        entry = entry_of(rules, item)
        if not entry:
            return None
        price, own = usual_price(rules, entry), rules.patched.get(item["entry"])
        if own and "price" not in entry["figures"]:
            price = usual_price(rules, own)
        return Offer(item, entry, price)

    return rules.derived(("unlisted", item["name"], item["entry"]), find)


def offer_of(rules: Rules, warband: Warband, member: Member | None, item: Item) -> Offer | None:
    """Return an item on a warrior's own terms, or else on the usual ones. None if it is unknown."""
    listed = offers(rules, warband, member).get(item["entry"]) if member else None
    return listed or _unlisted(rules, item)


def own_gear(rules: Rules, member: Member) -> Counter[str]:
    """Return how many of each entry a warrior's type has for nothing."""

    def find() -> Counter[str]:
        profile = profile_of(rules, member["official"])
        if not profile:
            free = (e for e in rules.patched.values() if e.get("first_is_free"))
            return Counter({full_name(e) for each in free if (e := rules.current(each["id"]))})
        fixed = list(fixed_gear(profile, rules.current, rules.made_of))
        free_ones = [each for each in free_weapons(rules, profile) if each not in fixed]
        return Counter(map(full_name, fixed + free_ones))

    return rules.derived(("own gear", member["official"]), find)


def prices(rules: Rules, warband: Warband, member: Member, items: Iterable[Item]) -> list[Price]:
    """Return what each of some items costs a warrior who buys them in this order."""
    found, owned = [], own_gear(rules, member)
    held: dict[str, int] = {}
    for item in items:
        offer = offer_of(rules, warband, member, item)
        if not offer:
            found.append(price_of(None))
            continue
        name, price = full_name(offer.entry), offer.price
        nth = held[name] = held.get(name, 0) + 1
        if nth <= owned[name]:
            price = Price()
        elif nth % 2 == 0 and "brace_price" in offer.entry["figures"]:
            price = _second_of_brace(price, price_of(offer.entry["figures"]["brace_price"]))
        elif offer.further in held:
            price = price._replace(gold=price.gold * offer.times, times=price.times * offer.times)
        if offer.further:
            held[offer.further] = 1
        found.append(price)
    return found


def _second_of_brace(single: Price, brace: Price) -> Price:
    """With dice in either, only the player knows what is left to pay."""
    return Price(brace.gold - single.gold) if single.is_fixed and brace.is_fixed else price_of(None)


def next_price(rules: Rules, warband: Warband, member: Member | None, item: Item) -> Price:
    """Return what one more of an item costs a warrior, or with None the stash."""
    if member:
        return prices(rules, warband, member, [*member["equipment"], item])[-1]
    offer = _unlisted(rules, item)
    return offer.price if offer else price_of(None)


def held_price(rules: Rules, warband: Warband, member: Member | None, item: Item) -> Price:
    """Return the price of the last of an item that a warrior, or with None the stash, holds."""
    if not member:
        return next_price(rules, warband, None, item)
    paid = zip(
        member["equipment"], prices(rules, warband, member, member["equipment"]), strict=True
    )
    return {each["name"]: price for each, price in paid}.get(item["name"], price_of(None))


def worth(rules: Rules, warband: Warband, members: Sequence[Member]) -> tuple[int, list[str]]:
    """Return the gold that some warriors and their gear cost, and what has no fixed price."""
    gold, open_names = 0, []
    for member in members:
        profile = profile_of(rules, member["official"])
        fee = usual_price(rules, profile) if profile else price_of(None)
        names = (member["type"] or member["name"], *(each["name"] for each in member["equipment"]))
        every = (fee, *prices(rules, warband, member, member["equipment"]))
        gold += sum(each.gold for each in every)
        open_names += [name for name, each in zip(names, every, strict=True) if not each.is_fixed]
    return gold, list(dict.fromkeys(open_names))
