"""Hand-written YAML to fields. The only module that needs PyYAML, so it is imported late."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import pairwise

import yaml

from ...files.limits import NESTING, PastLimit
from ...rulebook.text import fold
from .draft import RosterError
from .fields import Fields
from .limits import MAX_DEPTH, MAX_YAML_VALUES
from .values import clean

_LONGEST_QUOTE = 60
_LABELLED = re.compile(r"( *+(?:- ++)?)([\w-]++ *+): ++(\S.*)")
_WELL_FORMED = re.compile(
    r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|\[.*\]|\{.*\}|[|>][-+0-9]*|\*[\w-]+)(?: ++#.*)?"""
    r"|&[\w-]++(?: .*)?|[\[{]|\[.*,|#.*"
)
_NOT_PLAIN = re.compile(r"""^["'\[\]{}*&!|>%@`,]|^[-?](?: |$)|:(?: |$)""")
_WARRIOR = re.compile(r" *+- ++((?:hero|group) *+:.*)", re.I)
_NUMBERED_NAME = re.compile(r"[^(#]* #\d")
# As in "Sword #2, Shield", where the sign is part of a name.
_COMMENT = re.compile(r" #(?![0-9]++ *+(?:[,;(\[]|$))")
# A comment that is meant has a space after its sign, and then a word.
_MEANT_COMMENT = re.compile(r"^ *+#| #(?:#| (?![0-9]))")
_HASH_IN_TEXT = re.compile(r"(?<!\S)(\S++) ++(#(?:[^\s#]| [0-9])\w*)")


def parse_yaml(text: str, warn: Callable[[str], None] = lambda _: None) -> object:
    """Parse YAML, keeping every scalar as text. ``warn`` hears of each line that seems cut."""
    try:
        lines = [line.rstrip() for line in text.replace("\t", "  ").split("\n")]
        events = yaml.parse("\n".join(_quoted(_aligned(lines))), Loader=yaml.BaseLoader)
        builder = _Builder(events)
        documents = [found for found in builder.documents() if found]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise RosterError(
            f"The YAML cannot be read at line {line} ({error.problem}). "
            "Check that the line and the one before it are indented like their neighbours."
        ) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise RosterError("The YAML holds a character or an escape that is not text.") from None
    if len(documents) > 1:
        raise RosterError("The file holds several YAML documents. Keep one warband to a file.")
    for warning in _cut_lines(text, builder.kept):
        warn(warning)
    return documents[0] if documents else None


def _cut_lines(text: str, kept: set[tuple[str, str]]) -> Iterator[str]:
    for number, line in enumerate(text.replace("\t", " ").split("\n"), 1):
        for found in _HASH_IN_TEXT.finditer(_MEANT_COMMENT.split(line)[0]):
            if _mark(found) not in kept:
                cut = clean(line[found.start(2) :][:_LONGEST_QUOTE])
                yield (
                    f"Line {number}: “ #” starts a comment, so “{cut}” is not read. "
                    "If it belongs to the line, put the whole value in quotation marks."
                )
                break


def _mark(found: re.Match[str]) -> tuple[str, str]:
    """Return a ``#`` with the words on each side, by which it is known again in a value."""
    return fold(found[1]), found[2]


def _aligned(lines: list[str]) -> list[str]:
    """Put a warrior's first line, whose indent is often lost in pasting, above its next one."""
    for at, (line, below) in enumerate(pairwise(lines)):
        warrior, field = _WARRIOR.fullmatch(line), _LABELLED.fullmatch(below)
        if warrior and field and field[1].isspace() and len(field[1]) != warrior.start(1):
            lines[at] = "- ".rjust(len(field[1])) + warrior[1]
    return lines


def _quoted(lines: list[str]) -> list[str]:
    """Quote the values that players leave bare and YAML would refuse or cut short.

    Every line keeps its number, so that an error can still name it.
    """
    at = 0
    while at < len(lines):
        found = _LABELLED.fullmatch(lines[at])
        end = at + 1
        if found:
            lead, label, value = found.groups()
            bare = not _WELL_FORMED.fullmatch(value)
            if bare or value[0] in "|>":
                while end < len(lines) and _continues(lines[end], len(lead), bare):
                    end += 1
            if bare:
                whole = " ".join(map(_uncommented, [value, *lines[at + 1 : end]]))
                spans_lines = end > at + 1 and _WELL_FORMED.fullmatch(whole)
                if not spans_lines and (_NOT_PLAIN.search(whole) or " #" in whole):
                    quoted = f"{lead}{label}: {json.dumps(whole, ensure_ascii=False)}"
                    lines[at:end] = [quoted] + [""] * (end - at - 1)
        at = end
    return lines


def _continues(line: str, indent: int, bare: bool) -> bool:
    """Whether a line belongs to the value above. A label of its own ends a bare value."""
    if not line:
        return not bare
    if bare and (_LABELLED.fullmatch(line) or line.endswith(":") or line.lstrip()[0] in "#-"):
        return False
    return len(line) - len(line.lstrip()) > indent


def _uncommented(value: str) -> str:
    """Drop a comment, but not the number in ``Squad #2 (3 Warriors)``."""
    numbered = _NUMBERED_NAME.match(value)
    comment = _COMMENT.search(value, numbered.end() if numbered and "(" in value else 0)
    return (value[: comment.start()] if comment else value).strip()


class _Builder:
    """Builds values from parser events, counting each alias at its full size."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, tuple[object, int]] = {}
        self._size = 0
        self.kept: set[tuple[str, str]] = set()

    def documents(self) -> Iterator[object]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._value(event, 1)

    def _value(self, event: yaml.NodeEvent, depth: int) -> object:
        if depth > MAX_DEPTH and isinstance(event, yaml.CollectionStartEvent):
            raise PastLimit(NESTING, MAX_DEPTH)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise RosterError(f"The YAML alias *{event.anchor} names nothing written above it.")
            value, size = self._anchors[event.anchor]
            self._grow(size)
            return value
        before = self._size
        self._grow(1)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            self.kept.update(map(_mark, _HASH_IN_TEXT.finditer(event.value)))
        else:
            members: list[object] = []
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            while isinstance(inner := next(self._events), yaml.NodeEvent):
                is_label = is_mapping and len(members) % 2 == 0
                self._size -= is_label and isinstance(inner, yaml.ScalarEvent)
                members.append(self._value(inner, depth + 1))
            value = _mapping(members) if is_mapping else members
        self._anchors[event.anchor] = (value, self._size - before)
        return value

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > MAX_YAML_VALUES:
            raise PastLimit("YAML values, counting what its aliases repeat", MAX_YAML_VALUES)


def _mapping(members: list[object]) -> Fields:
    pairs: list[tuple[str, object]] = []
    merged: list[object] = []
    for label, value in zip(members[::2], members[1::2], strict=True):
        if label == "<<":
            merged += value if isinstance(value, list) else [value]
        elif isinstance(label, str):
            pairs.append((label[:100], value))
    for other in merged:
        if isinstance(other, Fields):
            own = {label for label, _ in pairs}
            pairs += [pair for pair in other.pairs if pair[0] not in own]
    return Fields(pairs)
