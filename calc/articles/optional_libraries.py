"""The libraries that read articles are an optional extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from .records import ArticleError


@contextmanager
def explaining_missing_library() -> Iterator[None]:
    """Turn a failed import into a message that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ArticleError(
            f"Reading articles needs {error.name}, which comes with wyrdlight[articles].\n"
            '  Run: pip install "/path/to/checkout[articles]"'
        ) from None
