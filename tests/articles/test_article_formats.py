"""One article gives one draft, whatever its format or encoding."""

import re

import pytest
from article_files import SAMPLES, by_name, docx, drafted, pdf, pdf_page, word_body, write

from wyrdlight.articles.draft import draft_pack

TEXT = (SAMPLES / "salt-marsh.txt").read_text(encoding="utf-8")
FILES = {
    "text": (".txt", TEXT),
    "markdown": (".md", (SAMPLES / "salt-marsh.md").read_bytes()),
    "html": (".HTM", (SAMPLES / "salt-marsh.html").read_bytes()),
    "word": (".docx", docx(word_body(re.sub(r"  +", "\t", TEXT)))),
    "pdf": (".pdf", pdf(*map(pdf_page, TEXT.split("Page 1 of 2")))),
    "windows": (".txt", TEXT.replace("\n", "\r\n").encode("cp1252")),
    "byte-order mark": (".txt", TEXT.encode("utf-8-sig")),
    "utf-16": (".txt", TEXT.encode("utf-16")),
    "old mac": (".txt", TEXT.replace("\n", "\r")),
    "decoded twice": (".txt", TEXT.replace('"', "”").encode().decode("latin-1")),
    "typeset": (".txt", TEXT.replace(" -1", " −1").replace('"', "″").replace(" gc", "\xa0gc")),
    "tabs": (".txt", re.sub(r"  +", "\t", TEXT)),
}


def without_notes(found):
    return str([{**entry, "review": None} for entry in found.values()])


def stats(line):
    values = [int(value) if value.isdigit() else value for value in line.split()]
    return dict(zip(["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"], values, strict=True))


@pytest.mark.parametrize("form", FILES)
def test_every_form_of_the_article_gives_the_same_rules(tmp_path, form):
    suffix, content = FILES[form]
    draft = draft_pack(write(tmp_path, content, suffix))
    found = by_name(draft)

    assert draft.credit == ("The Salt Marsh", "Odile Brandt", "2.1")
    assert {name: entry["list"] for name, entry in found.items()} == {
        "Wading": "rules",
        "The Tide": "tables",
        **dict.fromkeys(["Marsh Wight", "Catcher", "Lad"], "profiles"),
        **dict.fromkeys(["Eel Spear", "Reed Pipe"], "weapons"),
        **dict.fromkeys(["Waders", "Bog Lamp"], "equipment"),
        "Price List": "lists",
    }
    assert found["Wading"]["figures"] == {
        "distance": 2,
        "hit_modifier": -1,
        "cost": 15,
        "roll": "D3",
    }
    assert "Movement, and shoots at {hit_modifier:+} to hit" in found["Wading"]["text"]
    assert found["The Tide"]["dice"] == "D6"
    assert [(row["roll"], row["name"]) for row in found["The Tide"]["rows"]] == [
        ("1-2", "Ebb"),
        ("3-5", "Slack"),
        ("6+", "Flood"),
    ]
    assert found["Marsh Wight"]["profile"] == stats("2D6 3 - 4 4 2 1 2 8")
    assert found["Lad"]["profile"] == stats("4 2 2 3 3 1 3 1 6")
    assert [found["Eel Spear"][key] for key in ("range", "strength")] == [8, "user+1"]
    assert {name: entry["price"] for name, entry in found.items() if "price" in entry} == {
        "Marsh Wight": 45,
        "Eel Spear": 12,
        "Waders": 8,
        "Bog Lamp": "20+D6",
    }
    assert not re.search("Home|Page|index|D20", without_notes(found))
    assert "in no entry" not in str(found)


@pytest.mark.parametrize("suffix", ["txt", "md", "html"])
def test_each_entry_keeps_its_line(suffix):
    article = SAMPLES / f"salt-marsh.{suffix}"
    lines = article.read_text(encoding="utf-8").split("\n")
    found = by_name(draft_pack(article))
    for name in ("Wading", "Catcher", "Lad", "Reed Pipe", "Waders", "Bog Lamp"):
        assert name.lower() in lines[found[name]["source_line"] - 1].lower()
    assert "D6" in lines[found["The Tide"]["source_line"] - 1]


def test_a_pdf_loses_its_running_headers_but_not_rules_that_end_every_page(tmp_path):
    pages = [
        f"Club Gazette, sheet {number}\n{name}\nCost: {price} gc\n1/9/03 printed\n{number}"
        for number, (name, price) in enumerate([("Rope", 5), ("Hook", 7), ("Pole", 2)], 1)
    ]
    pages[0] = pages[0].replace("Rope", "Climbing\nby Ada\nRope")
    found = drafted(tmp_path, pdf(*map(pdf_page, pages)), ".pdf")
    assert {name: entry["price"] for name, entry in found.items()} == {
        "Rope": 5,
        "Hook": 7,
        "Pole": 2,
    }
    assert not re.search("Gazette|printed", without_notes(found))
    assert "Club Gazette, sheet 2" in str(found)


def test_a_title_that_heads_every_page_of_a_pdf_is_kept_once(tmp_path):
    pages = ["Fog\nIt hides the far side of the street.", "Fog\nIt lifts at noon."]
    found = drafted(tmp_path, pdf(*map(pdf_page, pages)), ".pdf")
    assert found["Fog"]["text"].split("\n\n") == [page.split("\n")[1] for page in pages]


def test_site_generator_marks_are_not_rules(tmp_path):
    text = "---\ntitle: Fog\nunits:\n- name: X\n\n- name: Y\n---\n{{< note >}}\n\nIt hides all.\n"
    assert drafted(tmp_path, text, ".md")["Fog"]["summary"] == "It hides all."
