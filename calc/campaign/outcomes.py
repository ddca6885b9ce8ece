"""What plain results do to a warband, and how each is told."""

from collections.abc import Sequence
from typing import Literal, cast

from ..rulebook.campaign import amount_of, with_traits
from ..rulebook.entries import Entry, Result, Row
from ..rulebook.kinds import is_list, is_weapon
from ..rulebook.materials import JOINED
from ..rulebook.text import counted, label, show_figure
from ..warband import limits
from ..warband.events import DEAD, STASH, Held, add, gain, leave, lose, put
from ..warband.market import item_of
from ..warband.record import Member
from ..warband.units import title
from ..warband.warrior import TYPES, Item, Stat, characteristic, entry_of
from .sitting import Sitting, is_hero


def named(sitting: Sitting, name: str) -> Entry | None:
    """Return the entry that a result names, which may be a weapon in a material."""
    rules = sitting.rules
    material, _, own = name.rpartition(JOINED)
    entry = rules.current(own) or rules.patched.get(own)
    if material and entry and is_weapon(entry):
        return rules.made_of(rules.patched[material], entry)
    return entry


def is_learnt(sitting: Sitting, result: Result) -> bool:
    """Return whether a result gives something that only a warrior can have."""
    entry = named(sitting, result.get("gain", ""))
    return entry is not None and entry["type"] not in TYPES["equipment"]


def described(sitting: Sitting, result: Result, entry: Entry, row: Row | None) -> str:
    """Return a result in a few words, before it is played."""

    def amount(key: str) -> str:
        written = cast(int | str, result.get(key, 1))
        figure = show_figure(amount_of(sitting.rules, written, entry, row))
        times = amount_of(sitting.rules, result.get("times", 1), entry, row)
        return ("The roll" if figure == "rolled" else figure) + f" × {times}" * (times != 1)

    for key, words in (
        ("gold", "{} gc"),
        ("wyrdstone", "{} wyrdstone"),
        ("experience", "{} experience"),
        ("misses", "Battles to miss: {}"),
    ):
        if key in result:
            return words.format(amount(key))
    if thing := named(
        sitting, result.get("gain") or result.get("recruit") or result.get("roll", "")
    ):
        return f"{amount('count')} × " * ("count" in result) + thing["name"]
    if lost := named(sitting, result.get("lose", "")):
        return f"{lost['name']} lost"
    if "raise" in result:
        return " or ".join(f"+1 {stat}" for stat in result["raise"])
    if "change" in result:
        return f"{result['change']} changes by {amount('add')}"
    text = result.get("text") or result.get("note") or result.get("by_hand") or result.get("leaves")
    if text:
        words = sitting.words(text, entry, row).rstrip(".")
        return words[:1].upper() + words[1:]
    return label(
        next(key for key in result if key not in ("on", "when", "unless", "who"))
    ).capitalize()


def earn(sitting: Sitting, field: Literal["gold", "wyrdstone"], amount: int) -> None:
    """Add gold or wyrdstone, or take it away."""
    if field == "wyrdstone":
        amount = max(amount, -sitting.warband["wyrdstone"])
    if amount:
        sitting.do(add(field, amount))
        what = f"{abs(amount)} gc" if field == "gold" else counted(abs(amount), "shard")
        sitting.say(f"The warband {'gains' if amount > 0 else 'pays'} {what}.")


def change(sitting: Sitting, group: Sequence[Member], stat: str, amount: int) -> None:
    """Raise or lower a characteristic, to nothing at the least."""
    key = cast(Stat, stat)
    for member in group:
        if (now := characteristic(member, key)) is None:
            words = (
                f"{member['name']} has no plain {stat}. Change it by {show_figure(amount, '+')}."
            )
            sitting.by_hand(words)
        else:
            sitting.do(add(key, max(amount, -now), member["id"]))
    if characteristic(group[0], key) is not None:
        now_has = group[0]["profile"][key]
        sitting.say(f"{title(group)}: {show_figure(amount, '+')} {stat}, now {now_has}.")


def note(sitting: Sitting, member: Member | None, text: str) -> None:
    """Add to the notes of a warrior, or else of the warband."""
    notes = "\n".join(filter(None, ((member or sitting.warband)["notes"], text)))
    if len(notes) > limits.MAX_NOTES:
        sitting.by_hand(f"The notes are full, so write this down: {text}")
    else:
        sitting.do(put("notes", notes, member["id"] if member else STASH))
        sitting.say(f"Noted: {text}")


def gain_some(sitting: Sitting, member: Member | None, result: Result, count: int) -> None:
    """Give gear to the stash or to a hero who was named, and anything else to the warrior."""
    entry = named(sitting, result["gain"])
    if entry is None or count <= 0:
        return
    item = item_of(entry)
    if not is_learnt(sitting, result):
        holder = member if "who" in result else None
        count = min(count, limits.MAX_ITEMS)
        sitting.do(*[gain(item, holder["id"] if holder else STASH)] * count)
        where = holder["name"] if holder else "The stash"
        sitting.say(f"{where} gains {f'{count} × ' * (count > 1)}{item['name']}.")
    elif member is None:
        sitting.by_hand(f"Give {item['name']} to the warrior who earned it.")
    else:
        held: Held = "injuries" if entry["id"] in _injuries(sitting) else "skills"
        if held == "injuries" or entry not in sitting.held(member):
            sitting.do(gain(item, member["id"], held))
        sitting.say(f"{member['name']} now has {item['name']}.")


def _injuries(sitting: Sitting) -> set[str]:
    lists = filter(is_list, sitting.rules.of_type("list"))
    return {each["id"] for one in lists if one.get("injuries") for each in one["members"]}


def lose_some(sitting: Sitting, member: Member, what: str) -> None:
    """Take ``everything`` that a warrior carries, its ``arms``, or one entry."""
    rules = sitting.rules

    def is_lost(item: Item) -> bool:
        entry = entry_of(rules, item)
        if what == "everything":
            # What grows on a warrior is not carried.
            return not (entry and entry["id"] in _grown(sitting))
        return bool(entry and _is_arms(entry) and entry["id"] not in _grown(sitting))

    def brings(item: Item) -> bool:
        return wanted in with_traits(rules, filter(None, [entry_of(rules, item)]))

    if wanted := named(sitting, what):
        held: Held = "equipment" if wanted["type"] in TYPES["equipment"] else "skills"
        own = member["equipment" if held == "equipment" else "skills"]
        items = [each for each in own if entry_of(rules, each) == wanted][:1]
        if not items and (items := list(filter(brings, member["equipment"]))[:1]):
            held = "equipment"
        held = "injuries" if items and items[0]["name"] in member["injuries"] else held
    else:
        held, items = "equipment", list(filter(is_lost, member["equipment"]))
        unsure = [each["name"] for each in member["equipment"] if not entry_of(rules, each)]
        if what == "arms" and unsure:
            sitting.by_hand(
                f"{member['name']} loses any weapon or armour among: {', '.join(unsure)}."
            )
        if member["save"]:
            sitting.do(put("save", 0, member["id"]))
    sitting.do(*(lose(each, member["id"], held) for each in items))
    names = ", ".join(each["name"] for each in items)
    sitting.say(f"{member['name']} loses {names}." if items else f"{member['name']} loses nothing.")


def lose_stashed(sitting: Sitting, what: str) -> None:
    """Take one of an entry from the stash."""
    wanted, stash = named(sitting, what), sitting.warband["stash"]
    if item := next((e for e in stash if wanted and entry_of(sitting.rules, e) == wanted), None):
        sitting.do(lose(item))
        sitting.say(f"The stash loses {item['name']}.")


def _is_arms(entry: Entry) -> bool:
    return is_weapon(entry) or "armour_save" in entry["figures"] or bool(entry.get("one_tap"))


def _grown(sitting: Sitting) -> set[str]:
    lists = filter(is_list, sitting.rules.of_type("list"))
    return {each["id"] for one in lists if "priced_by" in one for each in one["members"]}


def miss(sitting: Sitting, member: Member, battles: int) -> None:
    """Keep a warrior out of some battles, on top of any that it was to miss."""
    sitting.do(add("misses", battles, member["id"]))
    words = "battle" if member["misses"] == 1 else counted(member["misses"], "battle")
    sitting.say(f"{member['name']} misses the next {words}.")


def depart(sitting: Sitting, member: Member, how: str) -> None:
    """Take a warrior off the roster."""
    sitting.do(leave(member["id"], how))
    told = "is dead, and its gear is lost" if how == DEAD else f"leaves the warband: {how}"
    sitting.say(f"{member['name']} {told}.")
    # The record forgets this, and a captor or a looter has need of it.
    if member["equipment"] and is_hero(sitting.rules, member):
        sitting.say(f"It had {', '.join(each['name'] for each in member['equipment'])}.")
