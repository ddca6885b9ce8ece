"""Resolving the ids that a pack uses, and checking the links and figures in its texts."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..rulebook import BASE_PACK, Rulebook
from ..rulebook.derived import maximum_of
from ..rulebook.entries import Entry
from ..rulebook.materials import JOINED
from ..rulebook.text import FIGURE, LINK
from .nodes import Fields
from .problems import Place, Report, closest, quote, suggest
from .schema import DEFAULT_TOPIC, ENTRY_TYPES, FIGURE_FIELDS, entry_schema
from .source import Source
from .value_formats import reference

# How far below its field's name a link in a long text is looked for.
_LINES_SEARCHED = 100
# Suggestions stop after this many ids were compared, so that a huge broken pack is refused quickly.
_MOST_COMPARED = 50_000


class Written(NamedTuple):
    """An entry or a ruling, as its pack has it."""

    pack: str
    type: str
    topic: str
    fields: Fields


def _figure_names(fields: Fields) -> set[str]:
    """Return the figures that an entry gives, even those that could not be read."""
    figures = fields.get("figures", Fields(fields.place))
    beside = {*fields, *fields.refused}.intersection(FIGURE_FIELDS)
    return {
        *figures,
        *figures.refused,
        *beside,
        *fields.get("derived", ()),
        *map(maximum_of, fields.get("maxima", ())),
    }


def _as_written(entry: Entry, place: Place) -> Written:
    """Return as much of a compiled entry as another pack's references and patches look at."""
    fields, figures = Fields(place), Fields(place)
    fields |= {**entry, "id": entry["slug"], "figures": figures}
    beside = entry_schema(entry["type"])["properties"]
    for name, figure in entry["figures"].items():
        (fields if name in FIGURE_FIELDS and name in beside else figures)[name] = figure
    return Written(entry["pack"], entry["type"], entry["topic"], fields)


class Index:
    """Every id of every pack, collected before any reference is followed.

    Args:
        base: Packs that are compiled already, which the sources may refer to.
    """

    def __init__(self, sources: list[Source], report: Report, base: Rulebook | None = None) -> None:
        self.report = report
        self._compared = 0
        self.sources = {source.id: source for source in sources}
        self.entries: dict[str, Written] = {}
        self.rulings: dict[str, Written] = {}
        self._packs = [*(base.packs if base else ()), *self.sources]
        if base:
            self._take(base)
        for source in sources:
            for file in source.files:
                topic = file.get("topic", DEFAULT_TOPIC)
                for key in filter(ENTRY_TYPES.__contains__, file):
                    for fields in file[key]:
                        self._add(self.entries, Written(source.id, ENTRY_TYPES[key], topic, fields))
            for fields in source.items("rulings"):
                self._add(self.rulings, Written(source.id, "ruling", "", fields))
        self.figure_names = {key: _figure_names(each.fields) for key, each in self.entries.items()}

    def _take(self, base: Rulebook) -> None:
        places = {key: Place(pack["title"]) for key, pack in base.packs.items()}
        for key, entry in base.entries.items():
            self.entries[key] = _as_written(entry, places[entry["pack"]])
        for key, ruling in base.rulings.items():
            fields = Fields(places[ruling["pack"]])
            fields |= ruling
            self.rulings[key] = Written(ruling["pack"], "ruling", "", fields)

    def own(self, known: dict[str, Written]) -> list[tuple[str, Written]]:
        """Return those entries or rulings that are the sources', by id."""
        return [(key, each) for key, each in known.items() if each.pack in self.sources]

    def _add(self, known: dict[str, Written], written: Written) -> None:
        full_id = f"{written.pack}/{written.fields['id']}"
        first = known.setdefault(full_id, written)
        if first is not written:
            self.report.add(
                written.fields.at("id"),
                f"duplicate id {quote(full_id)}, first used at {first.fields.at('id')}.",
                "Give one of them another id.",
            )

    def pack(self, name: str, place: Place) -> str | None:
        """Return a pack's id, or report it."""
        if name in self._packs:
            return name
        otherwise = f"Load it too, or use one of: {', '.join(self._packs)}."
        advice = suggest(name, self._packs, otherwise)
        self.report.add(place, f"unknown pack {quote(name)}.", advice)
        return None

    def entry(self, name: str, pack: str, place: Place, *types: str) -> str | None:
        """Return an entry's full id, or report it. ``types`` are those that it may have."""
        full_id = self._find(self.entries, types[0] if types else "entry", name, pack, place)
        if full_id and types and self.entries[full_id].type not in types:
            message = f"{quote(full_id)} is a {self.entries[full_id].type}, not a {types[0]}."
            fitting = [key for key, entry in self.entries.items() if entry.type in types]
            self.report.add(place, message, self._advice(self.entries, fitting, name))
            return None
        return full_id

    def composed(self, name: str, pack: str) -> str | None:
        """Return a name such as ``gromril-axe`` as the two full ids that it joins, if it does."""
        if self._lookup(self.entries, name, pack):
            return None
        owner, slash, slug = name.rpartition("/")
        for material_id, material in self.entries.items():
            start = f"{material.fields['id']}-"
            if material.type != "material" or not slug.startswith(start):
                continue
            weapon_id = self._lookup(self.entries, owner + slash + slug.removeprefix(start), pack)
            if weapon_id and self.entries[weapon_id].fields.get("kind") == "melee":
                return material_id + JOINED + weapon_id
        return None

    def rulings_chosen(self, choices: Fields, pack: str) -> dict[str, str]:
        """Return chosen options by each ruling's full id."""
        chosen = {}
        for name, option in choices.items():
            place = choices.at(name)
            if full_id := self._find(self.rulings, "ruling", name, pack, place):
                options = [each["id"] for each in self.rulings[full_id].fields["options"]]
                if option in options:
                    chosen[full_id] = option
                else:
                    message = f"the ruling {quote(full_id)} has no option {quote(option)}."
                    self.report.add(place, message, suggest(option, options))
        return chosen

    def _find(
        self, known: dict[str, Written], what: str, name: str, pack: str, place: Place
    ) -> str | None:
        found = self._lookup(known, name, pack)
        if not found and not self._may_be_unread(name, pack):
            advice = self._advice(known, known, name)
            self.report.add(place, f"unknown {what} {quote(name)}.", advice)
        return found

    def _owners(self, name: str, pack: str) -> list[str]:
        """A bare slug is the pack's own, or else a required pack's, or else the base game's."""
        owner = name.rpartition("/")[0]
        required = self.sources[pack].manifest.get("requires", [])
        return [owner] if owner else [pack, *reversed(required), BASE_PACK]

    def _lookup(self, known: dict[str, Written], name: str, pack: str) -> str | None:
        slug = name.rpartition("/")[2]
        full_ids = (f"{owner}/{slug}" for owner in self._owners(name, pack))
        return next(filter(known.__contains__, full_ids), None)

    def _may_be_unread(self, name: str, pack: str) -> bool:
        """Return whether an id may be in a file that was reported as unreadable."""
        owners = filter(self.sources.__contains__, self._owners(name, pack))
        return not all(self.sources[owner].is_whole for owner in owners)

    def _advice(self, known: dict[str, Written], among: Iterable[str], name: str) -> str:
        owner, _, slug = name.rpartition("/")
        self._compared += len(known)
        by_slug: dict[str, str] = {}
        candidates = among if self._compared <= _MOST_COMPARED else ()
        for full_id in sorted(candidates, key=lambda each: known[each].pack != owner):
            by_slug.setdefault(full_id.partition("/")[2], full_id)
        if meant := closest(slug, by_slug):
            return (
                f"Did you mean {quote(by_slug[meant])} ({known[by_slug[meant]].fields.at('id')})?"
            )
        return "Write it as pack/slug, add it, or load the pack that has it."

    def text(self, text: str, pack: str, figures: set[str], place: Place) -> str:
        """Return a text whose links and figures name their entries in full."""

        def line_of(found: re.Match[str]) -> Place:
            lines = self.sources[pack].lines[place.file]
            numbers = range(place.line, min(place.line + _LINES_SEARCHED, len(lines) + 1))
            start = found[0].partition("|")[0]
            return place._replace(
                line=next((n for n in numbers if start in lines[n - 1]), place.line)
            )

        def resolve(name: str, found: re.Match[str]) -> str | None:
            full_id = self._lookup(self.entries, name, pack)
            if not full_id and not self._may_be_unread(name, pack):
                self.entry(name, pack, line_of(found))
            return full_id

        def link(found: re.Match[str]) -> str:
            full_id = resolve(reference(found[1]), found) or found[1]
            words = (found[2] or "").strip()
            return f"[[{full_id}|{words}]]" if words else f"[[{full_id}]]"

        def figure(found: re.Match[str]) -> str:
            name, other = found["name"], found["entry"]
            full_id = resolve(other, found) if other else None
            if not name or (other and not full_id):
                return found[0]
            given = self.figure_names[full_id] if full_id else figures
            if name not in given:
                otherwise = (
                    f'Add "{name}" to the entry\'s figures, or write {{{{ for a plain brace.'
                )
                message = f"unknown figure {quote('{' + name + '}')} in a text."
                self.report.add(line_of(found), message, suggest(name, sorted(given), otherwise))
            return "{" + full_id + found[0][1 + len(other) :] if full_id else found[0]

        return FIGURE.sub(figure, LINK.sub(link, text))
