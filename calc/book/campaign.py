"""What a pack says of the time after a battle, as texts and grids that a page can show."""

from collections.abc import Iterator, Mapping
from copy import copy
from itertools import groupby, pairwise

from ..rulebook.campaign import FACTS, MODIFIED, ROLLED
from ..rulebook.clauses import Atom, read_clause, read_operand
from ..rulebook.entries import Award, Conditional, Entry, Figure, Grid, Lookup, Result, Row
from ..rulebook.kinds import is_location, is_scenario, is_step
from ..rulebook.materials import JOINED
from ..rulebook.text import label, show_figure

_NAMES = {
    "M": "Movement",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wounds",
    "I": "Initiative",
    "A": "Attacks",
    "Ld": "Leadership",
}
_WHO = {"leader": "for the leader", "hero": "for a hero of your choice", "heroes": "among heroes"}
_HOLDERS = {
    "has": "the warrior has",
    "used": "the warrior used",
    "anyone": "the warband has",
    "warband": "the warband is",
    "scenario": "the battle was",
    "mark": "the warrior was marked",
}
_READINGS = {
    "pass": "if it passes",
    "fail": "if it fails",
    "double": "on a double",
    "not-double": "with no double",
}
_LOST = {"everything": "all gear", "arms": "all weapons and armour"}
_PER = {"enemy": " for each", "claim": "", "": ""}


def spelt_out(entry: Entry, entries: Mapping[str, Entry]) -> Entry:
    """Return an entry whose results, awards and lookup are also written as a reader needs them."""
    rows = entry.get("rows", [])
    if not entry.keys() & {"results", "awards", "lookup", "face"} and not any(
        "results" in row for row in rows
    ):
        return entry
    spelt = copy(entry)
    if "lookup" in entry:
        spelt.setdefault("grid", _grid(entry["lookup"]))
    if rows:
        spelt["rows"] = [_row(row, entry, entries) for row in rows]
    words = _Words(entry, entries)
    lines = list(words.lines(entry.get("results", [])))
    if is_scenario(spelt):
        lines[:0] = map(words.award, spelt.get("awards", ()))
        after = ["### After the battle", _listed(lines)] if lines else []
        spelt["victory"] = _joined(spelt.get("victory", ""), *after)
    elif not (is_step(entry) and entry.get("plays", "results") != "results"):
        found = f"Found with the dice {dice_of(entry)}." if is_location(entry) else ""
        spelt["text"] = _joined(found, entry.get("text") or _listed(lines))
    return spelt


def dice_of(entry: Entry) -> str:
    """Return the dice that find a location, as ``3 3 3``, or nothing for another entry."""
    return " ".join([str(entry["face"])] * entry["alike"]) if is_location(entry) else ""


def _joined(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def _listed(lines: list[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _row(row: Row, entry: Entry, entries: Mapping[str, Entry]) -> Row:
    if "text" in row or "results" not in row:
        return row
    owner: Entry = {**entry, "figures": entry["figures"] | row.get("figures", {})}
    return {**row, "text": " ".join(_Words(owner, entries).lines(row["results"]))}


def _spans(least: list[int]) -> list[str]:
    """Return the amounts that each of some rising bounds stands for."""
    ends = pairwise(least)
    spans = [str(low) if above - low == 1 else f"{low}–{above - 1}" for low, above in ends]
    return [*spans, f"{least[-1]}+"]


def _grid(lookup: Lookup) -> Grid:
    columns = [lookup["by"], lookup["gives"]]
    if "columns" in lookup:
        columns = [lookup["by"], *_spans(lookup["columns"])]
    spans = _spans([row[0] for row in lookup["rows"]])
    rows = [[span, *map(str, row[1:])] for span, row in zip(spans, lookup["rows"], strict=True)]
    return {"columns": columns, "rows": rows}


def _either(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}" if names[1:] else names[0]


def _sentence(*parts: str) -> str:
    text = ", ".join(filter(None, parts))
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:].removesuffix(".")


class _Words:
    """Writes one entry's results as rule text, with its figures and links still to be filled in."""

    def __init__(self, entry: Entry, entries: Mapping[str, Entry]) -> None:
        self._entry, self._entries = entry, entries

    def lines(self, results: list[Result]) -> Iterator[str]:
        """Yield a line for each result, or one for several in a row that have the same terms."""
        options = {k: words for each in results for k, words in each.get("choose", {}).items()}
        for terms, alike in groupby(results, lambda each: self._terms(each, options)):
            deeds = list(map(self._result, alike))
            if terms and deeds[1:]:
                yield f"{_sentence(terms)[:-1]}: {' '.join(map(_sentence, deeds))}"
            else:
                yield from (_sentence(terms, deed) for deed in deeds)

    def _terms(self, result: Result, options: Mapping[str, str]) -> str:
        readings = (
            f"for “{options[each]}”"
            if each in options
            else _READINGS.get(each, f"on {label(each.replace('-', '–'))}")
            for each in result.get("on", ())
        )
        return ", ".join(filter(None, (*self._conditions(result), " or ".join(readings))))

    def _result(self, result: Result) -> str:
        needs = f"on a D6 roll of {self._amount(result['needs'])}+," if "needs" in result else ""
        if "up_to" in result:
            needs = f"on a D6 roll of {self._amount(result['up_to'])} or less,"
        return " ".join(filter(None, (needs, self._deed(result), _WHO.get(result.get("who", "")))))

    def award(self, award: Award) -> str:
        gained = f"{self._amount(award['experience'], '+')} experience{_PER[award.get('per', '')]}"
        if "wyrdstone" in award:
            gained += f", and {self._amount(award['wyrdstone'])} wyrdstone for the warband"
        return f"**{award['name']}.** {_sentence(*self._conditions(award), gained)}"

    def _amount(self, written: Figure, style: str = "") -> str:
        if written == ROLLED:
            return "that number"
        if figure := read_operand(written, self._entry, self._entries).figure:
            owner = "" if figure[0] is self._entry else figure[0]["id"] + "."
            return f"{{{owner}{figure[1]}{':' * bool(style)}{style}}}"
        return show_figure(written, style or None)

    def _link(self, name: str) -> str:
        if JOINED in name:
            return " ".join(map(self._link, name.split(JOINED)))
        for each in (name, f"{self._entry['pack']}/{name}"):
            if each in self._entries:
                return f"[[{each}]]"
        slug = name.rpartition("/")[2]
        found = (each["id"] for each in self._entries.values() if each["slug"] == slug)
        return f"[[{key}]]" if (key := next(found, "")) else label(slug)

    def _deed(self, result: Result) -> str:
        if said := self._gain(result) or self._decision(result):
            return said
        if "change" in result:
            return f"{self._amount(result['add'], '+')} {_NAMES[result['change']]} for good"
        if "raise" in result:
            return f"+1 {_either([_NAMES[each] for each in result['raise']])}"
        if "modify" in result:
            more = self._amount(result.get("add", 1), "+")
            return f"{more} this time: {_lowered(MODIFIED.get(result['modify'], result['modify']))}"
        if "lose" in result:
            return f"lose {_LOST.get(result['lose']) or self._link(result['lose'])}"
        if "leaves" in result:
            return f"the warrior is {result['leaves']}"
        if "learn" in result:
            return (
                "learn a spell"
                if result["learn"] == "spell"
                else "learn a skill, or a spell if a caster"
            )
        if "out_of_action" in result:
            return f"the warrior counts as {'' if result['out_of_action'] else 'not '}out of action"
        if "stays_home" in result:
            return "the warrior neither explores nor searches"
        if "promote" in result:
            return "one of the group becomes a hero"
        return (
            "roll again" if "again" in result else _lowered(result.get("note") or result["by_hand"])
        )

    def _gain(self, result: Result) -> str:
        times = f" × {self._amount(result['times'])}" if "times" in result else ""
        count = f"{self._amount(result['count'])} × " if "count" in result else ""
        if ROLLED in (result.get("gold"), result.get("wyrdstone")):
            times += " in"
        if "gold" in result:
            return f"gain {self._amount(result['gold'])}{times} gc"
        if "wyrdstone" in result:
            return f"gain {self._amount(result['wyrdstone'])}{times} wyrdstone"
        if "experience" in result:
            return f"gain {self._amount(result['experience'])}{times} experience"
        if "misses" in result:
            return f"the warrior misses {self._amount(result['misses'])}{times} of the next battles"
        if "gain" in result:
            return f"gain {count}{self._link(result['gain'])}"
        if "recruit" in result:
            return f"recruit {count}{self._link(result['recruit'])} for nothing"
        if "joins" in result:
            race = self._link(result["joins"])
            return f"one more may join a group of {race} henchmen, for the price of the gear"
        if "free_sword" in result:
            return "a hired sword may join for no fee, and is owed upkeep as usual"
        more = f" at {self._amount(result['add'], '+')}" if "add" in result else ""
        return f"roll {count}on {self._link(result['roll'])}{more}" if "roll" in result else ""

    def _decision(self, result: Result) -> str:
        if "throw" in result:
            return f"roll {result['throw']}"
        if "test" in result:
            return f"test on {_NAMES[result['test']]}"
        if "choose" in result:
            return f"choose {_either([f'“{each}”' for each in result['choose'].values()])}"
        return _lowered(result.get("ask", ""))

    def _conditions(self, conditional: Conditional) -> Iterator[str]:
        if when := conditional.get("when"):
            yield "if " + " and ".join(map(self._clause, when))
        if unless := conditional.get("unless"):
            yield "unless " + " or ".join(map(self._clause, unless))

    def _clause(self, clause: str) -> str:
        named: dict[str, list[str]] = {}
        for atom in read_clause(clause):
            opening, name = self._atom(atom)
            named.setdefault("it is not so that " * atom.negated + opening, []).append(name)
        return " or ".join(f"{opening} {_either(each)}".strip() for opening, each in named.items())

    def _atom(self, atom: Atom) -> tuple[str, str]:
        if atom.kind == "holder":
            name = label(atom.other) if atom.name == "mark" else self._link(atom.other)
            return _HOLDERS.get(atom.name, atom.name), name
        if atom.kind == "ruling":
            return f"the ruling on {label(atom.name.rpartition('/')[2])} is", label(atom.other)
        return "", _lowered(FACTS.get(atom.name, atom.name))
