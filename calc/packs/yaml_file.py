"""Reading YAML as plain text values with their lines.

Only the parser's events are used, so no tag can build an object, ``no`` and ``1-2`` stay text
until the schema says what they are, and a file past a limit is refused before it has grown.
"""

import re
from typing import Any, NamedTuple

import yaml

from .limits import MOST_DEPTH, MOST_FILE_BYTES, MOST_VALUES
from .nodes import Fields, Items, Quoted
from .problems import CONTROL_CODE, PackError, Place, Problem, Report, quote

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")
_ODD_INDENT = re.compile("^ *[\xa0\u2000-\u200a\u202f\u3000]", re.MULTILINE)
_TOO_DEEP = f"nested more than {MOST_DEPTH} levels deep.", "Check the indentation and the brackets."
_LINE_BREAK = re.compile("[\n\u2028\u2029]")
# As in "table #2". A comment that is meant has a space after its sign, and then a word.
_CUT_BY_HASH = re.compile(r" ++(#(?:[^\s#]| [0-9]).*)")
_CUT_SENTENCE = re.compile(r" (# [a-z].*\.) *$")
_NUMBER_ON_NEXT_LINE = re.compile(r" ++(#[0-9].*)")
QUOTE_IT = "Put the whole text in 'single quotes', or after >- on lines of its own."


class _Size(NamedTuple):
    values: int
    letters: int


def read_yaml(text: str, file: str, report: Report) -> Any:
    """Return a file's content, or None when it is empty or has been reported."""
    if found := _ODD_INDENT.search(text):
        here = Place(file, text.count("\n", 0, found.start()) + 1)
        report.add(here, "a no-break space in the indentation.", "Indent with ordinary spaces.")
        return None
    try:
        return _Reader(text, file, report).document()
    except yaml.MarkedYAMLError as error:
        report.extend([_explain(error, text.split("\n"), file)])
    except PackError as error:
        report.extend(error.problems)
    return None


class _Reader:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.events = iter(yaml.parse(text, Loader=_LOADER))
        self.lines = _LINE_BREAK.split(text)
        self.file = file
        self.report = report
        self.anchors: dict[str, tuple[Any, _Size]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.values = self.letters = 0

    def document(self) -> Any:
        documents = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                content = self.node(next(self.events), 0)
                if content is not None:
                    documents.append(content)
                if len(documents) > 1:
                    raise self.refusal(event, "a second YAML document.", "Remove the --- line.")
        for name, place in self.unused_anchors.items():
            message = f"{quote('&' + name)} is left out of this text: YAML takes it for an anchor."
            self.report.warn(place, message, QUOTE_IT)
        return documents[0] if documents else None

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def refusal(self, event: Any, message: str, advice: str) -> PackError:
        return PackError([Problem(self.place(event), message, advice)])

    def count(self, event: Any, size: _Size) -> None:
        self.values += size.values
        self.letters += size.letters
        if self.values > MOST_VALUES or self.letters > MOST_FILE_BYTES:
            has_many = self.values > MOST_VALUES
            most = f"{MOST_VALUES:,} values" if has_many else f"{MOST_FILE_BYTES:,} letters"
            raise self.refusal(
                event,
                f"more than {most}, with every alias (*name) written out.",
                "Split the file, and do not let aliases repeat other aliases.",
            )

    def node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.tag:
            raise self.refusal(event, f"the YAML tag {quote(event.tag)} is not read.", QUOTE_IT)
        before = _Size(self.values, self.letters)
        node: Any
        if isinstance(event, yaml.ScalarEvent):
            self.count(event, _Size(1, len(event.value)))
            if event.style == '"' and CONTROL_CODE.search(event.value):
                raise self.refusal(event, "a backslash that makes a control code.", QUOTE_IT)
            plain = None if event.value in _NOTHING else event.value
            node = Quoted(event.value) if event.style else plain
            if not event.style:
                self.check_whole(event)
        else:
            self.count(event, _Size(1, 0))
            self.check_depth(event, depth)
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            node = self.mapping(event, depth) if is_mapping else self.sequence(event, depth)
        if event.anchor:
            size = _Size(self.values - before.values, self.letters - before.letters)
            self.anchors[event.anchor] = node, size
        return node

    def check_whole(self, event: Any) -> None:
        """Warn where YAML has taken a part of a bare text for a comment or an anchor."""
        if event.anchor:
            self.unused_anchors[event.anchor] = self.place(event)
        number, column = event.end_mark.line, event.end_mark.column
        line, below = [*self.lines[number : number + 2], "", ""][:2]
        cut = _CUT_BY_HASH.match(line, column)
        if not cut and " " in event.value and event.value[-1].isalpha():
            cut = _CUT_SENTENCE.match(line, column)
            if column == len(line):
                number, cut = number + 1, _NUMBER_ON_NEXT_LINE.match(below)
        if cut:
            self.report.warn(
                Place(self.file, number + 1),
                f'" #" starts a comment, so {quote(cut[1].rstrip())} is cut from this text.',
                f'{QUOTE_IT} If it is a comment, start it with "##".',
            )

    def check_depth(self, event: Any, depth: int) -> None:
        if depth >= MOST_DEPTH:
            raise self.refusal(event, *_TOO_DEEP)

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            message = f"{quote('*' + event.anchor)} is an alias of nothing before it."
            raise self.refusal(event, message, f"Is it a text that starts with *? {QUOTE_IT}")
        node, size = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.count(event, size)
        self.check_depth(event, depth + _height(node) - 1)
        return node

    def sequence(self, start: Any, depth: int) -> Items:
        items = Items(self.place(start))
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.put(self.node(event, depth + 1), self.place(event).line)
        return items

    def mapping(self, start: Any, depth: int) -> Fields:
        fields = Fields(self.place(start))
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal(event, "a bracket where a field's name should be.", QUOTE_IT)
            self.values -= 1  # A field's name is not a value.
            self.node(event, depth + 1)
            key, here = event.value.strip(), self.place(event)
            value = self.node(next(self.events), depth + 1)
            if key in fields:
                self.report.add(
                    here,
                    f"duplicate key {quote(key)}, first given on line {fields.lines[key]}.",
                    'Keep one. If a new item starts here, put "- " before it.',
                )
            else:
                fields.put(key, value, here.line)
        return fields


def _height(node: Any) -> int:
    if not isinstance(node, Fields | Items):
        return 0
    return 1 + max(map(_height, node.values() if isinstance(node, Fields) else node), default=0)


def _explain(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    """Turn the parser's complaint into the likely cause."""
    problem = error.problem or ""
    unclosed = "end of stream" in problem or "':'" in problem or "flow" in (error.context or "")
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    number = min(mark.line + 1, len(lines)) if mark else 1
    line, here = lines[number - 1], Place(file, number)
    if re.match(r"[ -]*\t", line):
        return Problem(here, "a tab in the indentation.", "YAML indents with spaces only.")
    if "nesting depth" in problem:
        return Problem(here, *_TOO_DEEP)
    if line.startswith("```"):
        return Problem(here, "a Markdown code fence.", "Delete the lines of backticks.")
    for odd in range(max(number - 1, 1), number + 1):
        if ":\xa0" in lines[odd - 1]:
            advice = "Type an ordinary space there."
            return Problem(Place(file, odd), "a no-break space after a colon.", advice)
    if "mapping values" in problem and line.count(": ") > 1:
        return Problem(here, "a colon inside a text that has no quotes.", QUOTE_IT)
    if re.search(r"(:|^ *-) +(\[\[[\w/|' -]+\]\]|\{[\w./:+%-]+\}|[*&!%@`])", line):
        return Problem(here, "a text starts with a sign that means something in YAML.", QUOTE_IT)
    advice = (
        "Close each bracket and quote that opens here, and put a space after a field's colon."
        if unclosed
        else "Line it up with the lines around it, and quote any text that holds a colon."
    )
    return Problem(here, f"this is not valid YAML: {problem}.", advice)
