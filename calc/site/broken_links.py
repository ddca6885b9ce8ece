"""Checks the links in generated HTML, which MkDocs' own check of Markdown does not see."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Set
from html import unescape
from urllib.parse import unquote, urlsplit

from .page import Page

_HREF = re.compile(r'<a [^>]*?href="([^"]*)"')
_ID = re.compile(r' id="([^"]*)"')


def broken_links(pages: Iterable[Page], addresses: Set[str]) -> Iterator[str]:
    """Describe each link to a missing file, or to a missing anchor of a generated page."""
    generated = {page.address: page.html for page in pages if page.html}
    anchors = {address: set(_ID.findall(html)) for address, html in generated.items()}
    for address, html in generated.items():
        for href in dict.fromkeys(_HREF.findall(html)):
            if href.startswith(("http:", "https:")):
                continue
            link = urlsplit(unescape(href))
            target = address
            if link.path:
                folder = posixpath.dirname(address)
                target = posixpath.normpath(posixpath.join(folder, unquote(link.path)))
            # A fragment with "=" carries a shared layout or battle, not a place in the page.
            anchor = link.fragment if "=" not in link.fragment else ""
            if target not in addresses:
                yield f'{address} links to "{href}", which is not in the site.'
            elif anchor and target in anchors and anchor not in anchors[target]:
                yield f'{address} links to "{href}", but that page has no such anchor.'
