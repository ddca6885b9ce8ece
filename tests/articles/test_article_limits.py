"""Files that are damaged, or made to use up memory or time, get a plain refusal."""

import io

import pytest
from article_files import docx, drafted, pdf, pdf_page, word_body, write
from command_line import needs_caps, run, run_capped
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from wyrdlight.articles import limits
from wyrdlight.articles.readers import read_lines
from wyrdlight.articles.records import ArticleError

LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))

REFUSED = {
    "long text": (".txt", lambda: "word " * limits.MAX_MARKUP_BYTES, "bytes"),
    "many words": (".md", lambda: "word " * (limits.MAX_CHARACTERS // 4), "characters"),
    "many lines": (".txt", lambda: "a\n" * (limits.MAX_LINES + 1), "lines"),
    "many list items": (".md", lambda: "- - - a\n" * 40_000, "list items"),
    "deep markdown": (".md", lambda: "> " * 30 + "a", "nest"),
    "many tags": (".html", lambda: "<p>a" * 490_000, "tags"),
    "deep html": (".html", lambda: "<div>" * 100_000 + "a", "nest"),
    "swelling zip": (".docx", lambda: docx(" " * 20 * limits.MAX_UNPACKED_BYTES), "unpacks"),
    "many elements": (".docx", lambda: docx("<w:p/>" * 1_000_000), "elements"),
    "deep xml": (".docx", lambda: docx("<w:p>" * 50_000 + "</w:p>" * 50_000), "nest"),
    "multiplying entities": (
        ".docx",
        lambda: docx("&e9;", f'<!DOCTYPE d [<!ENTITY e0 "ha">{LAUGHS}]>'),
        "entities",
    ),
    "swelling pdf": (".pdf", lambda: pdf(b" " * 20 * limits.MAX_UNPACKED_BYTES), "unpacks"),
    "busy pdf": (".pdf", lambda: pdf(b"q Q " * 2_000_000), "500,000 drawing instructions"),
    "many pages": (".pdf", lambda: pdf(*[b""] * (limits.MAX_PDF_PAGES + 1)), "pages"),
}


@needs_caps
@pytest.mark.parametrize("name", REFUSED)
def test_refused_under_a_cap(tmp_path, name):
    suffix, make, cause = REFUSED[name]
    article = write(tmp_path, make(), suffix)
    result = run_capped("normalise", article, "--out", tmp_path / "out", megabytes=600, seconds=60)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{article}: ")
    assert cause in result.stderr.removeprefix(str(article))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        (".doc", b"text", "save the article as"),
        (".txt", b"", "no text"),
        (".html", b"", "no text"),
        (".txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (".docx", docx(word_body("Fog"))[:60], "not a readable .docx"),
        (".pdf", b"%PDF-1.4 and no more", "not a readable PDF"),
        (".pdf", pdf(b""), "OCR"),
    ],
)
def test_a_damaged_file_is_explained(tmp_path, suffix, content, cause):
    result = run("normalise", write(tmp_path, content, suffix), "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert cause in result.output


def test_an_entity_never_reads_another_file(tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("unpublished")
    prolog = f'<!DOCTYPE d [<!ENTITY x SYSTEM "{private.as_uri()}">]>'
    assert "unpublished" not in str(
        drafted(tmp_path, f"{prolog}<p>Fog</p><p>See &x;.</p>", ".html")
    )
    article = write(tmp_path, docx("<w:p><w:r><w:t>&x;</w:t></w:r></w:p>", prolog), ".docx")
    assert "entities" in run("normalise", article, "--out", tmp_path / "out").output


def test_tags_left_open_as_on_old_pages_are_read(tmp_path):
    page = "<h1>Fog</h1>" + "<font>a " * 600 + "<h2>Last Light</h2><p>It fades."
    assert "Last Light" in drafted(tmp_path, page, ".html")


def test_a_pdf_of_many_pages_is_read(tmp_path):
    names = [f"Item {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(100)]
    pages = [pdf_page(f"{name} ..... 5 gc") for name in names]
    assert list(drafted(tmp_path, pdf(*pages), ".pdf")) == ["Article", *names]


def test_a_form_is_measured_before_it_is_read(tmp_path, monkeypatch):
    writer = PdfWriter(clone_from=io.BytesIO(pdf(pdf_page("Fog"))))
    form = StreamObject()
    form.set_data(b"q Q " * 50)
    forms = DictionaryObject({NameObject("/A"): writer._add_object(form)})
    form[NameObject("/Subtype")] = NameObject("/Form")
    # The form names itself too.
    form[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    writer.pages[0]["/Resources"][NameObject("/XObject")] = forms
    writer.write(article := tmp_path / "forms.pdf")
    monkeypatch.setattr(limits, "MAX_PDF_OPERATIONS", 107)
    assert [line.text for line in read_lines(article)] == ["Fog"]
    monkeypatch.setattr(limits, "MAX_PDF_OPERATIONS", 106)
    with pytest.raises(ArticleError, match="106 drawing instructions"):
        read_lines(article)
