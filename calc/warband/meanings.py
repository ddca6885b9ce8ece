"""What the player has said that unknown names mean, applied to any warband."""

from ..rulebook import Rules
from ..rulebook.text import fold
from .limits import MAX_NAME
from .record import Doubt, Meaning, Member, Warband, type_of, warrior_of
from .warrior import TYPES, Item, Warrior, entry_of

_Key = tuple[bool, str, str]


def every_pack(rules: Rules) -> Rules:
    """Return the rules with every pack on: a roster is kept for more nights than this one."""
    return rules.rulebook.choose(rules.rulebook.packs)


def meaning_for(warband: Warband, doubt: Doubt, entry: str) -> Meaning:
    """Return a choice for a doubt. One faction's "Warrior" says nothing of another's."""
    is_race = doubt["kind"] == "race"
    within = (warband["faction"] or warband["name"]) if is_race else ""
    return Meaning(is_race=is_race, name=doubt["name"], within=within, entry=entry)


def key_of(meaning: Meaning) -> _Key:
    """Return what a meaning is about, however it is spelt."""
    name, within = (fold(text) or text for text in (meaning["name"], meaning["within"]))
    return meaning["is_race"], name, within


def understand(rules: Rules, warband: Warband, meanings: list[Meaning]) -> None:
    """Give a warband's doubtful names the entries that were chosen for them."""
    chosen = {key_of(each): each["entry"] for each in meanings}
    for doubt in warband["doubts"]:
        if entry := chosen.get(key_of(meaning_for(warband, doubt, ""))):
            give(rules, warband, doubt, entry)


def give(rules: Rules, warband: Warband, doubt: Doubt, entry: str) -> None:
    """Set the entry of one doubtful name wherever it stands. No entry makes it unknown again."""
    found = entry_of(every_pack(rules), Item(name="", entry=entry))
    for warrior in warband["warriors"]:
        if doubt["kind"] == "race":
            if type_of(warrior) == doubt["name"]:
                warrior["race"] = entry
            continue
        items = warrior["equipment"] + warrior["skills"]
        for item in items:
            if item["name"] == doubt["name"]:
                item["entry"] = entry
        # Some rosters list gear among the rules.
        if found and found["type"] in TYPES["equipment"]:
            skills = warrior["skills"]
            warrior["equipment"] += [each for each in skills if each["name"] == doubt["name"]]
            warrior["skills"] = [each for each in skills if each["name"] != doubt["name"]]


def open_doubts(rules: Rules, warband: Warband, meanings: list[Meaning]) -> list[Doubt]:
    """Return the doubts that neither the player nor a later pack has settled, races first."""
    settled, known = set(map(key_of, meanings)), every_pack(rules)

    def is_known(doubt: Doubt) -> bool:
        # Gear of a pack that is off would leave the warrior unarmed, so it is asked about.
        book = rules if doubt["kind"] == "equipment" else known
        return entry_of(book, Item(name=doubt["name"], entry="")) is not None

    doubts = [
        doubt
        for doubt in warband["doubts"]
        if key_of(meaning_for(warband, doubt, "")) not in settled
        if doubt["kind"] == "race" or not is_known(doubt)
    ]
    return sorted(doubts, key=lambda doubt: doubt["kind"] != "race")


def unsaid_race(warband: Warband, warrior: Member) -> str:
    """Return words for a warrior's race while it is still to be said, or else nothing."""
    for doubt in () if warrior["race"] else warband["doubts"]:
        if doubt["kind"] == "race" and doubt["name"] == type_of(warrior):
            is_written = doubt["written"] not in ("", doubt["name"])
            return f"Race: {doubt['written']}" if is_written else "Race"
    return ""


def fielded(warband: Warband, member: Member) -> Warrior:
    """Return a member as a calculator or the tracker meets it."""
    # No race goes by those words, so the answer says that it is not known.
    unsaid = unsaid_race(warband, member)[:MAX_NAME]
    return {**warrior_of(member), "race": unsaid or member["race"]}
