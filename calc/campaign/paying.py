"""The steps that deal in gold: selling wyrdstone, upkeep, veterans and hiring. Then the rating."""

from collections.abc import Iterator
from functools import partial

from ..dice import roll
from ..rolls.aftermath.trading import sales
from ..rulebook.campaign import serving
from ..rulebook.entries import SequenceStep
from ..rulebook.text import counted
from ..warband import limits
from ..warband.after import FOR_HIRE
from ..warband.events import add
from ..warband.hiring import hire_veteran, reinforcement_cost, veteran_experience
from ..warband.market import profile_of
from ..warband.prices import Price, price_of
from ..warband.rating import rating, unrated
from ..warband.record import Member
from ..warband.units import title, units
from .asking import GO_ON, Asking, Chance, Number, Option, Question, spread, throw
from .outcomes import depart
from .searching import haggle, hagglers
from .sitting import Sitting, Task

# The question beside which the page links to hiring and buying.
TRADE = "trade"
# Kinds of jot.
_TRADED = "traded"
_HAGGLE = "haggle"


def selling(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the sale, if there is anything to sell."""
    if sitting.warband["wyrdstone"] and serving(sitting.rules, "prices") and sitting.holds(step):
        yield Task("", partial(_sell, sitting, step))


def _sell(sitting: Sitting, step: SequenceStep) -> Asking[None]:
    size = sum(map(sitting.share_of_sale, sitting.warriors))
    shards = sitting.warband["wyrdstone"]
    offers = sales(sitting.rules, min(shards, limits.MAX_NUMBER), size)
    options = [
        Option(
            str(sold), f"Sell {sold} for {gold} gc", f"The last shard adds {adds} gc" * (sold > 1)
        )
        for sold, gold, adds in offers
    ]
    alone = (
        f" A shard that is kept and sold alone next time fetches {offers[0].gold} gc."
        if offers[1:]
        else ""
    )
    hint = f"{counted(size, 'warrior')} share the proceeds.{alone}"
    fees = [
        fee for each in sitting.warriors if sitting.showing(each) and (fee := _fee(sitting, each))
    ]
    owed = Price(sum(each.gold for each in fees)), Price(shards=sum(each.shards for each in fees))
    if due := [str(each) for each in owed if each != Price()]:
        hint += f" Upkeep will take {' and '.join(due)}."
    heading = f"Sell how many of {counted(shards, 'shard')}?"
    options.append(Option("0", "Sell none"))
    sold = int((yield Question("sell", heading, step["id"], options=options, hint=hint)))
    gold = next((each.gold for each in offers if each.sold == sold), 0)
    sitting.do(add("wyrdstone", -sold), add("gold", gold))
    sitting.say(
        f"Sold {counted(sold, 'shard')} for {gold} gc." if sold else "No wyrdstone is sold."
    )


def upkeep(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the pay of each warrior who fought and asks for any."""
    for member in sitting.warriors:
        if (
            sitting.showing(member)
            and sitting.holds(step, member)
            and (fee := _fee(sitting, member))
        ):
            yield Task(str(member["id"]), partial(_pay, sitting, step, member, fee), (member,))


def _fee(sitting: Sitting, member: Member) -> Price | None:
    if own := sitting.own("upkeep", member):
        most = max(int(each.amount) for each in own)
        return Price(most) if most else None
    if profile := profile_of(sitting.rules, member["official"]):
        fee = profile["figures"].get("upkeep")
        return price_of(fee) if fee else None
    return price_of(None) if member["rank"] == "hired-sword" else None


def _pay(sitting: Sitting, step: SequenceStep, member: Member, fee: Price) -> Asking[None]:
    warband = sitting.warband
    short = f"That is {fee.gold - warband['gold']} gc more than the warband has."
    pay = Option(
        "pay", f"Pay {fee}" if fee.is_fixed else "Pay", short * (fee.gold > warband["gold"])
    )
    options = [pay] * (fee.shards <= warband["wyrdstone"])
    options += [Option("leave", f"Let {member['name']} go")]
    options += [Option("waive", "Nothing is due this time", "For a rule of its own that says so.")]
    rule = member["official"] if profile_of(sitting.rules, member["official"]) else step["id"]
    question = Question("upkeep", f"{member['name']}: upkeep", rule, options=options)
    chosen = yield question
    if chosen == "leave":
        depart(sitting, member, "unpaid")
    elif chosen == "waive":
        sitting.say(f"{member['name']} is paid nothing, and stays.")
    else:
        if not fee.is_fixed:
            asked = [Number("Gold crowns", limits.MAX_AMOUNT)]
            fee = Price(int((yield question._replace(name="fee", options=(), numbers=asked))))
        sitting.do(add("gold", -fee.gold), add("wyrdstone", -fee.shards))
        sitting.say(f"{member['name']} is paid {fee if fee != Price() else 'nothing'}.")


def _groups(sitting: Sitting) -> list[list[Member]]:
    """Return the groups whose recruits have to be veterans."""
    groups = (unit for unit in units(sitting.warband) if unit[0]["rank"] == "henchman")
    return [unit for unit in groups if veteran_experience(sitting.rules, unit[0])]


def veterans(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the roll, if any group could take a veteran."""
    if _groups(sitting) and sitting.holds(step):
        yield Task("", partial(_roll_veterans, sitting, step))


def _roll_veterans(sitting: Sitting, step: SequenceStep) -> Asking[None]:
    dice = str(step["figures"]["dice"])
    needs = [(title(unit), veteran_experience(sitting.rules, unit[0])) for unit in _groups(sitting)]
    chances = [
        Chance(f"One more for {name}", roll(dice).chance(n.__le__), f"{n}+") for name, n in needs
    ]
    heading = "How much experience is for hire?"
    question = Question(FOR_HIRE, heading, step["id"], chances=chances, hint=spread(dice))
    total = (yield from throw(dice, question)).total
    sitting.jot(FOR_HIRE, value=total)
    sitting.say(f"Veterans with {total} experience between them are for hire.")


def trading(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the next deal, until the player has done."""
    deals = sitting.jotted(_TRADED)
    if GO_ON not in deals and sitting.holds(step):
        yield Task(str(len(deals)), partial(_trade, sitting, step))


def _trade(sitting: Sitting, step: SequenceStep) -> Asking[None]:
    rules, warband, left = sitting.rules, sitting.warband, sitting.tally(FOR_HIRE)
    options = []
    for unit in _groups(sitting):
        points = veteran_experience(rules, unit[0])
        gold, unpriced = reinforcement_cost(rules, warband, unit[0])
        detail = (
            f"{gold} gc{f' and the price of {names}' if (names := ', '.join(unpriced)) else ''}"
        )
        detail += f", and {points} of the {left} experience for hire"
        if points <= left:
            options.append(Option(str(unit[0]["id"]), f"Add a veteran to {title(unit)}", detail))
    for member, _ in hagglers(sitting)[:1]:
        options.append(
            Option(
                _HAGGLE, f"Have {member['name']} haggle", "Over one item that you have just bought."
            )
        )
    options.append(Option(GO_ON, "Done with hiring and buying"))
    chosen = yield Question(TRADE, step["name"], step["id"], options=options)
    sitting.jot(_TRADED, value=chosen)
    if chosen == GO_ON:
        sitting.say("Hiring and buying are done.")
    elif chosen == _HAGGLE:
        asked = [Number("Gold crowns", limits.MAX_AMOUNT, 1)]
        paid = int((yield Question("paid", "What did the item cost?", step["id"], numbers=asked)))
        sitting.do(add("gold", paid - (yield from haggle(sitting, paid, step))))
    else:
        member = sitting.member(chosen)
        gold, unpriced = reinforcement_cost(rules, warband, member)
        if unpriced:
            asked = [
                Number(f"Gold crowns in all, with {', '.join(unpriced)}", limits.MAX_AMOUNT, gold)
            ]
            gold = int((yield Question("cost", "What does he cost?", step["id"], numbers=asked)))
        hired = hire_veteran(rules, warband, member, gold)
        sitting.do(*hired["changes"])
        sitting.say(hired["text"])


def new_rating(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the telling of the rating."""
    yield Task("", partial(_rate, sitting, step))


def _rate(sitting: Sitting, step: SequenceStep) -> Asking[None]:
    now, before = rating(sitting.rules, sitting.warband), sitting.report["rating"]
    hint = f"It was {before} before the battle. {unrated(sitting.rules, sitting.warriors)}".strip()
    yield Question(
        "rating", f"The rating is now {now}", step["id"], (), [Option(GO_ON, "Finish")], hint=hint
    )
    sitting.say(f"The rating is now {now}.")
