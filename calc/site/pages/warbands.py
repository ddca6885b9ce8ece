"""Warbands, their warriors and their lists, as pages show them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ...book.prose import Prose
from ...book.shown_figures import figure, has_figure
from ...rulebook.entries import Entry, Figures, Listing, Profile, Recruit, WarbandList
from ...rulebook.kinds import is_list, is_profile, is_race, is_warband
from ...rulebook.materials import fixed_gear

Grant = tuple[Entry, tuple[str, ...]]
# A list that more warbands than this choose from is linked, and not repeated in each.
_MOST_SHARING = 3


class Line(NamedTuple):
    """One member of a list, ready to show."""

    entry: Entry
    price: str
    remark: str


class Warbands:
    """The relations between warbands, profiles and lists.

    Args:
        traits: Returns the special rules of an entry, each with its conditions.

    Attributes:
        of_profile: The warbands that each profile belongs to.
        of_list: The warbands that choose from each list.
        listing: The lists that each entry is on.
    """

    def __init__(self, prose: Prose, traits: Callable[[Entry], Sequence[Grant]]) -> None:
        self._prose, self._entries, self._traits = prose, prose.entries, traits
        every = prose.entries.values()
        self._profiles = {entry["id"]: entry for entry in filter(is_profile, every)}
        self.of_profile: defaultdict[str, list[Entry]] = defaultdict(list)
        self.of_list: defaultdict[str, list[Entry]] = defaultdict(list)
        self.listing: defaultdict[str, list[Entry]] = defaultdict(list)
        for warband in filter(is_warband, every):
            for recruit in warband["warriors"]:
                self.of_profile[recruit["id"]].append(warband)
            for key in self._lists(warband):
                self.of_list[key].append(warband)
        for listing in filter(is_list, every):
            for member in listing["members"]:
                self.listing[member["id"]].append(listing)

    def _lists(self, warband: WarbandList) -> list[str]:
        found: list[str] = []
        for recruit in warband["warriors"]:
            profile = self._profiles[recruit["id"]]
            found += *recruit.get("lists", ()), *profile.get("lists", ()), profile.get("spells", "")
        return list(filter(None, dict.fromkeys(found)))

    def sections(self, warband: WarbandList) -> dict[str, list[tuple[Recruit, Profile, str]]]:
        """Return the heroes and the henchmen, each with how many a warband may have."""
        sections: dict[str, list[tuple[Recruit, Profile, str]]] = {}
        for recruit in warband["warriors"]:
            profile = self._profiles[recruit["id"]]
            heading = "Heroes" if profile.get("hero") else "Henchmen"
            sections.setdefault(heading, []).append((recruit, profile, _limit(recruit)))
        return sections

    def own_lists(self, warband: WarbandList) -> list[Entry]:
        """Return the lists that a warband's page holds in full."""
        keys = self._lists(warband)
        return [self._entries[key] for key in keys if len(self.of_list[key]) <= _MOST_SHARING]

    def innate_rules(self, profile: Profile) -> list[Grant]:
        """Return a profile's own special rules and its race's, by the packs that they are in."""
        holders = [profile, self._entries[profile["race"]]] if "race" in profile else [profile]
        found = {
            entry["id"]: (entry, when)
            for holder in holders
            for entry, when in self._traits(holder)
            if entry["pack"] in (profile["pack"], holder["pack"])
        }
        return list(found.values())

    def gear(self, profile: Profile) -> list[Entry]:
        """Return what a profile comes with."""
        return list(fixed_gear(profile, self._entries.get))

    def special_rules(self, warband: WarbandList) -> list[Entry]:
        """Return every special rule of a warband's warriors, once."""
        profiles = (self._profiles[recruit["id"]] for recruit in warband["warriors"])
        found = {e["id"]: e for profile in profiles for e, _ in self.innate_rules(profile)}
        return list(found.values())

    def hirelings(self, warband: WarbandList) -> list[Profile]:
        """Return the hired swords that will work for a warband."""
        swords = (each for each in self._profiles.values() if each.get("hired_sword"))
        return [each for each in swords if warband["id"] in each.get("hired_by", [warband["id"]])]

    def maxima(self, races: list[Entry]) -> Figures | None:
        """Return the maxima of the first of some races that has any."""
        return next((race["maxima"] for race in filter(is_race, races) if "maxima" in race), None)

    def members(self, listing: Listing) -> list[Line]:
        """Return a list's members, each with its price there."""
        lines = []
        for place, member in enumerate(listing["members"], 1):
            entry, price = self._entries[member["id"]], ""
            if "price" in member:
                price = self._prose.listed_price(entry["id"], member["price"])
            elif has_figure(self._prose, entry, "price") and entry["type"] != "skill":
                price = figure(self._prose, entry, "price").value
            remarks = (
                f"roll {place}" * (entry["type"] == "spell"),
                "heroes only" * member.get("heroes_only", False),
                ", ".join(member.get("types", ())),
                self._prose.unlinked(member.get("note", ""), listing),
            )
            lines.append(Line(entry, price, Markup("; ").join(filter(None, remarks))))
        return lines


def _limit(recruit: Recruit) -> str:
    least, most = recruit.get("least", 0), recruit.get("most")
    if most is None:
        return f"At least {least}" if least else "Any number"
    return (
        f"Exactly {most}" if least == most else f"{least} to {most}" if least else f"Up to {most}"
    )
