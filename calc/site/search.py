"""The search index and the link previews, worked out at build time so that no page has to.

Both are classic scripts, which is all that a page opened from a folder may load.
"""

import json
import re
from collections.abc import Iterable
from html import unescape
from unicodedata import normalize

from .page import Page

# How much a word counts, by where it stands.
_TITLE, _KEYWORD, _SUMMARY, _BODY = 12, 8, 3, 1
_NOT_TEXT = re.compile(r"<[^>]*>|\]\([^)]*\)")
_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f'’]")


def search_words(text: str) -> list[str]:
    """Split a text as ``ranking.js`` splits what is typed: no case, accents or punctuation."""
    return _WORD.findall(_ACCENT.sub("", normalize("NFKD", text.lower())))


def index_files(pages: Iterable[Page]) -> dict[str, str]:
    """Return the list of pages, and the index of their words, by address."""
    listed = [page for page in pages if page.summary]
    postings: dict[str, list[int]] = {}
    for number, page in enumerate(listed):
        for word, weight in _weights(page).items():
            postings.setdefault(word, []).extend((number, weight))
    names = [[" ".join(search_words(name)) for name in (p.title, *p.keywords)] for p in listed]
    cards = [[page.address, page.title, page.summary, *page.card] for page in listed]
    return {
        "assets/data/cards.js": _script(cards),
        "assets/data/words.js": _script({"names": names, "words": sorted(postings.items())}),
    }


def _weights(page: Page) -> dict[str, int]:
    fields = (
        (page.body or unescape(_NOT_TEXT.sub(" ", page.markdown)), _BODY),
        (page.summary, _SUMMARY),
        (" ".join(page.keywords), _KEYWORD),
        (page.title, _TITLE),
    )
    return {word: weight for text, weight in fields for word in search_words(text)}


def _script(data: object) -> str:
    return f"document.currentScript.data={json.dumps(data, separators=(',', ':'))};\n"
