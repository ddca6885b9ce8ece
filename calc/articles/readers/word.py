"""Word documents."""

import io
import re
import zipfile
from xml.sax import ContentHandler

import mammoth
from defusedxml import DefusedXmlException, sax

from .. import limits
from ..records import ArticleError, Line
from .html import html_lines

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Caption'] => figcaption:fresh
"""
_MARGIN = re.compile(r"word/(?:header|footer|comments)\d*\.xml")


def read_word(data: bytes) -> list[Line]:
    """Return the paragraphs and table rows of a ``.docx`` file, numbered from 1."""
    counter = _ElementCounter()
    try:
        html = mammoth.convert_to_html(
            _text_parts(data, counter),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(lambda _: {}),
        ).value
    except ArticleError:
        raise
    except DefusedXmlException:
        raise ArticleError(
            "it declares XML entities, which Word never does. Save it again from Word."
        ) from None
    except Exception:  # A damaged file makes zipfile and mammoth raise errors of every kind.
        raise ArticleError(
            "it is not a readable .docx file. Save it again from Word, without a password."
        ) from None
    lines = html_lines(html)
    body = [line for line in lines if not line.is_aside]
    asides = [line.text for line in lines if line.is_aside] + "".join(counter.margins).split("\n")
    return [line._replace(number=number) for number, line in enumerate(body, 1)] + [
        Line(1, text, is_aside=True) for text in asides if text
    ]


def _text_parts(data: bytes, counter: "_ElementCounter") -> io.BytesIO:
    """Return a copy of the archive with only its XML, each part measured and checked."""
    copy = io.BytesIO()
    room = limits.MAX_UNPACKED_BYTES
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
        if len(archive.namelist()) > limits.MAX_ZIP_MEMBERS:
            raise ArticleError(
                f"it holds more than {limits.MAX_ZIP_MEMBERS:,} files. Split it into parts."
            )
        for name in dict.fromkeys(archive.namelist()):
            if not name.endswith((".xml", ".rels")):
                continue
            # Python can unpack only these two a little at a time, and Word uses no other.
            if archive.getinfo(name).compress_type not in (
                zipfile.ZIP_STORED,
                zipfile.ZIP_DEFLATED,
            ):
                raise zipfile.BadZipFile
            with archive.open(name) as member:
                xml = member.read(room + 1)
            room -= len(xml)
            if room < 0:
                raise ArticleError(
                    f"its text unpacks to over {limits.MAX_UNPACKED_BYTES:,} bytes. "
                    "Split it into parts."
                )
            counter.is_margin = bool(_MARGIN.fullmatch(name))
            sax.parseString(xml, counter, forbid_dtd=True)
            checked.writestr(name, xml)
    return copy


class _ElementCounter(ContentHandler):
    """Refuses XML that is too large for a tree, and keeps the text that mammoth skips."""

    def __init__(self) -> None:
        super().__init__()
        self.count = self.depth = 0
        self.is_margin = False
        self.margins: list[str] = []

    def characters(self, content: str) -> None:
        if self.is_margin:
            self.margins.append(content)

    def startElement(self, name: str, attrs: object) -> None:
        self.count += 1
        self.depth += 1
        limits.within(self.count, limits.MAX_TAGS, "XML elements")
        if self.depth > limits.MAX_XML_DEPTH:
            raise limits.too_deep(limits.MAX_XML_DEPTH)

    def endElement(self, name: str) -> None:
        self.depth -= 1
        if name.endswith(":p"):
            self.characters("\n")
