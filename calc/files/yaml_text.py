"""YAML as a tree of texts with their lines.

Only the parser's events are used, so no tag can build an object, ``no`` and ``1-2`` stay text,
and a file past a limit is refused before it has grown.
"""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import yaml

from ..errors import WyrdlightError
from .limits import NESTING, PastLimit
from .text import QUOTE_IT

_NOTHING = ("", "~", "null", "Null", "NULL")


class Node(NamedTuple):
    """One value. An alias is the value that it names, on the alias's line.

    Attributes:
        items: A list's items, or a mapping's keys and values in turn.
        style: The sign that opens a text in quotation marks or in a block.
        end: The line and column after a text, counted from 0.
    """

    kind: Literal["text", "list", "mapping"]
    line: int
    tag: str | None
    items: tuple["Node", ...] = ()
    text: str = ""
    style: str | None = None
    end: tuple[int, int] = (0, 0)

    @property
    def is_nothing(self) -> bool:
        return self.kind == "text" and not self.style and self.text in _NOTHING

    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        """Yield a mapping's keys and values."""
        return zip(self.items[::2], self.items[1::2], strict=True)


class Limits(NamedTuple):
    """How large a document may be, with every alias written out. A key is not a value."""

    depth: int
    values: int
    letters: int


class Document(NamedTuple):
    """A file's content, and the line of each anchor on a bare text that no alias names."""

    root: Node | None
    unused_anchors: dict[str, int]


class YamlRefusal(WyrdlightError):
    """YAML that parses, and is not read."""

    def __init__(self, line: int, cause: str, advice: str) -> None:
        super().__init__(f"Line {line}: {cause} {advice}")
        self.line, self.cause, self.advice = line, cause, advice


def read_yaml(text: str, limits: Limits, loader: Any = yaml.BaseLoader) -> Document:
    """Return the one document, or raise ``YamlRefusal``, ``PastLimit`` or the parser's error."""
    events = iter(yaml.parse(text, Loader=loader))
    builder, root = _Builder(events, limits), None
    for event in events:
        if isinstance(event, yaml.DocumentStartEvent):
            node = builder.node(next(events), 0)
            if root and not node.is_nothing:
                advice = "Remove the --- line, or keep each in a file of its own."
                raise YamlRefusal(_line(event), "a second YAML document.", advice)
            root = root if node.is_nothing else node
    return Document(root, builder.unused_anchors)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, events: Iterator[Any], limits: Limits) -> None:
        self._events = events
        self._limits = limits
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = self._letters = 0
        self.unused_anchors: dict[str, int] = {}

    def node(self, event: Any, depth: int) -> Node:
        line, values, letters = _line(event), self._values, self._letters
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line, depth)
        if hasattr(event, "value"):
            self._grow(line, depth, 1, len(event.value))
            end = event.end_mark.line, event.end_mark.column
            node = Node("text", line, event.tag, (), event.value, event.style, end)
            if event.anchor and not event.style:
                self.unused_anchors[event.anchor] = line
        else:
            self._grow(line, depth + 1, 1, 0)
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            items: list[Node] = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                is_key = is_mapping and len(items) % 2 == 0
                self._values -= is_key and isinstance(inner, yaml.ScalarEvent)
                items.append(self.node(inner, depth + 1))
            node = Node("mapping" if is_mapping else "list", line, event.tag, tuple(items))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._letters - letters
        return node

    def _alias(self, name: str, line: int, depth: int) -> Node:
        if name not in self._anchors:
            cause = f'"*{name[:80]}" is an alias of nothing before it.'
            raise YamlRefusal(line, cause, f"Is it a text that starts with *? {QUOTE_IT}")
        node, values, letters = self._anchors[name]
        self.unused_anchors.pop(name, None)
        self._grow(line, depth + _height(node), values, letters)
        return node._replace(line=line)

    def _grow(self, line: int, depth: int, values: int, letters: int) -> None:
        self._values += values
        self._letters += letters
        if depth > self._limits.depth:
            raise PastLimit(NESTING, self._limits.depth, line)
        if self._values > self._limits.values:
            raise PastLimit("values, with every alias written out", self._limits.values, line)
        if self._letters > self._limits.letters:
            raise PastLimit("letters, with every alias written out", self._limits.letters, line)


def _height(node: Node) -> int:
    return 0 if node.kind == "text" else 1 + max(map(_height, node.items), default=0)
