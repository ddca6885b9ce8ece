"""PDF files that hold text. A scan holds only pictures."""

import io
import logging
import re
from collections import Counter
from itertools import accumulate

import pypdf
from pypdf.errors import FileNotDecryptedError, LimitReachedError

from .. import limits
from ..patterns import DICE, PRICE, PROFILE_HEADER, STAT_RUN
from ..records import ArticleError, Line
from .pdf_size import Drawing, TooBusy, past_a_limit
from .text import number_lines

_RULE = re.compile(rf'{PROFILE_HEADER}|{STAT_RUN}|{PRICE}|\b{DICE}|\d["”+]|: \d')

# pypdf logs each flaw that it mends; only the ones that it cannot mend concern the user.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def read_pdf(data: bytes) -> list[Line]:
    """Return the lines of a ``.pdf`` file, with the headers and footers of its pages set aside."""
    try:
        with pypdf.apply_configuration(
            stream_parsing_work_maximum_count=limits.MAX_PDF_TOKENS,
            zlib_maximum_output_length=limits.MAX_UNPACKED_BYTES,
            lzw_maximum_output_length=limits.MAX_UNPACKED_BYTES,
            brotli_maximum_output_length=limits.MAX_UNPACKED_BYTES,
            run_length_maximum_output_length=limits.MAX_UNPACKED_BYTES,
            array_based_stream_maximum_output_length=limits.MAX_UNPACKED_BYTES,
        ):
            pages = _page_texts(pypdf.PdfReader(io.BytesIO(data)))
    except ArticleError:
        raise
    except (TooBusy, LimitReachedError) as error:
        raise past_a_limit(error) from None
    except (FileNotDecryptedError, pypdf.errors.DependencyError):
        raise ArticleError("it is locked. Print it to a new PDF, and use that.") from None
    except Exception:  # A damaged file makes pypdf raise errors of every kind.
        raise ArticleError("it is not a readable PDF. Print it to a new PDF.") from None
    body, margins = _split_margins(pages)
    blank = [number for number, page in enumerate(pages, 1) if not page.strip()]
    margins += [(1, f"page {number}, which has no text and may be a scan") for number in blank]
    asides = [Line(number, text, is_aside=True) for number, text in margins]
    return number_lines("\n".join(body)) + asides


def _page_texts(reader: pypdf.PdfReader) -> list[str]:
    if len(reader.pages) > limits.MAX_PDF_PAGES:
        raise ArticleError(f"it has over {limits.MAX_PDF_PAGES} pages. Split it into parts.")
    drawing, texts, characters = Drawing(), [], 0
    for page in reader.pages:
        drawing.measure(page)
        texts.append(page.extract_text(visitor_operand_before=drawing.count_step))
        characters += len(texts[-1]) - texts[-1].count("\n")
        limits.within(characters, limits.MAX_CHARACTERS, "characters")
    return texts


def _split_margins(pages: list[str]) -> tuple[list[str], list[tuple[int, str]]]:
    """Set apart a line at a page's top or foot when, but for its numbers, most pages have it.

    Each such line comes with the number of the first line that its page keeps.
    """
    margins: list[list[str]] = [[] for _ in pages]
    page_lines = [page.strip().split("\n") for page in pages]
    opening = page_lines[0][0] if pages else ""
    for edge in (0, 0, -1, -1):
        shapes = [re.sub(r"\d+", "0", lines[edge]).strip() if lines else "" for lines in page_lines]
        counts = Counter(shapes)
        for lines, shape, margin in zip(page_lines, shapes, margins, strict=True):
            if shape and counts[shape] > max(1, len(pages) // 2) and not _RULE.search(lines[edge]):
                margin.append(lines.pop(edge))
    kept = [line for lines in page_lines for line in lines]
    # A running header with no page number or date in it is most likely the title.
    is_title = opening not in kept[:2] and not re.search(r"\d", opening)
    starts = accumulate(map(len, page_lines), initial=1 + is_title)
    placed = [
        (start, text) for margin, start in zip(margins, starts, strict=False) for text in margin
    ]
    return [opening, *kept] if is_title else kept, placed
