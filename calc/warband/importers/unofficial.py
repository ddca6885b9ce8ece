"""The races in a warband that has no profiles here, from a list that has the faction's name."""

from ...rulebook import Rules
from ...rulebook.entries import Entry
from ...rulebook.kinds import is_list
from .spelling import Names, names_of, spellings


class Unofficial:
    """The types of one faction. It has none unless a list of races goes by its name."""

    def __init__(self, rules: Rules, faction: str) -> None:
        # A warband that is named for its race is listed as "Dark Elf warband".
        titles = {*spellings(faction), *(f"{each}warband" for each in spellings(faction))}
        named: list[tuple[str, Entry]] = []
        for listing in filter(is_list, rules.of_type("list")):
            if titles.isdisjoint(s for name in names_of(listing) for s in spellings(name)):
                continue
            for member in listing["members"]:
                race = rules.current(member["id"])
                if race and race["type"] == "race":
                    named += [(name, race) for name in (*member.get("types", ()), *names_of(race))]
        self._types = Names(named)
        self._own_words = {spelling for word in faction.split() for spelling in spellings(word)}

    def race(self, title: str) -> Entry | None:
        """Return a type's race. That race's name, or words of the faction's, may come first."""
        words = title.split()
        for at in range(len(words)):
            first, race = words[:at], self._types.spelt(" ".join(words[at:]))
            is_factions = all(self._own_words.intersection(spellings(word)) for word in first)
            if race and (is_factions or self._types.spelt(" ".join(first)) is race):
                return race
        return None
