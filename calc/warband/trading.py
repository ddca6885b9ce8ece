"""Buying, selling and moving gear. Each function returns an event. No warriors means the stash."""

from collections.abc import Sequence

from ..errors import ChangeError
from ..files.format_check import copied
from ..rulebook import Rules
from .armour import change_equipment
from .events import STASH, Change, Event, add, event, gain, lose, put
from .figures import figure
from .market import held_price, next_price
from .prices import Price
from .record import Member, Warband
from .units import title
from .warrior import Item


def asking_prices(
    rules: Rules, warband: Warband, buyers: Sequence[Member], item: Item
) -> list[Price]:
    """Return what an item costs each buyer."""
    return [next_price(rules, warband, each, item) for each in _holders(buyers)]


def buy(
    rules: Rules, warband: Warband, buyers: Sequence[Member], item: Item, gold: int | None = None
) -> Event:
    """Buy one of an item for each warrior, at its fixed price or for so much ``gold`` each."""
    if gold is None:
        asked = asking_prices(rules, warband, buyers, item)
        if not all(each.is_fixed for each in asked):
            raise ChangeError(f"{item['name']} has no fixed price. Type or roll it.")
        total = sum(each.gold for each in asked)
    else:
        total = gold * len(_holders(buyers))
    changes = [change for each in _holders(buyers) for change in _given(rules, each, item)]
    text = f"Bought {item['name']} for {title(buyers)}: {total} gc."
    return event("buy", text, [*changes, add("gold", -total)])


def resale(rules: Rules, price: Price) -> int:
    """Return what an item sells for. Any dice in its price are left out."""
    return int(price.gold * (figure(rules, "resale") or 0))


def sell(
    rules: Rules, warband: Warband, sellers: Sequence[Member], item: Item, gold: int | None = None
) -> Event:
    """Sell one of an item from each warrior who has it, for the usual or so much ``gold`` each."""
    sellers = _having(sellers, item)
    total = sum(
        resale(rules, held_price(rules, warband, each, item)) if gold is None else gold
        for each in _holders(sellers)
    )
    changes = [change for each in _holders(sellers) for change in _taken(rules, each, item)]
    text = f"Sold {item['name']} from {title(sellers)}: {total} gc."
    return event("sell", text, [*changes, add("gold", total)])


def stow(rules: Rules, members: Sequence[Member], item: Item) -> Event:
    """Move one of an item to the stash from each warrior who has it."""
    members = _having(members, item)
    changes = [change for each in members for change in (*_taken(rules, each, item), gain(item))]
    return event("move", f"Moved {item['name']} from {title(members)} to the stash.", changes)


def hand_out(rules: Rules, warband: Warband, members: Sequence[Member], item: Item) -> Event:
    """Give each warrior one of an item from the stash, those with fewest first, while it lasts."""
    stock = sum(each["name"] == item["name"] for each in warband["stash"])
    if not stock:
        raise ChangeError(f"The stash has no {item['name']}.")
    members = sorted(members, key=lambda each: _count(each, item))[:stock]
    changes = [change for each in members for change in (lose(item), *_given(rules, each, item))]
    return event("move", f"Moved {item['name']} from the stash to {title(members)}.", changes)


def _holders(members: Sequence[Member]) -> Sequence[Member | None]:
    return members or [None]


def _count(member: Member, item: Item) -> int:
    return sum(each["name"] == item["name"] for each in member["equipment"])


def _having(members: Sequence[Member], item: Item) -> list[Member]:
    having = [each for each in members if _count(each, item)]
    if members and not having:
        raise ChangeError(f"{title(members)} has no {item['name']}.")
    return having


def _given(rules: Rules, member: Member | None, item: Item) -> list[Change]:
    if not member:
        return [gain(item, STASH)]
    return [gain(item, member["id"]), *_stale_save(rules, member, [*member["equipment"], item])]


def _taken(rules: Rules, member: Member | None, item: Item) -> list[Change]:
    if not member:
        return [lose(item, STASH)]
    left = list(member["equipment"])
    left.remove(next(each for each in left if each["name"] == item["name"]))
    return [lose(item, member["id"]), *_stale_save(rules, member, left)]


def _stale_save(rules: Rules, member: Member, items: list[Item]) -> list[Change]:
    """A roster's own save must not outlive the armour that it stood for."""
    if not member["save"]:
        return []
    trial = copied(member)
    change_equipment(rules, trial, items)
    return [] if trial["save"] else [put("save", 0, member["id"])]
