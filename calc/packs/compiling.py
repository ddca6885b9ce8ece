"""Merging packs into one rulebook, with every reference followed and every effect checked."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple, cast

from ..dice import is_dice
from ..rulebook import Rulebook
from ..rulebook.entries import Chapter, Example, Option, Pack, Patch, RulebookData, Ruling
from . import value_formats
from .campaign_checks import campaign_problems
from .effect_checks import effect_problems, needs_a_number
from .entries import compile_entry
from .entry_checks import entry_problems
from .nodes import Fields, Items, locate
from .problems import Place, Report, quote, suggest
from .references import Index, Written
from .schema import FIGURE_FIELDS, FORMAT, RULEBOOK_FORMAT, entry_schema
from .source import Source


class Compiled(NamedTuple):
    """A rulebook, and where its parts were written.

    Attributes:
        examples: Each of the rulebook's examples with its fields as written.
        data: What was compiled, without the rulebook that it was compiled on.
    """

    rulebook: Rulebook
    ids: Index
    examples: list[tuple[Example, Fields]]
    data: RulebookData


def compile_sources(
    sources: list[Source], report: Report, base: Rulebook | None = None
) -> Compiled:
    """Compile what is well formed, on top of any rulebook, and add every problem to the report."""
    index = Index(sources, report, base)
    examples = [pair for source in sources for pair in _examples(source, index)]
    patches = [patch for source in sources for patch in _patches(source, index)]
    rulings = {key: _ruling(key, written, index) for key, written in index.own(index.rulings)}
    data: RulebookData = {
        "format": RULEBOOK_FORMAT,
        "packs": {source.id: _pack(source, index) for source in sources},
        "entries": {key: compile_entry(key, e, index) for key, e in index.own(index.entries)},
        "rulings": rulings,
        "examples": [example for example, _ in examples],
        "patches": patches,
    }
    data = json.loads(json.dumps(data))
    rulebook = base.with_packs([data]) if base else Rulebook(data)
    faults = chain(
        effect_problems(rulebook, data["entries"]),
        entry_problems(rulebook),
        campaign_problems(rulebook),
    )
    for full_id, (path, message, advice) in faults:
        report.add(index.entries[full_id].fields.at(*path), message, advice)
    return Compiled(rulebook, index, examples, data)


def _pack_ids(names: Items, index: Index) -> list[str]:
    return [name for n, name in enumerate(names) if index.pack(name, locate(names, n))]


def _pack(source: Source, index: Index) -> Pack:
    manifest = source.manifest
    pack = {"format": FORMAT, "id": source.id, "title": source.id, "summary": "", "credit": {}}
    pack |= manifest
    if "requires" in manifest:
        pack["requires"] = _pack_ids(manifest["requires"], index)
    if "chapters" in manifest:
        pack["chapters"] = list(_chapters(manifest["chapters"], source.id, index))
    if "defaults" in manifest:
        defaults = pack["defaults"] = dict(manifest["defaults"])
        if "rules" in defaults:
            defaults["rules"] = _pack_ids(defaults["rules"], index)
        if "rulings" in defaults:
            defaults["rulings"] = index.rulings_chosen(defaults["rulings"], source.id)
    return cast(Pack, pack)


def _chapters(written: Items, pack: str, index: Index) -> Iterator[Chapter]:
    placed: set[str] = set()
    for chapter in written:
        entries = []
        for number, name in enumerate(chapter["entries"]):
            place = chapter.at("entries", number)
            if not (full_id := index.entry(name, pack, place)):
                continue
            if full_id in placed:
                index.report.add(place, f"{quote(name)} is already in a chapter.", "Keep one.")
            elif not full_id.startswith(f"{pack}/"):
                advice = "A chapter holds the pack's own entries. Link to this one from a text."
                index.report.add(place, f"{quote(full_id)} is another pack's.", advice)
            else:
                entries.append(full_id)
                placed.add(full_id)
        yield {"title": chapter["title"], "entries": entries}


def _ruling(full_id: str, written: Written, index: Index) -> Ruling:
    fields, pack = written.fields, written.pack
    rule = index.entry(fields["rule"], pack, fields.at("rule"))

    def text(owner: Fields, key: str) -> str:
        if rule is None:
            return ""
        return index.text(owner[key], pack, index.figure_names[rule], owner.at(key))

    options: dict[str, Option] = {}
    for option in fields["options"]:
        if option["id"] in options:
            message = f"duplicate option {quote(option['id'])}."
            index.report.add(option.at("id"), message, "Give one of them another id.")
        options[option["id"]] = {"id": option["id"], "text": text(option, "text")}
    return {
        "id": full_id,
        "pack": pack,
        "rule": rule or "",
        "question": text(fields, "question"),
        "options": list(options.values()),
        "reason": text(fields, "reason"),
    }


def _examples(source: Source, index: Index) -> Iterator[tuple[Example, Fields]]:
    for fields in source.items("examples"):
        rule = index.entry(fields["rule"], source.id, fields.at("rule"))
        example = {**fields, "pack": source.id, "rule": rule}
        if "rules" in fields:
            example["rules"] = _pack_ids(fields["rules"], index)
        if "rulings" in fields:
            example["rulings"] = index.rulings_chosen(fields["rulings"], source.id)
        if rule:
            figures = index.figure_names[rule]
            example["why"] = index.text(fields["why"], source.id, figures, fields.at("why"))
            yield cast(Example, example), fields


def _patches(source: Source, index: Index) -> Iterator[Patch]:
    patched: dict[tuple[str, str], Place] = {}
    for fields in source.items("patches"):
        full_id = index.entry(fields["entry"], source.id, fields.at("entry"))
        if full_id is None:
            continue
        names, figures = index.figure_names[full_id], {}
        for name, text in fields["figures"].items():
            place = fields.at("figures", name)
            if (full_id, name) in patched:
                message = f"{quote(name)} is already patched at {patched[full_id, name]}."
                index.report.add(place, message, "Keep one.")
            patched[full_id, name] = place
            try:
                figures[name] = _patched_figure(index.entries[full_id], names, name, text)
            except value_formats.Unreadable as error:
                message = f"cannot set {quote(name)} of {quote(full_id)} to {quote(text)}."
                index.report.add(place, message, str(error))
        patch = {**fields, "pack": source.id, "entry": full_id, "figures": figures}
        if "why" in fields:
            given = names.union(figures)
            patch["why"] = index.text(fields["why"], source.id, given, fields.at("why"))
        yield cast(Patch, patch)


def _patched_figure(target: Written, names: set[str], name: str, text: str) -> object:
    """Read a patch's value as the figure that it stands in for would be read."""
    if name in target.fields.get("profile", ()):
        return value_formats.whole(text)
    properties = entry_schema(target.type)["properties"]
    beside = [field for field in FIGURE_FIELDS if field in properties]
    if name in beside and name not in target.fields.get("figures", ()):
        return value_formats.FORMATS[properties[name]["format"]](text)
    names = names.union(target.fields.get("known", ()), beside)
    if name not in names:
        raise value_formats.Unreadable(f"It has no such figure. {suggest(name, sorted(names))}")
    old, new = target.fields.get("figures", {}).get(name), value_formats.figure(text)
    if is_dice(old):
        return new if isinstance(new, int) else value_formats.dice(text)
    if not isinstance(old, str) and isinstance(new, str) and not is_dice(new):
        raise value_formats.Unreadable("Write a number, such as 3, -1 or 0.25.")
    if is_dice(new) and needs_a_number(target.fields.get("effects", ()), name):
        raise value_formats.Unreadable("An effect needs it to be a number, not dice.")
    return new
