"""A pack that a device keeps: its source as plain data, checked against the site's rulebook."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypedDict

from ..book.changes import changes
from ..book.figures import TYPED, shown, typed_names
from ..rulebook import Rulebook
from ..rulebook.entries import Entry, Plain, RulebookData
from ..rulebook.text import plain
from .compiling import Compiled, compile_sources
from .limits import MOST_DEPTH, MOST_DEVICE_LETTERS
from .nodes import Fields, Items, Quoted, Steps, Written
from .problems import CONTROL_CODE, PackError, Place, Problem, Report, quote
from .proving import prove, warnings_on
from .schema import ONE_FILE
from .source import Source, is_usable, parts_of, shaped

PackSource = dict[str, Plain]

_FILE = "this pack"
# The command line's number would keep a phone busy for longer than the worker allows.
_TRIES_EACH = 60
# These set up a built site. On a device, the reader's own set-up decides.
_FOR_A_SITE = ("defaults", "default_for", "site", "optional")


class Mistake(NamedTuple):
    """A problem or a warning, with the way to its field in the source."""

    path: Steps
    message: str
    advice: str


class CheckedSource(NamedTuple):
    """What the checks made of a source.

    Attributes:
        compiled: Nothing, if there are problems.
        clean: The source with each value as it was understood.
    """

    compiled: Compiled | None
    clean: PackSource
    problems: list[Mistake]
    warnings: list[Mistake]


class Request(TypedDict):
    sources: list[PackSource]


def handle(rulebook: Rulebook, request: Request) -> list[dict[str, object]]:
    """Return the digest of each source."""
    return [digest(check_source(rulebook, source)) for source in request["sources"]]


def check_source(
    rulebook: Rulebook, source: PackSource, warn_of: Callable[[Entry], bool] = lambda entry: False
) -> CheckedSource:
    """Put a source through the checks of ``wyrdlight check``.

    Args:
        warn_of: Which entries to look for warnings in, which takes many calculations.
    """
    report, paths = Report(), list[Steps]([()])
    compiled, whole = None, Fields(Place(_FILE))
    with suppress(PackError):  # There were too many problems to go on.
        node = _written(source, (), paths, report)
        # The set-up that is added when a pack is shared is not kept with it.
        stored = {key: value for key, value in source.items() if key != "defaults"}
        if len(json.dumps(stored, ensure_ascii=False)) > MOST_DEVICE_LETTERS:
            message = f"longer than {MOST_DEVICE_LETTERS:,} letters, the most that a device keeps."
            report.add(whole.place, message, "Split it in two, or build it into a site.")
        if not report.problems:
            whole = shaped(node, ONE_FILE, whole.place, report)
            compiled = _compile(rulebook, whole, report)
    if report.problems:
        compiled = None
    elif compiled:
        report.warnings += warnings_on(
            compiled, filter(warn_of, own_entries(compiled)), _TRIES_EACH
        )

    def located(found: list[Problem]) -> list[Mistake]:
        return [Mistake(paths[p.place.line], p.message, p.advice) for p in sorted(set(found))]

    clean = json.loads(json.dumps(whole))
    return CheckedSource(compiled, clean, located(report.problems), located(report.warnings))


def _written(value: Plain, path: Steps, paths: list[Steps], report: Report) -> Written:
    """Return a value as a file's reader would. A line's number is its place in ``paths``."""
    place = Place(_FILE, len(paths))
    paths.append(path)
    if len(path) > MOST_DEPTH:
        report.add(place, f"nested more than {MOST_DEPTH} levels deep.", "Make it flatter.")
        return None
    if isinstance(value, dict):
        fields = Fields(place)
        for key, item in value.items():
            line = len(paths)
            fields.put(key, _written(item, (*path, key), paths, report), line)
        return fields
    if isinstance(value, list):
        items = Items(place)
        for number, item in enumerate(value):
            line = len(paths)
            items.put(_written(item, (*path, number), paths, report), line)
        return items
    if isinstance(value, str):
        if CONTROL_CODE.search(value):
            report.add(place, "a control code in the text.", "Delete it, or type the text again.")
        return Quoted(value)
    return None if value is None else json.dumps(value)


def _compile(rulebook: Rulebook, whole: Fields, report: Report) -> Compiled | None:
    manifest, rules = parts_of(whole)
    source = Source(manifest.get("id", ""), "", manifest, [rules], {_FILE: []}, True)
    if source.id in rulebook.packs:
        message = f"this site has its own {quote(rulebook.packs[source.id]['title'])}."
        report.add(manifest.at("id"), message, "Use that one, or make a copy of this one.")
    elif source.id and is_usable(source, report):
        for key in _FOR_A_SITE:
            manifest.pop(key, None)
        compiled = compile_sources([source], report, rulebook)
        prove(compiled, [source.id], report)
        return compiled
    return None


def own_entries(compiled: Compiled) -> list[Entry]:
    """Return the entries of the one pack that was compiled."""
    return [compiled.rulebook.upgraded[key] for key in compiled.data["entries"]]


def digest(checked: CheckedSource) -> dict[str, object]:
    """Return what the scripts need of a pack. ``own-packs.d.ts`` describes it."""
    problems = [f"{each.message} {each.advice}" for each in checked.problems]
    empty: dict[str, object] = {"summary": "", "requires": [], "entries": [], "rulings": {}}
    empty |= {"problems": problems, "changes": {}, "compiled": ""}
    if checked.compiled is None:
        return empty
    data = checked.compiled.data
    (pack,) = data["packs"].values()
    entries = checked.compiled.rulebook.choose([pack["id"]]).patched
    for_the_worker: RulebookData = {**data, "examples": []}
    return empty | {
        "summary": pack["summary"],
        "requires": pack.get("requires", []),
        "entries": [_as_text(entries[key], entries) for key in data["entries"]],
        "rulings": {
            key: {
                "question": plain(ruling["question"], entries[ruling["rule"]], entries),
                "options": {
                    option["id"]: plain(option["text"], entries[ruling["rule"]], entries)
                    for option in ruling["options"]
                },
            }
            for key, ruling in data["rulings"].items()
        },
        "changes": changes(checked.compiled.rulebook, [pack["id"]]),
        "compiled": json.dumps(for_the_worker, separators=(",", ":")),
    }


def _as_text(entry: Entry, entries: dict[str, Entry]) -> dict[str, object]:
    return {
        "id": entry["id"],
        "type": entry["type"],
        "topic": entry["topic"],
        "name": entry["name"],
        "summary": plain(entry["summary"], entry, entries),
        "text": plain(entry.get("text", ""), entry, entries),
        "aliases": entry.get("aliases", []),
        "kind": entry.get("kind", ""),
        "figures": {
            name: shown(entry["figures"][name], TYPED[name].sign, TYPED[name].unit)
            for name in typed_names(entry)
            if name in entry["figures"]
        },
    }
