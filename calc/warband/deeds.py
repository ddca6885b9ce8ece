"""The actions on one warband that a page may send. Each reads its arguments, and makes an event.

``warriors`` are ids, and none means the stash. An empty ``price`` means the usual one.
"""

from typing import Annotated

from ..errors import ChangeError, InputError
from ..rulebook import Rules
from . import correcting, hiring, limits, trading, typed
from .breaches import spell_list
from .correcting import WarbandField, WarriorField
from .events import Event, Held
from .keeping import Deeds
from .market import item_of, profile_of
from .record import Warband
from .units import chosen
from .warrior import Id, Item, Name, Rank, entries, entry_of, item_named

Ids = Annotated[list[Id], limits.MAX_WARRIORS]


def _gold(price: str) -> int | None:
    return typed.whole("price", "A price", price, limits.MAX_AMOUNT) if price.strip() else None


def _needed(price: str) -> int:
    return typed.whole("price", "A price", price, limits.MAX_AMOUNT)


def item_called(rules: Rules, held: Held, entry: str, name: str = "") -> Item:
    """Return an item by its entry, or else by a name that was typed."""
    if not entry:
        return item_named(rules, "skills" if held == "injuries" else held, typed.name("name", name))
    found = rules.patched.get(entry) or entry_of(rules, Item(name="", entry=entry))
    if not found:
        raise ChangeError("That is not in the rules that are on.")
    return item_of(found)


def hire(rules: Rules, warband: Warband, entry: Name, size: Name = "1") -> Event:
    """Hire some of an official type."""
    if not (profile := profile_of(rules, entry)):
        raise ChangeError("That type of warrior is not in the rules that are on.")
    number = typed.whole("size", "A group's size", size, limits.MAX_WARRIORS, 1)
    return hiring.hire(rules, warband, profile, number)


def hire_own(rules: Rules, warband: Warband, name: Name, rank: Rank, price: Name = "") -> Event:
    """Hire a warrior who is on no list."""
    return hiring.hire_own(warband, typed.name("name", name), rank, _gold(price) or 0)


def copy(rules: Rules, warband: Warband, warriors: Ids, price: Name = "") -> Event:
    """Hire the like of a hero or a group."""
    return hiring.copy(rules, warband, chosen(warband, warriors), _gold(price))


def reinforce(rules: Rules, warband: Warband, warriors: Ids, price: Name = "") -> Event:
    """Hire one more into a group."""
    return hiring.hire_veteran(rules, warband, chosen(warband, warriors)[0], _gold(price))


def dismiss(rules: Rules, warband: Warband, warriors: Ids) -> Event:
    """Send warriors away."""
    return hiring.dismiss(rules, chosen(warband, warriors))


def bury(rules: Rules, warband: Warband, warriors: Ids) -> Event:
    """Record that warriors are dead."""
    return hiring.bury(chosen(warband, warriors))


def buy(rules: Rules, warband: Warband, warriors: Ids, entry: Name) -> Event:
    """Buy an item at its fixed price."""
    item = item_called(rules, "equipment", entry)
    return trading.buy(rules, warband, chosen(warband, warriors, True), item)


def buy_at(
    rules: Rules, warband: Warband, warriors: Ids, price: Name, entry: Name = "", name: Name = ""
) -> Event:
    """Buy an item at a typed price."""
    item = item_called(rules, "equipment", entry, name)
    return trading.buy(rules, warband, chosen(warband, warriors, True), item, _needed(price))


def buy_rolled(rules: Rules, warband: Warband, warriors: Ids, entry: Name, luck: Id) -> Event:
    """Roll an item's price once, and buy it."""
    item, buyers = item_called(rules, "equipment", entry), chosen(warband, warriors, True)
    price = max(trading.asking_prices(rules, warband, buyers, item))
    if not price.is_known:
        raise InputError("price", f"{item['name']} has no price to roll.")
    return trading.buy(rules, warband, buyers, item, price.rolled(luck))


def sell(rules: Rules, warband: Warband, warriors: Ids, item: Item, price: Name = "") -> Event:
    """Sell an item."""
    return trading.sell(rules, warband, chosen(warband, warriors, True), item, _gold(price))


def stow(rules: Rules, warband: Warband, warriors: Ids, item: Item) -> Event:
    """Move an item to the stash."""
    return trading.stow(rules, chosen(warband, warriors), item)


def hand_out(rules: Rules, warband: Warband, warriors: Ids, item: Item) -> Event:
    """Move an item from the stash."""
    return trading.hand_out(rules, warband, chosen(warband, warriors), item)


def learn(
    rules: Rules, warband: Warband, warriors: Ids, held: Held, entry: Name = "", name: Name = ""
) -> Event:
    """Give a skill, a spell or an injury."""
    item = item_called(rules, held, entry, name)
    return correcting.learn(rules, chosen(warband, warriors), held, item)


def roll_spell(rules: Rules, warband: Warband, warriors: Ids, luck: Id) -> Event:
    """Roll a spell on a caster's list, again and again until it is a new one."""
    caster = chosen(warband, warriors)[0]
    known = entries(rules, caster["skills"], "spell")
    spells = [each for each in spell_list(rules, caster) if each not in known]
    if not spells:
        raise ChangeError(f"{caster['name']} has no spell left to learn.")
    return correcting.learn(rules, [caster], "skills", item_of(spells[luck % len(spells)]))


def unlearn(rules: Rules, warband: Warband, warriors: Ids, held: Held, item: Item) -> Event:
    """Take away a skill, a spell or an injury."""
    return correcting.unlearn(rules, chosen(warband, warriors), held, item)


def correct(
    rules: Rules, warband: Warband, warriors: Ids, field: WarriorField, value: str
) -> Event:
    """Set a field of some warriors."""
    return correcting.correct(rules, warband, chosen(warband, warriors), field, value)


def lead(rules: Rules, warband: Warband, value: Name) -> Event:
    """Say who leads, by its id."""
    leader = typed.whole("leader", "The leader's id", value, limits.MAX_ID)
    return correcting.crown(warband, chosen(warband, [leader])[0])


def correct_warband(rules: Rules, warband: Warband, field: WarbandField, value: str) -> Event:
    """Set a field of the warband."""
    return correcting.correct_warband(rules, warband, field, value)


DEEDS: Deeds = {
    each.__name__.replace("_", "-"): each
    for each in (
        *(hire, hire_own, copy, reinforce, dismiss, bury),
        *(buy, buy_at, buy_rolled, sell, stow, hand_out),
        *(learn, roll_spell, unlearn, lead, correct, correct_warband),
    )
}
