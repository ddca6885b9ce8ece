"""How large an article may be. A long fan article holds about 25,000 characters."""

from .records import ArticleError

MAX_FILE_BYTES = 50_000_000
"""A ``.docx`` or ``.pdf`` file, pictures included."""

MAX_MARKUP_BYTES = 2_000_000
"""A ``.txt``, ``.md`` or ``.html`` file."""

MAX_CHARACTERS = 500_000
MAX_LINES = 50_000

MAX_UNPACKED_BYTES = 10_000_000
"""The XML inside a ``.docx``, or the drawing instructions inside a ``.pdf``."""

MAX_ZIP_MEMBERS = 2_000
MAX_TAGS = 150_000
MAX_XML_DEPTH = 100
MAX_HTML_DEPTH = 2_048
"""As deep as lxml reads."""

MAX_MARKDOWN_DEPTH = 20
"""Lists and quotations inside each other."""

MAX_PDF_PAGES = 300
MAX_PDF_OPERATIONS = 500_000
MAX_PDF_TOKENS = 3_500_000
"""Instructions and their operands on one page. A curve, the longest usual one, has six."""


def within(size: int, limit: int, unit: str) -> None:
    """Raise ``ArticleError`` if a size is past its limit."""
    if size > limit:
        raise ArticleError(f"it is over the limit of {limit:,} {unit}. Split it into parts.")


def too_deep(limit: int) -> ArticleError:
    """Return the error for markup that nests past its limit."""
    return ArticleError(
        f"its markup nests more than {limit:,} levels deep. Save it as plain text instead."
    )
