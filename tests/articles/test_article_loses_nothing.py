"""Every line of an article ends in an entry or in a review note, whatever its format.

Each line that is made here has a word or number of its own, which the draft must hold.
"""

import io
import json
import random
import re
import zipfile
from itertools import count, product

import pytest
from article_files import WORD, docx, drafted, pdf, pdf_page, word_body, write
from fuzzing import rounds

from wyrdlight.articles import draft, finders
from wyrdlight.articles.audit import audit
from wyrdlight.articles.draft import draft_pack
from wyrdlight.articles.save import save_draft

HEADER = "M WS BS S T W I A Ld"
# @ becomes a new word, % a new number, and a tab parts cells.
BLOCKS = [
    "# @",
    "## @\n### @",
    "## 2. @",
    "0-2 @ ..... % gc to hire",
    "The @ stands still, and is at -1 to hit.",
    '@: It sees %" in the dark.',
    "@ blade\n\nCost: % gc\nRange: Close Combat\nStrength: As user @",
    "Cost: % gc",
    '@ gun: % gc, Range 9", Strength 4. It is @.',
    "### @ - % gc",
    "@\tCost\n@\t% gc\n@\t% gc",
    "Item\tCost\nRope\t% gc\nRope\t% gc",
    "@ ..... % gc",
    '@\tRange\tStrength\n@\t12"\t3',
    "Table 2: @\nD3\t@\n1\t@\n3\t@\n2\t@",
    "D6 Result\n1-2 @\nThe @ falls.\n3-6 @",
    "D6\t@",
    "@\tD6 @\nD3 @\t5+\n2D6 @\t4+",
    f"@ {HEADER}\n@ 4 3 3 3 3 1 3 1+ 7\n@ 4 3 3 33131 7",
    f"@ {HEADER}",
    f"3.) @ changes:\n{HEADER}\n4 3 3 3 3 1 3 1 7 @",
    "Terrain: @ all round.\nVictory: The @ wins.",
    "By @",
    "Back to @",
    "Page % of %",
    "www.@.example",
]
MARKUP = [
    "<nav>@</nav>",
    "<p><a href='a'>@</a></p>",
    "<!-- @ -->",
    "<p><img alt='@'></p>",
    "<footer><p>@</p></footer>",
    "<table><caption>@</caption><tr>@<td>@<td>@</tr></table>",
]
OWN_BLOCKS = {
    ".html": [*MARKUP, "<main><p>@</p></main>"],
    ".md": [*MARKUP, "[@]: @", "```@\n@\n```", "{{< @ >}}"],
}
FRONT_MATTER = [
    "",
    "---\ntitle: @\ntags: [@]\nmen:\n- name: @\n  cost: %\n  kit: [@, @]\n  @: {a: @}\n---\n",
    "---\ntitle: @: @\n@: [\n---\n",
]
MARK = re.compile(r"zq[a-z]{3}|\b[1-9]\d\d\b", re.IGNORECASE)


def made_up(suffix, seed):
    chance = random.Random(seed)
    blocks = chance.choices(BLOCKS + OWN_BLOCKS.get(suffix, []), k=chance.randint(2, 14))
    text = "The tale opens.\n\n" * chance.randrange(2) + "\n\n".join(["@", *blocks]) + "\n"
    text = chance.choice(FRONT_MATTER) + text if suffix == ".md" else text
    words, numbers = product("bcdfghk", repeat=3), count(101)
    text = re.sub("@", lambda _: "Zq" + "".join(next(words)), text)
    return re.sub("%", lambda _: str(next(numbers)), text)


def as_html(line):
    if "\t" in line:
        return "<table><tr><td>" + line.replace("\t", "<td>") + "</tr></table>"
    if heading := re.match("(#+) (.*)", line):
        return "<h{0}>{1}</h{0}>".format(len(heading[1]), heading[2])
    return line if line.startswith("<") else f"<p>{line}</p>"


def as_file(text, suffix):
    if suffix == ".md":
        return re.sub(r"(?m)^.*\t.*$", lambda row: "|" + row[0].replace("\t", "|") + "|", text)
    if suffix == ".html":
        return "\n".join(map(as_html, text.split("\n"))).replace("</table>\n<table>", "\n")
    plain = re.sub("(?m)^#+ ", "", text)
    if suffix == ".pdf":
        return pdf(*map(pdf_page, plain.replace("\t", " | ").split("\n\n")))
    return docx(word_body(plain)) if suffix == ".docx" else plain


def lost(folder, suffix, seed):
    text = made_up(suffix, seed)
    kept = json.dumps(draft_pack(write(folder, as_file(text, suffix), suffix))).lower()
    return set(MARK.findall(text.lower())) - set(MARK.findall(kept))


@pytest.mark.parametrize("suffix", [".txt", ".md", ".html", ".docx", ".pdf"])
def test_no_line_is_lost(tmp_path, suffix):
    for seed in range(rounds(40)):
        assert lost(tmp_path, suffix, seed) == set(), f"seed {seed}"


def test_a_finder_that_drops_lines_is_found_out(tmp_path, monkeypatch):
    def careless(lines, start):
        return ([], start + 1) if start % 3 == 2 else None

    monkeypatch.setattr(finders, "_FINDERS", (careless, *finders._FINDERS))
    assert not any(lost(tmp_path, ".txt", seed) for seed in range(15))
    monkeypatch.setattr(draft, "note_leftovers", lambda *_: None)
    assert sum(bool(lost(tmp_path, ".txt", seed)) for seed in range(15)) > 10


def test_audit_raises_no_alarm_over_a_line_that_the_draft_holds(tmp_path):
    for seed in range(rounds(6)):
        article = write(tmp_path, as_file(made_up(".md", seed), ".md"), ".md")
        made = draft_pack(article)
        save_draft(made, "draft", folder := tmp_path / f"seed-{seed}")
        gaps = audit(article, folder)[1]
        noted = re.findall(r"Line (\d+) (?:is|has words that are) in no entry", str(made))
        assert [gap for gap in gaps if str(gap.line) not in noted] == [], f"seed {seed}"


def test_a_word_file_loses_no_header(tmp_path):
    data = io.BytesIO(docx(word_body("Fog\nIt hides all.")))
    with zipfile.ZipFile(data, "a") as archive:
        header = f'<w:hdr xmlns:w="{WORD}">{word_body("For winter games only")}</w:hdr>'
        archive.writestr("word/header1.xml", header)
    (note,) = drafted(tmp_path, data.getvalue(), ".docx")["Fog"]["review"]
    assert "For winter games only" in note


def test_a_page_of_a_pdf_that_has_no_text_is_named(tmp_path):
    found = drafted(tmp_path, pdf(pdf_page("Fog\nIt hides all."), b""), ".pdf")
    assert "page 2, which has no text" in found["Fog"]["review"][0]
