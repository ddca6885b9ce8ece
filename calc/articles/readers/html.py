"""Web pages, and the HTML that Markdown and Word files are turned into."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from ...files.text import decode
from .. import limits
from ..records import MINOR_HEADING, Line, row

LINE_ATTRIBUTE = "data-source-line"
"""Set on a tag whose line in the user's file is not its line in the HTML."""

_CODE = ("script", "style")
_ASIDES = ("head", "nav", "footer", "select", "button", "noscript", "iframe", "svg", "img")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "dt", "caption", "summary"}
_BLOCKS = _HEADINGS | {"p", "div", "li", "dd", "tr", "td", "th", "table", "pre", "hr", "center"}
_BLOCKS |= {
    "blockquote",
    "section",
    "article",
    "header",
    "ul",
    "ol",
    "body",
    "figure",
    "figcaption",
}
_LONGEST_BOLD_HEADING = 60
_LONGEST_FIRST_CELL = 80

_Element = Any  # The stubs of lxml lack most of what its elements can do.


def read_html(data: bytes) -> list[Line]:
    """Return the lines of a web page."""
    return html_lines(decode(data))


def html_lines(html: str) -> list[Line]:
    """Return one line for each heading, paragraph, line break and table row."""
    limits.within(html.count("<") - html.count("</"), limits.MAX_TAGS, "tags")
    # Old pages leave hundreds of <font> tags open, which is deeper than lxml goes by default.
    parser = etree.HTMLParser(encoding="utf-8", remove_pis=True, huge_tree=True)
    # The parser drops whatever follows a closing tag, and free hosts pasted pages together.
    html = re.sub(r"(?i)</(?:html|body)>", "", html)
    # Inside a table's cell, these tags only keep words apart.
    html = re.sub(r"(?i)(?=</?(?:br|p|div|li)\b)", " ", html)
    root: _Element = etree.fromstring(html.encode(errors="replace") or b" ", parser)
    if any(entry.level_name == "FATAL" for entry in parser.error_log) and root is not None:
        raise limits.too_deep(limits.MAX_HTML_DEPTH)
    if root is None:
        return []
    title = root.findtext("head/title", "")
    etree.strip_elements(root, *_CODE, with_tail=False)
    asides = list(_asides(root))
    etree.strip_elements(root, etree.Comment, *_ASIDES, with_tail=False)
    main = next(root.iter("main"), root)
    lines = _Flattener().flatten(main)
    if main is not root:
        main.clear(keep_tail=True)
        asides += [line._replace(is_aside=True) for line in _Flattener().flatten(root)]
    asides += [line for line in lines if line.is_aside]
    lines = [line for line in lines if not line.is_aside]
    if title.strip() and lines and not lines[0].heading and lines[0].text != title.strip():
        lines.insert(0, Line(1, title, heading=1, gap=True))
    opening = lines[0].text.split() if lines else None
    return lines + [line for line in asides if line.text.split() != opening]


def _asides(root: _Element) -> Iterator[Line]:
    """Yield the menus, comments and pictures. A picture may well be a table."""
    for outer in (*root.itersiblings(preceding=True), *root.itersiblings()):
        yield Line(outer.sourceline or 1, outer.text or "", is_aside=True)
    given = 0
    walk = etree.iterwalk(root, events=("start", "comment"))
    for event, element in walk:
        if event == "start":
            given = _whole(element.get(LINE_ATTRIBUTE), given)
        if event == "comment":
            text = element.text or ""
        elif element.tag == "img":
            text = f"picture {element.get('alt') or element.get('src', '')[:80]}"
        elif element.tag in _ASIDES:
            text = " ".join(each for inner in element.iter() for each in _own_text(inner, element))
            walk.skip_subtree()
        else:
            continue
        yield Line(given or element.sourceline or 1, " ".join(text.split()), is_aside=True)


def _own_text(element: _Element, outermost: _Element) -> tuple[str, str]:
    return element.text or "", "" if element is outermost else element.tail or ""


def _cells(table_row: _Element) -> list[str] | None:
    """Return a row's cells, or ``None`` if the row only lays out the page."""
    if next(table_row.iter("table", "h1", "h2", "h3"), None) is not None:
        return None
    cells = list(table_row.iter("td", "th"))
    if any(next(cell.iterdescendants("td", "th"), None) is not None for cell in cells):
        return None
    texts = [" ".join("".join(cell.itertext()).split()) for cell in cells]
    filled = [text for text in texts if text]
    is_menu = len(cells) > 1 and len(cells[0].findall(".//a[@href]")) > 1
    if len(filled) < 2 or len(filled[0]) > _LONGEST_FIRST_CELL or is_menu:
        return None
    # Words that stand between the cells would be in none of them.
    if len("".join("".join(table_row.itertext()).split())) > len("".join(texts).replace(" ", "")):
        return None
    return texts


class _Flattener:
    """Walks the tags in order, without recursion, and gathers their text into lines."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._open = dict.fromkeys(("heading", "bold", "link", "pre"), 0)
        self._pieces: list[str] = []
        self._styles: set[str] | None = None  # Those that every word so far has.
        self._number = self._start = 1
        self._gap = True
        self._items: list[int | None] = []
        self._is_converted = False
        self._level = MINOR_HEADING

    def flatten(self, root: _Element) -> list[Line]:
        # Only the first: putting every match in order takes libxml2 quadratic time.
        self._is_converted = bool(root.xpath(f"/descendant::*[@{LINE_ATTRIBUTE}][1]"))
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "end":
                self._close(element)
                continue
            self._enter(element)
            cells = _cells(element) if element.tag == "tr" else None
            if cells is None:
                self._write(element.text)
            else:
                self._lines.append(row(self._number, cells, self._gap and self._is_first(element)))
                walk.skip_subtree()
        self._end_line()
        return self._lines

    @staticmethod
    def _is_first(table_row: _Element) -> bool:
        parent = table_row.getparent()
        above = parent.getprevious() if parent.tag == "tbody" else None
        return table_row.getprevious() is None and (above is None or above.tag != "thead")

    def _enter(self, element: _Element) -> None:
        if element.tag in _BLOCKS or element.tag == "br":
            self._end_line(gap=element.tag not in ("br", "li"))
        given = element.get(LINE_ATTRIBUTE, "")
        if re.fullmatch(r"[0-9]{1,7}", given):
            self._number = int(given)
        elif not self._is_converted:
            self._number = max(self._number, element.sourceline or 1)
        self._count_style(element, 1)
        if element.tag in _HEADINGS:
            self._level = int(element.tag[1]) if element.tag[0] == "h" else MINOR_HEADING
        if element.tag in ("ol", "ul"):
            self._items.append(_whole(element.get("start"), 1) if element.tag == "ol" else None)
        elif element.tag == "figcaption":
            self._pieces = ["Caption: "]
        elif element.tag == "li":
            self._start_item(element)

    def _start_item(self, element: _Element) -> None:
        count = self._items[-1] if self._items else None
        if count is None:
            self._pieces = ["• "]
        else:
            count = _whole(element.get("value"), count)
            self._pieces = [f"{count}. "]
            self._items[-1] = count + 1

    def _close(self, element: _Element) -> None:
        if element.tag in _BLOCKS:
            self._end_line(gap=element.tag != "li")
        if element.tag in ("ol", "ul"):
            self._items.pop()
        self._count_style(element, -1)
        self._write(element.tail)

    def _count_style(self, element: _Element, step: int) -> None:
        self._open["heading"] += step * (element.tag in _HEADINGS)
        self._open["bold"] += step * (element.tag in ("b", "strong", "th"))
        self._open["link"] += step * (element.tag == "a" and element.get("href") is not None)
        self._open["pre"] += step * (element.tag == "pre")

    def _write(self, text: str | None) -> None:
        for index, piece in enumerate((text or "").split("\n")):
            if index:
                self._number += 1
                if self._open["pre"]:
                    self._end_line(gap=self._styles is None)
                else:
                    self._pieces.append(" ")
            if piece.strip():
                if self._styles is None:
                    self._start, self._styles = self._number, set(self._open)
                if any(map(str.isalnum, piece)):
                    self._styles &= {style for style, depth in self._open.items() if depth}
            self._pieces.append(piece if self._open["pre"] else re.sub(r"\s+", " ", piece))

    def _end_line(self, gap: bool = False) -> None:
        if self._styles is None:
            self._gap = self._gap or gap
            return
        text = "".join(self._pieces).strip()
        has_words = any(map(str.isalnum, text))
        is_label = "bold" in self._styles and len(text) <= _LONGEST_BOLD_HEADING
        level = self._level if "heading" in self._styles else MINOR_HEADING * is_label
        heading = level if has_words and text[0] != "•" else 0
        # A line that is only links is the page's navigation.
        is_menu = has_words and "link" in self._styles and "heading" not in self._styles
        self._lines.append(Line(self._start, text, (), heading, self._gap, is_aside=is_menu))
        self._pieces, self._styles, self._gap = [], None, gap


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,6}", text) else default
