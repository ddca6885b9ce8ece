"""YAML as players write it, mended and read into fields. It needs PyYAML, so import it late."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

import yaml

from ...files.yaml_text import Limits, Node, read_yaml
from ...rulebook.text import fold
from .draft import RosterError
from .fields import Fields
from .limits import MAX_BYTES, MAX_DEPTH, MAX_YAML_VALUES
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


def parse_yaml(text: str) -> tuple[object, list[str]]:
    """Return what the YAML holds, and a warning for each line that seems cut."""
    try:
        lines = [line.rstrip() for line in text.replace("\t", "  ").split("\n")]
        limits = Limits(MAX_DEPTH, MAX_YAML_VALUES, MAX_BYTES)
        root = read_yaml("\n".join(_quoted(_aligned(lines))), limits).root
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise RosterError(
            f"The YAML cannot be read at line {line} ({error.problem}). "
            "Check that the line and the one before it are indented like their neighbours."
        ) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise RosterError("The YAML holds a character or an escape that is not text.") from None
    kept: set[tuple[str, str]] = set()
    tree = _value(root, kept) if root else None
    return tree, list(_cut_lines(text, kept))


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


def _value(node: Node, kept: set[tuple[str, str]]) -> object:
    """Return texts, lists and fields, and note in ``kept`` each ``#`` that is part of a text."""
    if node.kind == "text":
        kept.update(map(_mark, _HASH_IN_TEXT.finditer(node.text)))
        return node.text
    if node.kind == "list":
        return [_value(item, kept) for item in node.items]
    pairs: list[tuple[str, object]] = []
    merged: list[object] = []
    for key, item in node.pairs():
        label, value = _value(key, kept), _value(item, kept)
        if label == "<<":
            merged += value if isinstance(value, list) else [value]
        elif isinstance(label, str):
            pairs.append((label[:100], value))
    for other in merged:
        if isinstance(other, Fields):
            own = {label for label, _ in pairs}
            pairs += [pair for pair in other.pairs if pair[0] not in own]
    return Fields(pairs)
