"""A pack's YAML as fields of text, and its mistakes in words that an author can act on."""

import re

import yaml

from ..files.limits import NESTING, PastLimit
from ..files.text import QUOTE_IT
from ..files.yaml_text import Limits, Node, YamlRefusal, read_yaml
from .limits import MOST_DEPTH, MOST_FILE_BYTES, MOST_VALUES
from .nodes import Fields, Items, Quoted, Written
from .problems import CONTROL_CODE, Place, Problem, Report, quote

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ODD_INDENT = re.compile("^ *[\xa0\u2000-\u200a\u202f\u3000]", re.MULTILINE)
_TOO_DEEP = f"nested more than {MOST_DEPTH} levels deep.", "Check the indentation and the brackets."
_LINE_BREAK = re.compile("[\n\u2028\u2029]")
# As in "table #2". A comment that is meant has a space after its sign, and then a word.
_CUT_BY_HASH = re.compile(r" ++(#(?:[^\s#]| [0-9]).*)")
_CUT_SENTENCE = re.compile(r" (# [a-z].*\.) *$")
_NUMBER_ON_NEXT_LINE = re.compile(r" ++(#[0-9].*)")


def read_fields(text: str, file: str, report: Report) -> Written:
    """Return a file's content, or None when it is empty or has been reported."""
    if found := _ODD_INDENT.search(text):
        here = Place(file, text.count("\n", 0, found.start()) + 1)
        report.add(here, "a no-break space in the indentation.", "Indent with ordinary spaces.")
        return None
    try:
        document = read_yaml(text, Limits(MOST_DEPTH, MOST_VALUES, MOST_FILE_BYTES), _LOADER)
        for name, line in document.unused_anchors.items():
            message = f"{quote('&' + name)} is left out of this text: YAML takes it for an anchor."
            report.warn(Place(file, line), message, QUOTE_IT)
        return _Reader(text, file, report).value(document.root) if document.root else None
    except yaml.MarkedYAMLError as error:
        report.extend([_explain(error, text.split("\n"), file)])
    except YamlRefusal as error:
        report.add(Place(file, error.line), error.cause, error.advice)
    except PastLimit as error:
        too_large = f"{error}.", "Split the file, and do not let aliases repeat other aliases."
        report.add(Place(file, error.line), *(_TOO_DEEP if error.unit == NESTING else too_large))
    return None


class _Reader:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.lines = _LINE_BREAK.split(text)
        self.file = file
        self.report = report

    def value(self, node: Node) -> Written:
        if node.tag:
            raise YamlRefusal(node.line, f"the YAML tag {quote(node.tag)} is not read.", QUOTE_IT)
        if node.kind == "mapping":
            return self.mapping(node)
        if node.kind == "list":
            items = Items(Place(self.file, node.line))
            for item in node.items:
                items.put(self.value(item), item.line)
            return items
        if node.style == '"' and CONTROL_CODE.search(node.text):
            raise YamlRefusal(node.line, "a backslash that makes a control code.", QUOTE_IT)
        if node.style:
            return Quoted(node.text)
        self.warn_if_cut(node)
        return None if node.is_nothing else node.text

    def warn_if_cut(self, node: Node) -> None:
        """Warn where YAML has taken a part of a bare text for a comment."""
        number, column = node.end
        line, below = [*self.lines[number : number + 2], "", ""][:2]
        cut = _CUT_BY_HASH.match(line, column)
        if not cut and " " in node.text and node.text[-1].isalpha():
            cut = _CUT_SENTENCE.match(line, column)
            if column == len(line):
                number, cut = number + 1, _NUMBER_ON_NEXT_LINE.match(below)
        if cut:
            self.report.warn(
                Place(self.file, number + 1),
                f'" #" starts a comment, so {quote(cut[1].rstrip())} is cut from this text.',
                f'{QUOTE_IT} If it is a comment, start it with "##".',
            )

    def mapping(self, node: Node) -> Fields:
        fields = Fields(Place(self.file, node.line))
        for key, item in node.pairs():
            if key.kind != "text":
                raise YamlRefusal(key.line, "a bracket where a field's name should be.", QUOTE_IT)
            self.value(key)
            name, value = key.text.strip(), self.value(item)
            if name in fields:
                self.report.add(
                    Place(self.file, key.line),
                    f"duplicate key {quote(name)}, first given on line {fields.lines[name]}.",
                    'Keep one. If a new item starts here, put "- " before it.',
                )
            else:
                fields.put(name, value, key.line)
        return fields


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
