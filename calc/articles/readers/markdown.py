"""Markdown, with any HTML inside it."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ...files.text import decode
from .. import limits
from ..records import Line
from .html import LINE_ATTRIBUTE, html_lines
from .text import number_lines

_FRONT_MATTER = re.compile(r"--- *\n([\w-]+:.*\n(?:.*\n)*?)--- *(?=\n)")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+.-]{1,40};base64,[A-Za-z0-9+/=]+")
_BLOCK_MARK = re.compile(r"(?<![^\s>])(?:>|(?:[-*+]|\d{1,9}[.)])(?=\s))")


def read_markdown(data: bytes) -> list[Line]:
    """Return the lines of a ``.md`` file."""
    text = _EMBEDDED_PICTURE.sub("data:,", _without_front_matter(decode(data)))
    # Measured before parsing as well as after it, since the library is slow.
    limits.within(len(text) - text.count("\n"), limits.MAX_CHARACTERS, "characters")
    limits.within(len(number_lines(text)), limits.MAX_LINES, "lines")
    limits.within(len(_BLOCK_MARK.findall(text)), limits.MAX_LINES, "list items and quotations")
    # At its own limit the library leaves the rest out in silence. To it, a list is two levels.
    options = {"maxNesting": 2 * (limits.MAX_MARKDOWN_DEPTH + 1) + 1}
    # Pipe tables are left as lines: the library would drop the cells that a short header lacks.
    parser = MarkdownIt("commonmark", options).disable("code")
    # Within a line each level costs time, and none is gained by more.
    parser.core.ruler.after(
        "block", "shallow", lambda _: parser.options.update(maxNesting=limits.MAX_MARKDOWN_DEPTH)
    )
    tokens = parser.parse(text)
    depth = 0
    for token in tokens:
        depth += token.nesting * (token.tag in ("li", "blockquote"))
        if depth > limits.MAX_MARKDOWN_DEPTH:
            raise limits.too_deep(limits.MAX_MARKDOWN_DEPTH)
        if token.map:
            _mark_lines(token, token.map[0] + 1)
    return html_lines(parser.renderer.render(tokens, parser.options, {}))


def _without_front_matter(text: str) -> str:
    """Keep the title and author of a front-matter block, and the count of its lines."""
    block = _FRONT_MATTER.match(text)
    if not block:
        return text
    kept = ""
    for key, lead in (("title", "#"), ("author", "By")):
        if value := re.search(rf"(?m)^{key}:(.+)", block[1]):
            kept += f"{lead} " + value[1].strip(" \"'") + "\n"
    return kept + "\n" * (block[0].count("\n") - kept.count("\n")) + text[block.end() :]


def _mark_lines(token: Token, first: int) -> None:
    if token.type == "html_block":
        token.content = f'<span {LINE_ATTRIBUTE}="{first}"></span>{token.content}'
        token.content = "\n".join(
            re.sub(r"(?i)<tr\b", f'<tr {LINE_ATTRIBUTE}="{number}"', line)
            for number, line in enumerate(token.content.split("\n"), first)
        )
        return
    token.attrSet(LINE_ATTRIBUTE, first + (token.type == "fence"))
    if token.type == "list_item_open" and token.info:
        token.attrSet("value", token.info)
    number = first
    for child in token.children or ():
        # Authors lay out tables one row to a line, so a line's end is kept for the finders.
        if child.type in ("softbreak", "hardbreak"):
            number += 1
            child.type, child.content = "html_inline", f'<br {LINE_ATTRIBUTE}="{number}">'
        elif child.type == "html_inline" and re.match(r"(?i)<br\b", child.content):
            child.content = " "
