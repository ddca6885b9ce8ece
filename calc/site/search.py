"""What search and the link previews know of each page.

Each file is a classic script, which is all that a page opened from a folder may load.
"""

import json
import re
from collections.abc import Iterable
from html import unescape

from ..rulebook import Rulebook
from .page import Page
from .pyodide import npm_file
from .static_files import without_comments

_NOT_TEXT = re.compile(r"<[^>]*>|\]\([^)]*\)")
_WORD = re.compile(r"[^\W_]+(?:['’]\w+)?")


def index_files(rulebook: Rulebook, pages: Iterable[Page]) -> dict[str, str | bytes]:
    """Return the list of pages, their words, and the libraries that index them, by address."""
    listed = [page for page in pages if page.summary]
    cards = [[page.address, page.title, page.summary, *page.card] for page in listed]
    words = {
        "pages": [[page.keywords, " ".join(page.asks), _body(page)] for page in listed],
        "slang": {
            word: usual
            for pack in rulebook.packs.values()
            for usual, others in pack.get("slang", {}).items()
            for word in others
        },
    }
    stemmer = npm_file("stemmer", "index.js").replace(b"export function", b"return function")
    libraries = b"%b\nself.stemmer = (() => {\n%b})();\n" % (
        npm_file("minisearch", "dist/umd/index.js").partition(b"//# sourceMappingURL")[0],
        stemmer,
    )
    return {
        "assets/data/cards.js": _script(cards),
        "assets/data/words.js": _script(words),
        "assets/vendor/minisearch.js": without_comments(libraries),
    }


def _body(page: Page) -> str:
    """Each word once, since the browser indexes them all when search first opens."""
    text = page.body or unescape(_NOT_TEXT.sub(" ", page.markdown))
    said = set(_WORD.findall(f"{page.title} {page.summary}".lower()))
    return " ".join(word for word in dict.fromkeys(_WORD.findall(text.lower())) if word not in said)


def _script(data: object) -> str:
    return f"document.currentScript.data={json.dumps(data, separators=(',', ':'))};\n"
