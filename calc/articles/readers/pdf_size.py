"""Holds a PDF's drawing instructions to their limits, before pypdf spends memory on them."""

import re

from pypdf import PageObject
from pypdf.errors import LimitReachedError
from pypdf.generic import DictionaryObject, StreamObject

from .. import limits
from ..records import ArticleError

# Texts, names, comments and inline pictures are matched so that their letters are passed over.
_TOKEN = re.compile(
    rb"""\((?:[^\\()]|\\.|\((?:[^\\()]|\\.)*+\)?)*+\)?|<[0-9A-Fa-f\s]*+>|/[^\s/\[\]()<>%]*+
        |%[^\r\n]*+|ID\s.*?(?:\sEI|\Z)|true|false|null|(?P<instruction>[A-Za-z'"][A-Za-z*]*+)""",
    re.DOTALL | re.VERBOSE,
)


class TooBusy(BaseException):
    """Passes through pypdf, which would swallow an ordinary exception inside a form."""


class Drawing:
    """What the pages so far have drawn."""

    def __init__(self) -> None:
        self._bytes = self._written = self._steps = 0
        self._forms: set[int] = set()

    def measure(self, page: PageObject) -> None:
        """Add a page's instructions, and those of each form that it is the first to name."""
        if (contents := page.get_contents()) is not None:
            self._add(contents.get_data())
        waiting: list[DictionaryObject] = [page]
        while waiting:
            for named in _field(_field(waiting.pop(), "/Resources"), "/XObject").values():
                form = named.get_object()
                is_form = isinstance(form, StreamObject) and form.get("/Subtype") == "/Form"
                if is_form and id(form) not in self._forms:
                    self._forms.add(id(form))
                    self._add(form.get_data())
                    waiting.append(form)

    def _add(self, instructions: bytes) -> None:
        self._bytes += len(instructions)
        if self._bytes > limits.MAX_UNPACKED_BYTES:
            raise _unpacks_too_far()
        for token in _TOKEN.finditer(instructions):
            self._written += token["instruction"] is not None
            if self._written > limits.MAX_PDF_OPERATIONS:
                raise TooBusy

    def count_step(self, *_: object) -> None:
        """Count an instruction as it is followed, since a form may be drawn many times."""
        self._steps += 1
        if self._steps > limits.MAX_PDF_OPERATIONS:
            raise TooBusy


def _field(owner: DictionaryObject, name: str) -> DictionaryObject:
    value = owner.get(name, DictionaryObject()).get_object()
    return value if isinstance(value, DictionaryObject) else DictionaryObject()


def _unpacks_too_far() -> ArticleError:
    return ArticleError(
        f"it unpacks to over {limits.MAX_UNPACKED_BYTES:,} bytes. Split it into parts."
    )


def past_a_limit(error: TooBusy | LimitReachedError) -> ArticleError:
    """Return the refusal that names the limit. pypdf tells its own apart only by their words."""
    if isinstance(error, TooBusy):
        most = f"{limits.MAX_PDF_OPERATIONS:,} drawing instructions"
    elif "number of tokens" in str(error):
        most = f"{limits.MAX_PDF_TOKENS:,} drawing instructions and operands on one page"
    elif re.match("Limit reached while decompressing|Array-based stream has at least", str(error)):
        return _unpacks_too_far()
    else:
        return ArticleError(f"pypdf will not read it: {error} Print it to a new PDF.")
    return ArticleError(f"it is over the limit of {most}. Split it into parts.")
