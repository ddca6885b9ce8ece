"""Markdown, with any HTML inside it."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ...files.text import decode
from .. import limits
from ..records import Line
from .front_matter import split_front_matter
from .html import LINE_ATTRIBUTE, html_lines
from .text import number_lines

_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+.-]{1,40};base64,[A-Za-z0-9+/=]+")
_BLOCK_MARK = re.compile(r"(?<![^\s>])(?:>|(?:[-*+]|\d{1,9}[.)])(?=\s))")


def read_markdown(data: bytes) -> list[Line]:
    """Return the lines of a ``.md`` file."""
    text = _EMBEDDED_PICTURE.sub("data:,", decode(data))
    # Measured before parsing as well as after it, since the library is slow.
    limits.within(len(text) - text.count("\n"), limits.MAX_CHARACTERS, "characters")
    limits.within(len(number_lines(text)), limits.MAX_LINES, "lines")
    limits.within(len(_BLOCK_MARK.findall(text)), limits.MAX_LINES, "list items and quotations")
    front_matter, text = split_front_matter(text)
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
    shown: set[int] = set()
    for token in tokens:
        depth += token.nesting * (token.tag in ("li", "blockquote"))
        if depth > limits.MAX_MARKDOWN_DEPTH:
            raise limits.too_deep(limits.MAX_MARKDOWN_DEPTH)
        if token.map:
            _mark_lines(token, token.map[0] + 1)
        if token.map and not token.nesting:
            shown.update(range(token.map[0] + 1 + (token.type == "fence"), token.map[1] + 1))
    # The parser shows nothing of a line such as "[1]: note", or of the words that open a fence.
    unshown = [
        line._replace(is_aside=True) for line in number_lines(text) if line.number not in shown
    ]
    html = parser.renderer.render(tokens, parser.options, {})
    return [*front_matter, *html_lines(html), *unshown]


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
