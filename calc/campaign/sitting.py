"""A warband while one task of its sequence is played: what holds, and what has changed so far."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..effects.traits import race_traits
from ..files.format_check import copied
from ..rulebook import Rulebook, Rules
from ..rulebook.campaign import (
    AS_HERO,
    Counted,
    general,
    holds,
    is_character,
    modifiers,
    with_traits,
)
from ..rulebook.entries import Conditional, Entry, Row, SequenceStep
from ..rulebook.text import plain
from ..warband.after import BY_HAND, Jot, Unfinished
from ..warband.events import Change, apply_in_place, event
from ..warband.market import profile_of
from ..warband.record import Member, Warband
from ..warband.report import Report, Showing
from ..warband.warrior import entries
from .asking import Asking

# Kinds of jot.
OUT, SPARED, HOME, SEARCHED = "out", "spared", "home", "searched"


def rules_of(rulebook: Rulebook, report: Report) -> Rules:
    """Return the rules of a battle, less any pack or ruling that the site no longer has."""
    scenario = rulebook.entries.get(report["scenario"])
    packs = [*report["rules"], *([scenario["pack"]] if scenario else [])]
    rulings = {
        name: option
        for name, option in report["rulings"].items()
        if name in rulebook.rulings
        and any(each["id"] == option for each in rulebook.rulings[name]["options"])
    }
    return rulebook.choose(filter(rulebook.packs.__contains__, packs), rulings)


class Bonus(NamedTuple):
    """A modifier that counts, and the warrior who brings it, if one does."""

    counted: Counted
    member: Member | None


class Sitting:
    """Changes go to a copy of the warband, and are collected for an event.

    Attributes:
        lines: What has happened, in words.
    """

    def __init__(self, rules: Rules, warband: Warband, sequence: Unfinished) -> None:
        self.rules, self.report = rules, sequence["report"]
        self.warband = copied(warband)
        self.changes: list[Change] = []
        self.jots: list[Jot] = []
        self.lines: list[str] = []
        self._earlier = sequence["jots"]
        self._showings = {each["warrior"]: each for each in self.report["warriors"]}
        self._held: dict[int, list[Entry]] = {}
        self._of_warband: set[str] | None = None
        self.list = rules.current(warband["official"]) or rules.find("warband", warband["faction"])
        self._common = [*general(rules), *with_traits(rules, [self.list] if self.list else [])]

    def do(self, *changes: Change) -> None:
        """Make some changes."""
        happened = event("", "", changes)
        self.changes += copied(happened["changes"])
        apply_in_place(self.warband, happened)
        self._held.clear()
        self._of_warband = None

    def say(self, line: str) -> None:
        """Tell the player something."""
        self.lines.append(line)

    def words(self, text: str, entry: Entry, row: Row | None = None) -> str:
        """Return a pack's text as it is read."""
        return plain(text, entry, self.rules.patched, row)

    def jot(self, kind: str, member: Member | None = None, value: int | str = 1) -> None:
        """Keep something for a later step."""
        self.jots.append(Jot(kind=kind, warrior=member["id"] if member else 0, value=value))

    def jotted(self, kind: str, member: Member | None = None) -> list[int | str]:
        """Return what was kept of one kind, for a warrior or for anyone."""
        every = (each for each in (*self._earlier, *self.jots) if each["kind"] == kind)
        return [each["value"] for each in every if not member or each["warrior"] == member["id"]]

    def tally(self, kind: str, member: Member | None = None) -> int:
        """Return the sum of what was kept of one kind."""
        return sum(each for each in self.jotted(kind, member) if isinstance(each, int))

    def by_hand(self, text: str) -> None:
        """Leave something for the player to do, which is shown until the sequence ends."""
        self.say(f"By hand: {text}")
        self.jot(BY_HAND, value=text)

    @property
    def warriors(self) -> list[Member]:
        """Those who are in the warband now."""
        return self.warband["warriors"]

    @property
    def heroes(self) -> list[Member]:
        """The warband's own heroes."""
        return [each for each in self.warriors if is_hero(self.rules, each)]

    @property
    def leader(self) -> Member | None:
        """Whoever leads."""
        return next((each for each in self.heroes if each["rank"] == "leader"), None)

    def member(self, warrior: int | str) -> Member:
        """Return a warrior by its id."""
        return next(each for each in self.warriors if each["id"] == int(warrior))

    def is_here(self, member: Member) -> bool:
        """Return whether a warrior is still in the warband."""
        return any(each is member for each in self.warriors)

    def showing(self, member: Member) -> Showing | None:
        """Return how a warrior fared, if it fought."""
        return self._showings.get(member["id"])

    def is_out(self, member: Member) -> bool:
        """Return whether a warrior went out of action, or counts as having done so."""
        showing = self.showing(member)
        return bool((showing and showing["out_of_action"]) or self.jotted(OUT, member))

    def explores(self, member: Member) -> bool:
        """Return whether a warrior may explore and search."""
        is_fit = self.showing(member) and not (self.is_out(member) or self.jotted(HOME, member))
        return bool(is_fit) and is_hero(self.rules, member)

    def held(self, member: Member) -> list[Entry]:
        """Return a warrior's race, type, skills and gear, and the traits that they bring."""
        if member["id"] not in self._held:
            rules = self.rules
            race = rules.find("race", member["race"])
            own = [race, rules.current(member["official"])]
            own += entries(rules, member["skills"] + member["equipment"])
            own += race_traits(rules, race) if race else ()
            self._held[member["id"]] = with_traits(rules, filter(None, own))
        return self._held[member["id"]]

    def known(self, member: Member | None = None) -> set[str]:
        """Return all that holds for the warband, and for a warrior, as clauses name it."""
        if self._of_warband is None:
            self._of_warband = self._warband_facts()
        if member is None:
            return self._of_warband
        held, showing = self.held(member), self.showing(member)
        hero = is_hero(self.rules, member)
        facts = {
            "hero": hero,
            "henchman": member["rank"] == "henchman",
            "hired-sword": not hero and member["rank"] != "henchman",
            "leader": hero and member["rank"] == "leader",
            "caster": any(each.get("caster") or each["type"] == "spell" for each in held),
            "fought": showing,
            "out-of-action": self.is_out(member),
            "explores": self.explores(member),
        }
        marks = (f"mark:{name}" for name in (showing["marks"] if showing else ()))
        used = self._tags("used", entries(self.rules, showing["spent"] if showing else []))
        own = filter(facts.get, facts)
        return self._of_warband.union(own, marks, used, self._tags("has", held))

    def _warband_facts(self) -> set[str]:
        held = [entry for each in self.warriors for entry in self.held(each)]
        scenario = self.rules.current(self.report["scenario"])
        return {
            self.report["result"],
            *(["routed"] if self.report["routed"] else []),
            *self._tags("anyone", [*held, *entries(self.rules, self.warband["stash"])]),
            *self._tags("warband", [self.list] if self.list else []),
            *self._tags("scenario", [scenario] if scenario else []),
        }

    def _tags(self, holder: str, held: Iterable[Entry]) -> set[str]:
        named = (each for entry in held for each in (entry, *self.rules.replaced_by(entry)))
        return {f"{holder}:{each['slug']}" for each in named}

    def holds(self, conditional: Conditional, member: Member | None = None) -> bool:
        """Return whether some clauses hold."""
        is_plain = not (conditional.get("when") or conditional.get("unless"))
        return is_plain or holds(self.rules, conditional, self.known(member))

    @staticmethod
    def _modifying(to: str, held: Iterable[Entry]) -> list[Entry]:
        """Most warriors have none, which spares working out what holds for them."""
        having = (entry for entry in held if "modifiers" in entry)
        return [e for e in having if any(each.get("to") == to for each in e["modifiers"])]

    def own(self, to: str, member: Member) -> list[Counted]:
        """Return the modifiers to something that is one warrior's own."""
        held = self._modifying(to, (*self.held(member), *self._common))
        return modifiers(self.rules, to, held, self.known(member)) if held else []

    def own_sum(self, to: str, member: Member) -> int:
        """Return what they add up to, with any that a result has given."""
        amounts = (each.amount for each in self.own(to, member))
        return sum(n for n in amounts if isinstance(n, int)) + self.tally(to, member)

    def injury_roll(self, member: Member) -> tuple[bool, int]:
        """Return whether a warrior rolls for injury as a hero does, and its rerolls."""
        as_hero = is_hero(self.rules, member) or self.own_sum(AS_HERO, member) > 0
        return as_hero, self.own_sum("injury-rerolls", member)

    def share_of_sale(self, member: Member) -> int:
        """Return what a warrior adds to the warband's size when it sells wyrdstone."""
        if "hired-sword" in self.known(member):
            return 0
        return self.own_sum("models", member) or int(member["counts"] != "none")

    def shared(self, to: str) -> list[Bonus]:
        """Return the modifiers to something of the whole warband's."""
        common = [*self._common, *entries(self.rules, self.warband["stash"])]
        found = [
            Bonus(each, member)
            for member in (*self.warriors, None)
            if (held := self._modifying(to, self.held(member) if member else common))
            for each in modifiers(self.rules, to, held, self.known(member))
        ]
        firsts = {each.counted.entry["id"]: each for each in reversed(found)}
        return [
            each
            for each in found
            if not each.counted.modifier.get("once") or firsts[each.counted.entry["id"]] is each
        ]

    def shared_sum(self, to: str) -> int:
        """Return what they add up to, with any that a result has given."""
        amounts = (each.counted.amount for each in self.shared(to))
        return sum(n for n in amounts if isinstance(n, int)) + self.tally(to)


def is_hero(rules: Rules, member: Member) -> bool:
    """Return whether a warrior is a hero, which a hired leader is not."""
    profile = profile_of(rules, member["official"])
    return member["rank"] in ("leader", "hero") and not (profile and is_character(profile))


class Task(NamedTuple):
    """One thing to play in a step.

    Attributes:
        name: Tells it from the step's other tasks.
        warriors: Those who owe it. With none, the warband does.
    """

    name: str
    play: Callable[[], Asking[None]]
    warriors: tuple[Member, ...] = ()


Procedure = Callable[[Sitting, SequenceStep], Iterable[Task]]
