"""The steps in which heroes search: for rare items, and for special characters."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import starmap
from math import prod

from ..dice import roll
from ..questions.links import calculator_address, query
from ..rolls.aftermath.trading import found_by_number, search_chance
from ..rulebook.campaign import is_character
from ..rulebook.entries import Entry, Profile, SequenceStep
from ..rulebook.materials import full_name
from ..rulebook.text import percent
from ..warband import limits
from ..warband.breaches import may_join
from ..warband.events import add, gain
from ..warband.hiring import hire
from ..warband.market import item_of, offers, usual_price
from ..warband.prices import Price
from ..warband.record import Member
from ..warband.warrior import TYPES, characteristic
from .asking import Asking, Chance, Number, Option, Question, choose, spread, throw
from .sitting import SEARCHED, Sitting, Task

_STOP, _BUY = "stop", "buy"
_SHELVES = ("On your lists", "Others", "Weapons of rare metals")
# Kinds of jot.
_SOUGHT, _HAGGLED, _ENOUGH = "sought", "haggled", "enough"


def _searchers(sitting: Sitting, step: SequenceStep) -> list[Member]:
    if step["id"] in sitting.jotted(_ENOUGH):
        return []
    free = (each for each in sitting.warriors if not sitting.jotted(SEARCHED, each))
    return [each for each in free if sitting.explores(each) and sitting.holds(step, each)]


def rare_items(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the next search for a rare item."""
    if heroes := _searchers(sitting, step):
        yield Task(str(len(sitting.jotted(SEARCHED))), partial(_seek_item, sitting, step, heroes))


def _rare(sitting: Sitting) -> dict[str, Entry]:
    rules = sitting.rules

    def find() -> dict[str, Entry]:
        gear = [each for kind in TYPES["equipment"] for each in rules.of_type(kind)]
        every = sorted([*gear, *rules.composed_weapons()], key=lambda each: each["name"])
        return {full_name(e): e for e in every if isinstance(e["figures"].get("rarity"), int)}

    return rules.derived("rare items", find)


def _catalogue(sitting: Sitting, bonus: int) -> list[Option]:
    """Return every rare item with its chance, those on the warband's lists first."""
    rules, warband = sitting.rules, sitting.warband
    listed = frozenset(name for each in sitting.warriors for name in offers(rules, warband, each))

    def option(name: str, entry: Entry) -> Option:
        rarity = int(entry["figures"]["rarity"])
        chance, price = percent(search_chance(rules, rarity, bonus)), usual_price(rules, entry)
        detail = ", ".join(
            filter(None, (f"Rare {rarity}", chance, str(price), rules.ban_on(entry)))
        )
        shelf = _SHELVES[-1 if "material" in entry else name not in listed]
        return Option(name, entry["name"], detail, shelf)

    def every() -> list[Option]:
        options = starmap(option, _rare(sitting).items())
        return sorted(options, key=lambda each: _SHELVES.index(each.group))

    return rules.derived(("rare items", bonus, listed), every)


def _seek_item(sitting: Sitting, step: SequenceStep, heroes: list[Member]) -> Asking[None]:
    rules, rare = sitting.rules, _rare(sitting)
    everyone = sitting.shared_sum("warband-rarity")
    bonuses = {each["id"]: everyone + sitting.own_sum("rarity", each) for each in heroes}
    catalogue, failed = _catalogue(sitting, max(bonuses.values())), sitting.jotted(_SOUGHT)[-1:]
    options = [e._replace(name=f"{e.name} again", group="") for e in catalogue if e.value in failed]
    options += [Option(_STOP, f"Look for no {'more ' * bool(failed)}rare items"), *catalogue]
    hint = f"Still free to look: {', '.join(each['name'] for each in heroes)}."
    name = yield Question("item", "Look for a rare item?", step["id"], options=options, hint=hint)
    if name == _STOP:
        sitting.jot(_ENOUGH, value=step["id"])
        sitting.say("No more rare items are sought.")
        return
    entry = rare[name]
    rarity = int(entry["figures"]["rarity"])
    odds = found_by_number(rules, rarity, bonuses.values())
    sent = ", ".join(f"{n}: {percent(chance)}" for n, chance in enumerate(odds, 1))
    chances = {warrior: search_chance(rules, rarity, bonus) for warrior, bonus in bonuses.items()}
    hint = f"The chance of finding one, by how many heroes try in turn. {sent}."
    hero = yield from _send(sitting, heroes, chances, entry, hint)
    bonus = bonuses[hero["id"]]
    question = Question(
        "search",
        f"{hero['name']} looks for {entry['name']}",
        entry["id"],
        chances=[Chance("Found", chances[hero["id"]], f"{rarity - bonus}+")],
        hint=f"Rare {rarity}{f', with {bonus:+} to the roll' * bool(bonus)}.",
        calculator=calculator_address(
            "rarity", query({"rarity": rarity - everyone, "heroes": len(heroes)}, rules.packs[1:])
        ),
    )
    total = (yield from throw(str(step["figures"]["dice"]), question)).total
    is_found = total + bonus >= rarity
    sitting.jot(SEARCHED, hero)
    sitting.jot(_SOUGHT, value="" if is_found else name)
    sitting.say(
        f"{hero['name']} rolled {total}, and {'finds' if is_found else 'finds no'} {entry['name']}."
    )
    if is_found:
        yield from _buy(sitting, entry)


def _send(
    sitting: Sitting, heroes: list[Member], chances: dict[int, Fraction], sought: Entry, hint: str
) -> Asking[Member]:
    options = [Option(str(e["id"]), e["name"], percent(chances[e["id"]])) for e in heroes]
    title = f"Who looks for {sought['name']}?"
    question = Question("who", title, sought["id"], options=options, hint=hint)
    return sitting.member((yield from choose(question)))


def _gold(entry: Entry, price: Price) -> Asking[int]:
    """Return a price in gold, once it is rolled or typed."""
    question = Question("price", f"The price of {entry['name']}", entry["id"])
    if not price.is_known:
        asked = Number("Gold crowns", limits.MAX_AMOUNT)
        return int((yield question._replace(numbers=[asked], hint="Its page says what it costs.")))
    if not price.dice:
        return price.gold
    hint = f"{price}. {spread(price.dice, price.times, price.gold)}"
    return (
        price.gold
        + (yield from throw(price.dice, question._replace(hint=hint))).total * price.times
    )


def hagglers(sitting: Sitting) -> list[tuple[Member, int | str]]:
    """Return those who may still haggle, each with its discount."""
    free = (each for each in sitting.warriors if not sitting.jotted(_HAGGLED, each))
    return [(each, own[0].amount) for each in free if (own := sitting.own("discount", each))]


def haggle(sitting: Sitting, gold: int, rule: Entry) -> Asking[int]:
    """Return what is left of a price after the first who may haggle has. It is never free."""
    member, off = hagglers(sitting)[0]
    if isinstance(off, str):
        question = Question("haggle", f"{member['name']} haggles", rule["id"], hint=spread(off))
        off = (yield from throw(off, question)).total
    sitting.jot(_HAGGLED, member)
    left = max(gold - off, min(gold, 1))
    sitting.say(f"{member['name']} takes {gold - left} gc off the price.")
    return left


def _deal(sitting: Sitting, entry: Entry, verb: str, price: Price, may_haggle: bool) -> Asking[str]:
    has = sitting.warband["gold"]
    short = f"That is {price.gold - has} gc more than the warband has." * (price.gold > has)
    options = [Option(_BUY, f"{verb} for {price}", short)]
    options += [
        Option(_HAGGLED, f"Have {e['name']} haggle") for e, _ in hagglers(sitting)[:may_haggle]
    ]
    options += [Option(_STOP, "No, thank you")]
    if price.shards > sitting.warband["wyrdstone"]:
        sitting.say(f"That takes {price}, and the warband has too little.")
        return _STOP
    hint = sitting.words(entry["summary"], entry)
    return (yield Question("deal", f"{verb} {entry['name']}?", entry["id"], (), options, hint=hint))


def _buy(sitting: Sitting, entry: Entry) -> Asking[None]:
    gold = yield from _gold(entry, usual_price(sitting.rules, entry))
    chosen = yield from _deal(sitting, entry, "Buy", Price(gold), may_haggle=True)
    if chosen == _HAGGLED:
        gold = yield from haggle(sitting, gold, entry)
        chosen = yield from _deal(sitting, entry, "Buy", Price(gold), may_haggle=False)
    if chosen == _BUY:
        sitting.do(gain(item_of(entry)), add("gold", -gold))
        sitting.say(f"Bought {entry['name']} for {gold} gc. It is in the stash.")
    else:
        sitting.say(f"{entry['name']} is not bought.")


def characters(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the next search for a special character."""
    rules, has = sitting.rules, {each["official"] for each in sitting.warriors}
    famous = [
        each
        for each in rules.of_type("profile")
        if is_character(each)
        and each["id"] not in has
        and may_join(rules, sitting.warband, each["id"])
    ]
    if famous and (heroes := _searchers(sitting, step)):
        play = partial(_seek_character, sitting, step, heroes, famous)
        yield Task(str(len(sitting.jotted(SEARCHED))), play)


def _seek_character(
    sitting: Sitting, step: SequenceStep, heroes: list[Member], famous: list[Profile]
) -> Asking[None]:
    rules, dice = sitting.rules, str(step["figures"]["dice"])
    speeds = {each["id"]: characteristic(each, "I") or 0 for each in heroes}
    chances = {warrior: roll(dice).chance(speed.__gt__) for warrior, speed in speeds.items()}
    by_any = 1 - prod((1 - each for each in chances.values()), start=Fraction(1))
    options = [Option(_STOP, "Look for nobody")]
    options += [
        Option(e["id"], e["name"], str(usual_price(rules, e)), "Special characters") for e in famous
    ]
    hint = f"If all who are free look in turn, the chance of finding one is {percent(by_any)}."
    name = yield Question(
        "whom", "Look for a special character?", step["id"], (), options, hint=hint
    )
    if name == _STOP:
        sitting.jot(_ENOUGH, value=step["id"])
        sitting.say("No special character is sought.")
        return
    profile = next(each for each in famous if each["id"] == name)
    hero = yield from _send(sitting, heroes, chances, profile, "")
    speed = speeds[hero["id"]]
    found = [Chance("Found", chances[hero["id"]], f"Under {speed}")]
    question = Question(
        "search", f"{hero['name']} looks for {profile['name']}", name, chances=found
    )
    total = (yield from throw(dice, question)).total
    sitting.jot(SEARCHED, hero)
    finds = "finds" if total < speed else "does not find"
    sitting.say(f"{hero['name']} rolled {total}, and {finds} {profile['name']}.")
    if total < speed:
        usual = usual_price(rules, profile)
        price = usual if usual.shards else Price((yield from _gold(profile, usual)))
        if (yield from _deal(sitting, profile, "Hire", price, may_haggle=False)) == _BUY:
            hired = hire(rules, sitting.warband, profile, 1, price)
            sitting.do(*hired["changes"])
            sitting.say(hired["text"])
