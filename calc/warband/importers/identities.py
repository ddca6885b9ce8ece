"""What a warrior's type is, read with its warband. A word in a name decides nothing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...effects.traits import brought_by
from ...rulebook import Rules
from ...rulebook.entries import Entry, Profile, WarbandList
from ...rulebook.kinds import is_profile, is_warband
from ...rulebook.text import fold
from ..roster import Stats
from ..warrior import type_name
from .draft import Draft, Warrior
from .spelling import MAX_GUESSES, Names, first_ids, names_of, phrases
from .unofficial import Unofficial

_REMARK = re.compile(r" ?[(\[].*| #?[0-9]+$")
_FILLER = re.compile(r"^the |\b(?:warband|mercenaries(?: of| from)?|mercs)\b", re.I)


class Identity(NamedTuple):
    """A warrior's race and official profile, as far as they are sure."""

    race: Entry | None = None
    profile: Profile | None = None


def type_of(warrior: Warrior) -> str:
    """Return a warrior's type. Without one, its name may be that."""
    return warrior.kind or warrior.name


class Types:
    """The types of one roster. ``official`` is its warband's entry, when that is sure."""

    def __init__(
        self,
        tonight: Rules,
        draft: Draft,
        stats: Mapping[Warrior, Stats],
        chosen: Mapping[str, str],
    ) -> None:
        self._rules = rules = tonight.rulebook.choose([*tonight.rulebook.packs])
        self._draft = draft
        self._stats = stats
        self._chosen = chosen
        self._races = Names.of(rules.of_type("race"))
        self._hired = self._profiles(
            each for each in rules.of_type("profile") if each.get("hired_sword")
        )
        self._others = self._profiles(
            each for each in rules.of_type("profile") if "warband" in each
        )
        self._every = list(filter(is_warband, rules.of_type("warband")))
        self._recruits = {band["id"]: self._recruits_of(band) for band in self._every}
        self._faction_race = self._races.spelt(_REMARK.sub("", draft.faction))
        self._unofficial = Unofficial(rules, _REMARK.sub("", draft.faction))
        self._bands = self._named_bands() or self._fitting_bands()
        self.official = self._bands[0] if len(self._bands) == 1 else None
        self._nearest: dict[str, list[str]] = {}

    @staticmethod
    def _profiles(profiles: Iterable[Profile]) -> Names:
        return Names(
            (name, each) for each in profiles for name in (type_name(each), *names_of(each))
        )

    def _members(self, band: WarbandList) -> list[tuple[Profile, list[str]]]:
        found = ((self._rules.current(each["id"]), each) for each in band["warriors"])
        return [(p, each.get("aliases", [])) for p, each in found if p and is_profile(p)]

    def _recruits_of(self, band: WarbandList) -> Names:
        return Names(
            (name, profile)
            for profile, aliases in self._members(band)
            for name in (*aliases, type_name(profile), *names_of(profile))
        )

    def _named_bands(self) -> list[WarbandList]:
        """The warband that the faction names, or those that share it, as mercenaries do."""
        title = self._draft.faction or self._draft.name
        names = Names.of(self._every)
        bare = _REMARK.sub("", title)
        titles = (title, _FILLER.sub("", title), bare, _FILLER.sub("", bare))
        band = next(filter(None, map(names.spelt, titles)), None)
        if not band and (band := names.misspelt(bare)):
            self._draft.warn(f"“{title}” is read as {band['name']}.")
        if band and is_warband(band):
            return [band]
        return [
            band
            for band in self._every
            if any(fold(p.get("warband", "-")) == fold(bare) != "" for p, _ in self._members(band))
        ]

    def _fitting_bands(self) -> list[WarbandList]:
        """The warbands that have each of the roster's types, with a Movement to match."""
        own = {type_of(w): w for w in self._draft.warriors if not w.hired_sword and w.counts_as}

        def fits(band: WarbandList, warrior: Warrior) -> bool:
            profile = _spelt(self._recruits[band["id"]], type_of(warrior))
            moves = self._stats[warrior]["M"]
            return profile is not None and moves in (None, profile["profile"].get("M"))

        bands = [b for b in self._every if len(own) > 1 and all(fits(b, w) for w in own.values())]
        if len(bands) == 1:
            self._draft.warn(f"The warband is read as {bands[0]['name']}, from its types.")
        return bands

    def identify(self, warrior: Warrior) -> Identity:
        """Return what a warrior is: as the player chose, as its type says, or as the file does."""
        title = type_of(warrior)
        choice = self._rules.current(self._chosen.get(fold(title) or title, ""))
        if choice and choice["type"] in ("race", "profile"):
            return self._of([choice]) if is_profile(choice) else Identity(choice)
        found = self._by_type(warrior, self._stats[warrior])
        if not warrior.race:
            return found
        stated = self._races.spelt(warrior.race)
        # Some programs give a warband's beasts the race of their masters.
        if found.race and (
            self._races.spelt(title) or stated in brought_by(self._rules, found.race)
        ):
            return found
        return Identity(stated)

    def _by_type(self, warrior: Warrior, stats: Stats) -> Identity:
        title = type_of(warrior)
        hired = _spelt(self._hired, title)
        if hired and warrior.hired_sword:
            return self._of([hired], title)
        bands = [] if warrior.hired_sword else self._bands
        if own := self._recruited(bands, title):
            return self._of(own, title)
        if hired and self.official and warrior.kind:
            return self._of([hired], title)
        # Outside its warband a title such as "Champion" says little, so the profile must agree.
        named = [*self._recruited(self._every, title), hired, _spelt(self._others, title)]
        asked = list(stats) if self._draft.faction else ["M"]
        alike = [
            p for p in named if p and all(stats[s] in (None, p["profile"].get(s)) for s in asked)
        ]
        if not (warrior.kind or warrior.hired_sword):
            # A hero may simply share a famous name, so nothing less than the profile will do.
            alike = [p for p in alike if not p.get("hired_sword") or p["profile"] == stats]
        found = self._of(alike, title)
        if not warrior.hired_sword and (listed := self._unofficial.race(_REMARK.sub("", title))):
            is_same = found.race and found.race["id"] == listed["id"]
            is_hired = found.profile and found.profile.get("hired_sword")
            return found if is_same and not is_hired else Identity(listed)
        # Chaos Dwarfs' "Noble" is not a Dwarf, though its profile may be the same.
        is_foreign = not self.official and self._faction_race not in (None, found.race)
        if found.race and not (is_foreign and not self._races.spelt(title)):
            return found
        if not warrior.kind:
            twins = [p for band in bands for p, _ in self._members(band) if p["profile"] == stats]
            return Identity(self._of(twins).race)
        if race := self._races.spelt(_REMARK.sub("", title)):
            return Identity(race)
        if self.official and bands:
            profile = self._recruits[self.official["id"]].misspelt(title)
            if profile and is_profile(profile):
                self._draft.warn(f"“{title}” is read as {type_name(profile)}.")
                return self._of([profile])
        return Identity(self._faction_race if self._starts_with_faction(title) else None)

    def _starts_with_faction(self, title: str) -> bool:
        """Whether type and faction agree, as a Dark Elf Corsair does among Dark Elves."""
        words = title.split()
        starts = (self._races.spelt(" ".join(words[:length])) for length in (3, 2, 1))
        return next(filter(None, starts), None) is self._faction_race

    def _recruited(self, bands: Sequence[WarbandList], title: str) -> list[Profile]:
        """The profile of a type in each warband. The warband's name may come first."""
        first, _, rest = title.partition(" ")
        found = (
            _spelt(self._recruits[band["id"]], title)
            or (
                _spelt(self._recruits[band["id"]], rest)
                if rest and Names.of([band]).spelt(first)
                else None
            )
            for band in bands
        )
        return list(filter(None, found))

    def _of(self, profiles: Sequence[Profile], title: str = "") -> Identity:
        """What some profiles agree on. Of several, the one that has the title as its own stands."""
        races = {each.get("race", "") for each in profiles}
        if len(races) != 1:
            return Identity()
        usual = _spelt(self._others, title)
        is_one = all(each is profiles[0] for each in profiles)
        profile = profiles[0] if is_one else usual if usual in profiles else None
        return Identity(self._rules.current(races.pop()), profile)

    def nearest(self, warrior: Warrior) -> list[str]:
        """Return the ids of the races to offer for a type that is not sure."""
        title = warrior.race or type_of(warrior)
        if title not in self._nearest and len(self._nearest) < MAX_GUESSES:
            own = [p for band in self._bands[:1] for p, _ in self._members(band)]
            profiles = [*own[:1], *self._recruited(self._every, title)]
            races = [
                *map(self._races.spelt, phrases(title)),
                *map(self._races.spelt, phrases(self._draft.faction)),
                *(self._rules.current(each.get("race", "")) for each in profiles),
                *(each for each in self._rules.of_type("race") if each.get("default")),
                *self._races.nearest(title),
            ]
            self._nearest[title] = first_ids(filter(None, races))
        return self._nearest.get(title, [])


def _spelt(names: Names, title: str) -> Profile | None:
    found = names.spelt(title) or names.spelt(_REMARK.sub("", title))
    return found if found and is_profile(found) else None
