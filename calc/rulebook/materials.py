"""A weapon made of a material, such as ``gromril-axe``. No pack writes these: they are composed."""

from collections.abc import Callable, Iterator

from .entries import Entry, Profile, Weapon
from .kinds import is_weapon

# In a compiled profile's equipment, this joins a material's id to its weapon's.
JOINED = "+"


def made_of(material: Entry, weapon: Weapon) -> Weapon:
    """Return a weapon with a material among its traits.

    It keeps the plain weapon's ``id``, and so its page. Only the slug tells the two apart.
    """
    figures, own = dict(weapon["figures"]), material["figures"]
    price, times, more = figures.pop("price", None), own.get("price_times", 1), own.get("price", 0)
    if not (isinstance(price, str | None) or isinstance(times, str) or isinstance(more, str)):
        figures["price"] = price * times + more
    rarities = [each for each in (figures.get("rarity"), own.get("rarity")) if type(each) is int]
    if rarities:
        figures["rarity"] = max(rarities)
    # A name of several capitals is a proper one, and keeps its first too.
    name = weapon["name"]
    is_proper = any(letter.isupper() for letter in name[1:])
    return {
        **weapon,
        "slug": f"{material['slug']}-{weapon['slug']}",
        "name": f"{material['name']} {name if is_proper else name[:1].lower() + name[1:]}",
        "aliases": [],
        "material": material["id"],
        "figures": figures,
        "traits": [*weapon.get("traits", ()), {"id": material["id"], "when": []}],
    }


def fixed_gear(
    profile: Profile,
    entry_of: Callable[[str], Entry | None],
    compose: Callable[[Entry, Weapon], Weapon] = made_of,
) -> Iterator[Entry]:
    """Yield what a profile comes with, each weapon in its material."""
    for name in profile.get("equipment", ()):
        material_id, _, item_id = name.rpartition(JOINED)
        if item := entry_of(item_id):
            material = entry_of(material_id) if material_id else None
            yield compose(material, item) if material and is_weapon(item) else item


def full_name(entry: Entry) -> str:
    """Return an entry's full id, with its material if it has one: ``core/gromril-axe``."""
    return f"{entry['pack']}/{entry['slug']}"
