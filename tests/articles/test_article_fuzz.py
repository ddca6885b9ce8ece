"""Any file gives a draft that loads as a pack, or our own error."""

import random
import re

import pytest
from article_files import SAMPLES, docx, pdf, pdf_page, word_body, write
from fuzzing import rounds

from wyrdlight.articles.draft import draft_pack
from wyrdlight.articles.records import ArticleError
from wyrdlight.articles.save import save_draft
from wyrdlight.packs.folders import read_folder
from wyrdlight.packs.problems import Report
from wyrdlight.packs.sources import compile_packs

RUNS = rounds(40)
TEXTS = {path.suffix: path.read_text(encoding="utf-8") for path in sorted(SAMPLES.iterdir())}
PIECES = [
    *"\n\n\n\t||#*-+.:\"'`\\{}[]<>&!?,/()0169",
    *("\n\n", "|\n", "....", "D6", "2d6", "D66", "99D100", "D6+99", "0-", "6+", "1-2", "12-3"),
    *(
        "M WS BS S T W I A Ld",
        "4 3 3 3 3 1 3 1 7",
        "M M M M M M",
        "D6 Result\n",
        "Range: ",
        "Cost: ",
    ),
    *(
        "Strength: ",
        "User",
        "S+1",
        "999999",
        "1,000",
        "0.5",
        " gc",
        " to hire",
        "Terrain\n",
        "Victory: ",
    ),
    *(
        "<script>alert(1)</script>",
        "[[core/none]]",
        "{nothing}",
        "[a](javascript:b)",
        "{: onclick=x }",
    ),
    *(
        "<tr>",
        "<td>",
        "<ol>",
        "<li>",
        "</table>",
        "<pre>",
        "&#0;",
        "&#xD800;",
        "---\n",
        "By ",
        "null",
    ),
    *(
        "٣",
        "²",
        "½",
        "İ",
        "ß",
        "ſ",
        "K",
        "漢字",
        "😀",
        "\u2028",
        "\x85",
        "\x1b",
        "\u0301",
        "x" * 600,
    ),
]


def mutated(text, chance):
    parts = re.split(r"(\s)", text)
    for _ in range(chance.choice([3, 30, 200])):
        at = chance.randrange(len(parts) + 1)
        source = chance.randrange(len(parts) + 1)
        new = chance.choice([[chance.choice(PIECES)], [], parts[source : source + 12]])
        parts[at : at + chance.choice([0, 1, 1, 5])] = new
    return "".join(parts)


def assert_loads_or_is_refused(article, folder):
    try:
        draft = draft_pack(article)
    except ArticleError as error:
        assert str(error).startswith(str(article))
        return
    save_draft(draft, "draft", folder)
    report = Report()
    rulebook = compile_packs([read_folder(folder, report)], report).rulebook
    assert report.problems == []
    assert len(rulebook.entries) == sum(map(len, draft.lists.values()))


@pytest.mark.parametrize("suffix", TEXTS)
def test_mutated_articles(tmp_path, suffix):
    for seed in range(RUNS):
        text = mutated(TEXTS[suffix], random.Random(seed))
        assert_loads_or_is_refused(write(tmp_path, text, suffix), tmp_path / f"seed-{seed}")


def test_random_pieces(tmp_path):
    for seed in range(RUNS):
        chance = random.Random(seed)
        text = chance.choice(["", " "]).join(chance.choices(PIECES, k=chance.randint(1, 120)))
        article = write(tmp_path, text, chance.choice(list(TEXTS)))
        assert_loads_or_is_refused(article, tmp_path / f"seed-{seed}")


@pytest.mark.parametrize("suffix", [".docx", ".pdf", ".txt"])
def test_damaged_bytes(tmp_path, suffix):
    text = TEXTS[".txt"]
    whole = {".docx": docx(word_body(text)), ".pdf": pdf(pdf_page(text)), ".txt": text.encode()}
    for seed in range(RUNS):
        chance, data = random.Random(seed), bytearray(whole[suffix])
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        assert_loads_or_is_refused(write(tmp_path, bytes(data), suffix), tmp_path / f"seed-{seed}")


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", "Hoard\n\nRoll 99D100, 8D66 or 10D20+99, or pay 121,000 gc."),
        (".txt", "Imp\n\nM|WS|BS|S|T|W|I|A|Ld\n4|3|31,000|3<pre>|3|1|3|1|7"),
        (".md", "# Fog [a]{b}\n\nIt is thick."),
        (".md", "<table><tr><td>a<br>\x1b<td>b</table>"),
    ],
)
def test_inputs_that_once_failed(tmp_path, suffix, text):
    assert_loads_or_is_refused(write(tmp_path, text, suffix), tmp_path / "draft")
