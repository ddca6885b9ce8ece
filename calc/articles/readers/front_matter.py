"""The block of YAML that opens a site generator's page, and may hold a warband's figures."""

import re
from collections.abc import Iterator

import yaml

from ...errors import WyrdlightError
from ...files.limits import PastLimit
from ...files.yaml_text import Limits, Node, read_yaml
from .. import limits
from ..patterns import CHARACTERISTICS
from ..records import Line
from .text import number_lines

_BLOCK = re.compile(r"--- *\n([\w-]+:.*\n(?:.*\n)*?)--- *(?=\n|$)")
_CREDIT = {"title": "{}", "author": "By {}", "version": "Version {}"}
_STATS = [name.lower() for name in CHARACTERISTICS]
_LIMITS = Limits(limits.MAX_MARKDOWN_DEPTH, limits.MAX_LINES, limits.MAX_CHARACTERS)


def split_front_matter(text: str) -> tuple[list[Line], str]:
    """Return the block's lines as an article would have them, and the text with it blanked."""
    block = _BLOCK.match(text)
    if not block:
        return [], text
    last = block[0].count("\n") + 1
    written = number_lines("\n" + block[1])
    try:
        root = read_yaml("\n" + block[1], _LIMITS).root
    except (yaml.YAMLError, WyrdlightError, PastLimit):
        root = None
    credit, things = [], []
    used: set[int] = set()
    pairs = list(root.pairs()) if root and root.kind == "mapping" else _plain_pairs(written)
    ends = [key.line for key, _ in pairs[1:]] + [last]
    for (key, value), end in zip(pairs, ends, strict=False):
        label = key.text.lower()
        if label in _CREDIT and value.text:
            words = _CREDIT[label].format(value.text)
            credit.append(Line(key.line, words, heading=int(label == "title"), gap=True))
        elif _holds_a_thing(value):
            things += [Line(key.line, key.text, heading=2, gap=True), *_lines(value, "")]
        else:
            continue
        used.update(range(key.line, end))
    lines = [*sorted(credit, key=lambda line: not line.heading), *things]
    if things:
        # What follows the block is no part of its last warrior.
        title = next((line.text for line in credit if line.heading), "Introduction")
        lines.append(Line(last, title, heading=2, gap=True))
    lines += [line._replace(is_aside=True) for line in written if line.number not in used]
    return lines, "\n" * (last - 1) + text[block.end() :]


def _plain_pairs(lines: list[Line]) -> list[tuple[Node, Node]]:
    """Read a block that is not sound YAML, as when a title has a colon, one line at a time."""
    return [
        (Node("text", line.number, None, text=key), Node("text", line.number, None, text=value))
        for line in lines
        for key, _, rest in [line.text.partition(":")]
        for value in [rest.strip(" \"'")]
    ]


def _holds_a_thing(node: Node) -> bool:
    """Tell a warrior or an item from a page's settings: it has a price or a characteristic."""
    keys = {key.text.lower() for key in node.items[::2]} if node.kind == "mapping" else set()
    return bool(keys & {"price", "cost", "ws", "strength"}) or any(map(_holds_a_thing, node.items))


def _lines(node: Node, label: str) -> Iterator[Line]:
    if node.kind == "text" or (node.kind == "list" and not any(each.items for each in node.items)):
        words = " ".join((node.text or ", ".join(each.text for each in node.items)).split())
        if label.lower() in ("price", "cost") and words.isdigit():
            words += " gc"
        yield Line(node.line, f"{label[:1].upper()}{label[1:]}: {words}".lstrip(": "), gap=True)
    elif node.kind == "list":
        if label:
            yield Line(node.line, f"{label}:", gap=True)
        for item in node.items:
            yield from _lines(item, "")
    else:
        yield from _mapping_lines(node, label)


def _mapping_lines(node: Node, label: str) -> Iterator[Line]:
    texts = {key.text.lower(): value.text for key, value in node.pairs() if value.text}
    stats = [name for name in _STATS if name in texts] if "ws" in texts else []
    if label and not re.fullmatch("(?i)stats|profile|characteristics", label):
        yield Line(node.line, label, heading=3, gap=True)
    if "name" in texts:
        yield Line(node.line, texts["name"], heading=3, gap=True)
    if stats:
        for cells in (stats, [texts[name] for name in stats]):
            yield Line(node.line, " ".join(cells), tuple(cells), gap=cells is stats)
    for key, value in node.pairs():
        name = key.text.lower()
        if name not in ("name", *stats) or value.text != texts.get(name):
            yield from _lines(value, key.text)
