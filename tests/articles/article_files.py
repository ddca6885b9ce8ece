"""Writes articles for the tests, and reads their drafts."""

import io
import zipfile
import zlib
from pathlib import Path
from xml.sax.saxutils import escape

from wyrdlight.articles.draft import draft_pack

SAMPLES = Path(__file__).parent / "samples"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def write(folder, content, suffix=".txt"):
    path = folder / f"article{suffix}"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def by_name(draft):
    """Return a draft's entries by name, each with the list that it is in."""
    return {
        entry["name"]: {**entry, "list": kind}
        for kind, entries in draft.lists.items()
        for entry in entries
    }


def drafted(folder, content, suffix=".txt"):
    return by_name(draft_pack(write(folder, content, suffix)))


def word_body(text):
    """Return WordprocessingML in which a line with tabs is a table row."""
    parts = []
    for line in text.splitlines():
        cells = [f"<w:p><w:r><w:t>{escape(cell)}</w:t></w:r></w:p>" for cell in line.split("\t")]
        row = "".join(f"<w:tc>{cell}</w:tc>" for cell in cells)
        parts.append(f"<w:tbl><w:tr>{row}</w:tr></w:tbl>" if len(cells) > 1 else cells[0])
    return "".join(parts).replace("</w:tbl><w:tbl>", "")


def docx(body, prolog=""):
    document = f'{prolog}<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", document)
    return data.getvalue()


def pdf_page(text):
    lines = text.replace("(", r"\(").replace(")", r"\)").splitlines()
    shown = " ".join(f"({line}) Tj T*" for line in lines)
    return f"BT /F1 9 Tf 11 TL 40 800 Td {shown} ET".encode("cp1252")


def pdf(*pages):
    """Return a PDF whose pages have these drawing instructions."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        packed = zlib.compress(page)
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F1 3 0 R>>>>"
            b"/Contents %d 0 R>>" % (len(objects) + 2),
            b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(packed), packed),
        ]
    data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF"
    return data + table + trailer % (len(objects) + 1, len(data))
