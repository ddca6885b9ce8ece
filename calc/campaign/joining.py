"""The results by which warriors join a warband for no fee."""

from ..rulebook.campaign import is_character
from ..rulebook.entries import Entry
from ..warband import limits
from ..warband.breaches import may_join
from ..warband.hiring import hire, reinforce
from ..warband.market import prices, profile_of
from ..warband.prices import Price, price_of
from ..warband.units import title, units
from .asking import Asking, Number, Option, Question, choose
from .sitting import Sitting

_NEW_GROUP = "new"
_NOBODY = Option("nobody", "Nobody joins")


def recruits(sitting: Sitting, name: str, count: int) -> Asking[None]:
    """Add warriors for nothing, to a raw group of their type if the player likes."""
    rules, warband = sitting.rules, sitting.warband
    profile = profile_of(rules, name)
    count = min(count, limits.MAX_WARRIORS - len(sitting.warriors))
    if not profile or count <= 0:
        return
    raw = [
        Option(str(unit[0]["id"]), title(unit))
        for unit in units(warband)
        if unit[0]["rank"] == "henchman" and profile_of(rules, unit[0]["official"]) is profile
        if not (unit[0]["experience"] or unit[0]["equipment"])
    ]
    options = [*raw, Option(_NEW_GROUP, "A new group")]
    question = Question("joins", f"{profile['name']}: which group?", profile["id"], options=options)
    chosen = yield from choose(question)
    if chosen == _NEW_GROUP:
        sitting.do(*hire(rules, warband, profile, count, Price())["changes"])
    else:
        for _ in range(count):
            sitting.do(*reinforce(rules, warband, sitting.member(chosen), 0)["changes"])
    sitting.say(f"{count} × {profile['name']} joins for nothing.")


def henchman(sitting: Sitting, race: str, rule: Entry) -> Asking[None]:
    """Offer one more for a group of some race, who costs only the group's gear."""
    rules, warband, wanted = sitting.rules, sitting.warband, sitting.rules.current(race)
    gear, options = dict[str, list[Price]](), list[Option]()
    for unit in units(warband):
        if unit[0]["rank"] == "henchman" and wanted in sitting.held(unit[0]):
            asked = gear[str(unit[0]["id"])] = prices(rules, warband, unit[0], unit[0]["equipment"])
            least = "" if all(each.is_fixed for each in asked) else " at least"
            cost = f"The gear costs{least} {sum(each.gold for each in asked)} gc."
            options.append(Option(str(unit[0]["id"]), title(unit), cost))
    chosen = yield from _offer(sitting, f"{rule['name']}: which group gains one?", rule, options)
    if chosen:
        gold = sum(each.gold for each in gear[chosen])
        if not all(each.is_fixed for each in gear[chosen]):
            number = [Number("Gold crowns", limits.MAX_AMOUNT, gold)]
            gold = int(
                (yield Question("cost", "What does the gear cost?", rule["id"], numbers=number))
            )
        hired = reinforce(rules, warband, sitting.member(chosen), gold)
        sitting.do(*hired["changes"])
        sitting.say(hired["text"])


def hired_sword(sitting: Sitting, rule: Entry) -> Asking[None]:
    """Offer each hired sword who would serve the warband, and is not yet in it."""
    rules, has = sitting.rules, {each["official"] for each in sitting.warriors}
    willing = {
        each["id"]: each
        for each in rules.of_type("profile")
        if each.get("hired_sword") and "price" in each["figures"] and not is_character(each)
        if each["id"] not in has and may_join(rules, sitting.warband, each["id"])
    }
    options = [
        Option(
            name,
            each["name"],
            sitting.words(each["summary"], each)
            + (f" Upkeep {price_of(fee)}." if (fee := each["figures"].get("upkeep")) else ""),
            "Hired swords",
        )
        for name, each in willing.items()
    ]
    if chosen := (yield from _offer(sitting, f"{rule['name']}: who joins?", rule, options)):
        hired = hire(rules, sitting.warband, willing[chosen], 1, Price())
        sitting.do(*hired["changes"])
        sitting.say(hired["text"])


def _offer(sitting: Sitting, heading: str, rule: Entry, options: list[Option]) -> Asking[str]:
    """Return the option that is taken, or nothing."""
    if not options or len(sitting.warriors) >= limits.MAX_WARRIORS:
        sitting.say("The warband has no place for a recruit of that kind.")
        return ""
    chosen = yield Question("joins", heading, rule["id"], options=[*options, _NOBODY])
    if chosen == _NOBODY.value:
        sitting.say(f"{_NOBODY.name}.")
        return ""
    return chosen
