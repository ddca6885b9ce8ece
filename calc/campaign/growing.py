"""How a warrior grows: experience, characteristics, skills and spells, and becoming a hero."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from ..rolls.aftermath.advancing import full_up, maxima_of
from ..rulebook.campaign import general, looked_up, serving, step_of
from ..rulebook.entries import Entry, Listing
from ..rulebook.kinds import is_list, is_race, is_warband
from ..rulebook.text import counted, show_figure
from ..warband import limits
from ..warband.events import add, gain, put
from ..warband.market import house_additions, item_of, lists_of, profile_of
from ..warband.record import Member
from ..warband.warrior import STATS, characteristic, entries
from .asking import Asking, Chance, Option, Question, choose, throw
from .outcomes import change, note
from .sitting import Sitting

# The jot of advances that are owed beyond those that experience has earned.
OWED = "owed"
_SPELL, _AGAIN = "spell", "again"


def advances_figure(sitting: Sitting, name: str) -> int:
    """Return a figure of the step that gives advances."""
    step = step_of(sitting.rules, "advances")
    return int(step["figures"][name]) if step else 0


def learns(sitting: Sitting, member: Member) -> bool:
    """Return whether a warrior gains experience."""
    return sitting.own_sum("no-experience", member) <= 0


def gain_experience(sitting: Sitting, member: Member, amount: int) -> None:
    """Give a warrior experience, if it can have any."""
    if learns(sitting, member):
        now = min(max(member["experience"] + amount, 0), limits.MAX_NUMBER)
        sitting.do(add("experience", now - member["experience"], member["id"]))
        sitting.say(f"{member['name']}: {show_figure(amount, '+')} experience, now {now}.")
    else:
        sitting.say(f"{member['name']} gains no experience.")


def share_experience(sitting: Sitting, amount: int, rule: Entry) -> Asking[None]:
    """Let the player give each point to a hero."""
    heroes = [each for each in sitting.heroes if learns(sitting, each)]
    for left in range(amount if heroes else 0, 0, -1):
        options = [Option(str(e["id"]), e["name"], _progress(sitting, e)) for e in heroes]
        hint = f"{counted(left, 'point')} left to share."
        question = Question("share", "Who gains 1 experience?", rule["id"], (), options, hint=hint)
        gain_experience(sitting, sitting.member((yield from choose(question))), 1)


def _progress(sitting: Sitting, member: Member) -> str:
    now = member["experience"]
    later = range(now + 1, limits.MAX_NUMBER)
    has = advances_earned(sitting, member)
    at = next((n for n in later if advances_earned(sitting, member, n) > has), None)
    return f"{now} experience" + f", and an advance at {at}" * bool(at)


def advances_earned(sitting: Sitting, member: Member, experience: int | None = None) -> int:
    """Return how many advances a warrior's experience is worth, less what it was hired with."""
    rules = sitting.rules
    # A hired sword rolls as a hero does, but earns its advances as a henchman.
    is_slow = member["rank"] in ("henchman", "hired-sword")
    table = serving(rules, "henchman-thresholds" if is_slow else "hero-thresholds")
    if table is None:
        return 0
    profile = profile_of(rules, member["official"])
    start = int(profile["figures"].get("experience", 0)) if profile else 0
    cost = max(sitting.own_sum("advance-cost", member), 1)
    now = member["experience"] if experience is None else experience
    return max(looked_up(table, now // cost) - looked_up(table, start // cost), 0)


def limits_of(sitting: Sitting, member: Member) -> tuple[list[str], str]:
    """Return the characteristics that cannot rise, and what is not known about that."""
    rules, held = sitting.rules, sitting.held(member)
    now = {str(s): n for s in STATS if (n := characteristic(member, s)) is not None}
    race = next((each for each in filter(is_race, held) if "maxima" in each), None)
    maxima = maxima_of(rules, race, [*held, *general(rules)], sitting.known(member))
    profile = profile_of(rules, member["official"]) if member["rank"] == "henchman" else None
    first = {s: n for s, n in (profile["profile"] if profile else {}).items() if isinstance(n, int)}
    doubts = [] if maxima else ["its racial maxima"]
    doubts += ["the profile that it was hired with"] * (member["rank"] == "henchman" and not first)
    doubt = f"The record does not give {' or '.join(doubts)}, so check that yourself." * bool(
        doubts
    )
    return full_up(rules, now, maxima, first), doubt


def raise_one(
    sitting: Sitting,
    group: Sequence[Member],
    wanted: Sequence[str],
    of_the_row: Sequence[str],
    rule: Entry,
) -> Asking[None]:
    """Raise one of some characteristics, or else the row's other, or else for a hero any."""
    member = group[0]
    full, doubt = limits_of(sitting, member)
    fallbacks = (wanted, of_the_row, STATS if member["rank"] != "henchman" else ())
    free = next(filter(None, ([s for s in each if s not in full] for each in fallbacks)), [])
    if blocked := [stat for stat in wanted if stat in full]:
        sitting.say(f"{' and '.join(blocked)} can rise no further.")
    if free:
        options = [
            Option(stat, f"+1 {stat}", f"Now {member['profile'].get(stat) or 'unknown'}")
            for stat in dict.fromkeys(free)
        ]
        title = f"{member['group'] if len(group) > 1 else member['name']}: which characteristic?"
        question = Question("raise", title, rule["id"], options=options, hint=doubt)
        change(sitting, group, (yield from choose(question)), 1)


def _holding(sitting: Sitting, lists: Iterable[Entry | None], *types: str) -> list[Listing]:
    """Return those of some lists whose members are of some types, each once."""
    found = {each["id"]: each for each in lists if each}.values()
    return [
        each
        for each in filter(is_list, found)
        if not each.get("injuries")
        and all(sitting.rules.patched[one["id"]]["type"] in types for one in each["members"])
    ]


def opened_lists(sitting: Sitting, member: Member) -> list[tuple[Entry, Entry]]:
    """Return each list that something held opens to a warrior, after what opens it."""
    return [
        (entry, listing)
        for entry in sitting.held(member)
        for each in entry.get("modifiers", ())
        if sitting.holds(each, member) and (listing := sitting.rules.current(each.get("opens", "")))
    ]


def _lists(sitting: Sitting, member: Member, *types: str) -> list[Listing]:
    own = lists_of(sitting.rules, sitting.warband, member)
    chosen = map(sitting.rules.current, member["lists"])
    opened = (listing for _, listing in opened_lists(sitting, member))
    return _holding(sitting, [*own, *chosen, *opened], *types)


def _skill_lists(sitting: Sitting, of_warband: Entry | None) -> list[Listing]:
    """Return the skill lists of a warband's heroes, or with None those of any warband's."""
    rules = sitting.rules
    warbands = filter(is_warband, [of_warband] if of_warband else rules.of_type("warband"))
    places = (place for each in warbands for place in each["warriors"])
    named = (rules.current(name) for place in places for name in place.get("lists", ()))
    return _holding(sitting, named, "skill", "trait")


def learn(sitting: Sitting, member: Member, kind: str, rule: Entry) -> Asking[None]:
    """Let a warrior choose a skill, or roll a spell."""
    lores = _lists(sitting, member, _SPELL) if "caster" in sitting.known(member) else []
    options = [
        Option(each["id"], f"Roll a spell of {each['name']}", group="Spells") for each in lores
    ]
    hint = ""
    if kind != _SPELL:
        lists = _lists(sitting, member, "skill", "trait")
        if not lists:
            lists = _skill_lists(sitting, sitting.list)
            hint = "The record does not say which lists are its own, so keep to those."
        options += _skills(sitting, member, lists)
    if not options:
        sitting.by_hand(f"{member['name']} has no {kind} left on its lists. Agree on another.")
        return
    question = Question(
        "learn", f"{member['name']}: a new {kind}", rule["id"], (), options, hint=hint
    )
    chosen = sitting.rules.patched[(yield from choose(question))]
    if is_list(chosen):
        yield from _roll_spell(sitting, member, chosen)
    else:
        teach(sitting, member, chosen)


def _skills(sitting: Sitting, member: Member, lists: list[Listing]) -> list[Option]:
    found: dict[str, Option] = {}
    has = entries(sitting.rules, member["skills"])
    for listing in lists:
        for each in listing["members"]:
            if (skill := sitting.rules.current(each["id"])) and skill not in has:
                limit = f" {sitting.words(each['note'], listing)}." if "note" in each else ""
                detail = sitting.words(skill["summary"], skill) + limit
                detail += f" It is {ban}." if (ban := sitting.rules.ban_on(skill)) else ""
                found.setdefault(
                    skill["id"], Option(skill["id"], skill["name"], detail, listing["name"])
                )
    for skill in house_additions(sitting.rules, "skill"):
        if skill not in has:
            detail = sitting.words(skill["summary"], skill)
            found[skill["id"]] = Option(skill["id"], skill["name"], detail, "House rules")
    return list(found.values())


def teach(sitting: Sitting, member: Member, entry: Entry) -> None:
    """Give a warrior a skill or a spell."""
    sitting.do(gain(item_of(entry), member["id"], "skills"))
    sitting.say(f"{member['name']} learns {entry['name']}.")


def spells_of(sitting: Sitting, lore: Listing) -> list[Entry]:
    """Return a list's spells, in the order in which they are rolled."""
    rules = sitting.rules
    return [rules.current(each["id"]) or rules.patched[each["id"]] for each in lore["members"]]


def _roll_spell(sitting: Sitting, member: Member, lore: Listing) -> Asking[None]:
    spells, has = spells_of(sitting, lore), entries(sitting.rules, member["skills"], _SPELL)
    chances = [
        Chance(each["name"] + " (known)" * (each in has), Fraction(1, len(spells)), str(face))
        for face, each in enumerate(spells, 1)
    ]
    question = Question(_SPELL, f"{member['name']}: {lore['name']}", lore["id"], chances=chances)
    while True:
        face = (yield from throw(f"D{len(spells)}", question)).total if spells[1:] else 1
        spell = spells[face - 1]
        if spell not in has:
            teach(sitting, member, spell)
            return
        options = [Option("easier", "Learn it again", "Its difficulty falls.")]
        options += [Option(_AGAIN, "Roll again")] * any(each not in has for each in spells)
        title = f"{member['name']} knows {spell['name']}"
        if (yield from choose(Question("known", title, lore["id"], options=options))) != _AGAIN:
            note(sitting, member, f"Learnt {spell['name']} again, which lowers its difficulty.")
            return


def promote(sitting: Sitting, member: Member, rule: Entry) -> Asking[None]:
    """Make a henchman a hero, who is owed one more roll and any that it had still to make."""
    if member["rank"] != "henchman":
        return
    owed = max(advances_earned(sitting, member) - member["advances"], 0) + 1
    lists, chosen = _skill_lists(sitting, sitting.list), list[str]()
    wanted = min(advances_figure(sitting, "skill_lists"), len(lists))
    while len(chosen) < wanted:
        options = [
            Option(each["id"], each["name"], ", ".join(e["name"] for e in spells_of(sitting, each)))
            for each in lists
            if each["id"] not in chosen
        ]
        title = f"{member['name']}: skill list {len(chosen) + 1} of {wanted}"
        chosen.append((yield from choose(Question("lists", title, rule["id"], options=options))))
    warrior = member["id"]
    sitting.do(
        put("rank", "hero", warrior), put("group", "", warrior), put("lists", chosen, warrior)
    )
    taken = max(advances_earned(sitting, member) - owed, 0)
    sitting.do(add("advances", taken - member["advances"], warrior))
    if (short := owed - (advances_earned(sitting, member) - taken)) > 0:
        sitting.jot(OWED, member, short)
    names = " and ".join(sitting.rules.patched[each]["name"] for each in chosen)
    sitting.say(f"{member['name']} becomes a hero{f', with {names}' * bool(names)}.")
