"""Layouts in which a name, a row or a list is easy to misread. Each draft must audit clean."""

import pytest
from article_files import by_name, pdf, pdf_page, write

from wyrdlight.articles.audit import audit
from wyrdlight.articles.draft import draft_pack
from wyrdlight.articles.save import save_draft

HEADER = "M WS BS S T W I A Ld"
ABOVE = "Peat Spade\n\nCost: 4 gc\nRange: Close Combat\nStrength: As user\n\n"
ROWS = "|D6|Result|\n|-|-|\n|1-4|Dry|\n|5-6|Wet|"


@pytest.fixture
def find(tmp_path):
    def whole_draft(text, suffix=".md", title="# Moor Lore\n\n"):
        article = write(tmp_path, title + text if title else text, suffix)
        draft = draft_pack(article)
        assert "in no entry" not in str(draft)
        return by_name(draft)

    return whole_draft


@pytest.fixture
def audited(find, tmp_path):
    def clean_draft(*given, **named):
        found = find(*given, **named)
        (article,) = tmp_path.glob("article.*")
        save_draft(draft_pack(article), "moor", tmp_path / "moor")
        assert audit(article, tmp_path / "moor")[1] == []
        return found

    return clean_draft


def pick(entry, *keys):
    return [entry.get(key) for key in keys]


@pytest.mark.parametrize(
    "text",
    [
        'Stone bow\n\nFrom issue 12\n\nCost: 18 gc\n\nIt is quiet.\n\nRange: 14"\nStrength: 3',
        'Stone bow: 18 gc, Range 14", Strength 3. It is quiet.',
        'Stone bow (18 gc, 14", S3)',
        'Stone bow Cost: 18 gc; Range: 14"; Strength: 3',
        '- **Stone bow** — Range: 14" · Strength: 3 · 18 gold crowns',
        '### Stone bow (18 gc)\n\nRange: 14"\nStrength: 3',
        'Stone bow – 18 gc\nRange: 14"\nStrength: 3',
    ],
)
def test_a_weapon_is_not_swallowed_by_the_one_above(find, text):
    found = find(ABOVE + text)
    assert list(found) == ["Peat Spade", "Stone bow"]
    assert pick(found["Stone bow"], "price", "range", "strength") == [18, 14, 3]
    assert pick(found["Peat Spade"], "price", "kind") == [4, "melee"]


def test_a_line_under_every_name_is_not_a_name(find):
    text = "".join(f"{name}\n\nMoor Post\n\nCost: 3 gc\n\n" for name in ("Rope", "Peg"))
    assert list(find(text)) == ["Rope", "Peg"]


def test_a_second_item_with_no_name_is_flagged(find):
    assert "second item" in find(ABOVE + "Cost: 9 gc")["Peat Spade"]["review"][0]


@pytest.mark.parametrize(
    "table",
    [
        f"Table 4: Moor Weather\n\n{ROWS}",
        f"{ROWS}\n\n*Table 4. Moor Weather*",
        f"{ROWS}\n\n: Moor Weather",
        "<table><caption>Moor Weather</caption><tr><th>D6<th>Result<tr><td>1-4<td>Dry"
        "<tr><td>5-6<td>Wet</table>",
    ],
)
def test_a_caption_names_its_table(find, table):
    found = find(f"## Before Play\n\nLook at the sky.\n\n{table}")
    assert pick(found["Moor Weather"], "list", "dice") == ["tables", "D6"]
    assert found["Before Play"]["list"] == "rules"


def test_a_row_out_of_order_keeps_its_roll_and_its_text(find):
    rows = "".join(
        f"{n} Sign {'ABCDEF'[n - 1]}\nIt lasts {n + 10} turns.\n" for n in (1, 5, 2, 3, 4, 6)
    )
    entry = find(f"Signs\n\nD6 Result\n{rows}", ".txt", "Moor Lore\n\n")["Signs"]
    assert [row["roll"] for row in entry["rows"]] == [1, 2, 3, 4, 5, 6]
    assert pick(entry["rows"][4], "name", "text") == ["Sign E", "It lasts 15 turns."]
    assert "out of order" in entry["review"][0]


def test_dice_and_gold_in_cells_do_not_break_up_a_grid(audited):
    rows = [["D6 eggs", "2+"], ["Purse", "10 gc"], ["D3 hares", "4+"], ["A ram", "6+"]]
    table = "|**Catch**|**D6 score**|\n|-|-|\n" + "".join(f"|{a}|{b}|\n" for a, b in rows)
    grid = audited(f"## Snares\n\n{table}")["Snares"]["grid"]
    assert grid == {"columns": ["Catch", "D6 score"], "rows": rows}


def test_numbered_headings_are_a_table_only_after_a_call_to_roll(find):
    rows = "".join(
        f"### {n}) {name}\n\nIt bites.\n\nIt stays.\n\n"
        for n, name in enumerate(["Midge", "Tick", "Adder"], 1)
    )
    found = find(
        f"## Pests\n\nRoll a D3.\n\n### Fleas\n\nAll have them.\n\n{rows}## End\n\nGo home."
    )
    assert [pick(row, "roll", "name", "text") for row in found["Pests table"]["rows"]] == [
        [1, "Midge", "It bites. It stays."],
        [2, "Tick", "It bites. It stays."],
        [3, "Adder", "It bites. It stays."],
    ]
    assert pick(found["Fleas"], "list", "summary") == ["rules", "All have them."]
    assert "2) Tick" in find(f"## Pests\n\nBeware.\n\n{rows}")["Tick"]["notes"][0]


def test_a_profile_is_named_by_the_line_over_it(find):
    found = find(f"We agreed these.\n\n2) The Moor Hound now has:\n\n{HEADER}\n7 4 0 4 3 1 4 2+ 5")
    assert list(found["Moor Hound"]["profile"].values()) == [7, 4, 0, 4, 3, 1, 4, "2+", 5]


def test_each_list_keeps_its_members_and_its_own_prices(audited):
    found = audited(
        "## Reeve's List\n\n### Tools\n\n|Item|Cost|\n|-|-|\n|Crook‡|5 gc|\n|Horn|9 gc|\n\n"
        "### Clothes\n\n|Item|Cost|\n|-|-|\n|Cape|7 gc|\n\n‡ Reeves only\n\n"
        "## Drover's List\n\n|Item|Cost|\n|-|-|\n|Cape (Heroes only)|7 gc|\n|Horn|11 gc|\n\n"
        "## Crook: 5 gc\n\nRange: Close Combat\nStrength: As user"
    )
    assert found["Reeve's List"]["members"] == [
        {"id": "crook", "note": "Reeves only"},
        {"id": "horn"},
        {"id": "cape"},
    ]
    assert found["Drover's List"]["members"] == [
        {"id": "cape", "note": "Heroes only"},
        {"id": "horn", "price": 11},
    ]
    assert pick(found["Crook"], "list", "price") == ["weapons", 5]


def test_warriors_in_front_matter_are_drafted(audited):
    found = audited(
        "---\ntitle: Drovers\nlayout: band\nunits:\n  - name: Reeve\n    cost: 55\n"
        "    profile: {m: 4, ws: 4, bs: 3, s: 3, t: 4, w: 1, i: 3, a: 1, ld: 8}\n---\n\nThey herd.",
        title="",
    )
    assert list(found["Reeve"]["profile"].values()) == [4, 4, 3, 3, 4, 1, 3, 1, 8]
    assert found["Reeve"]["price"] == 55
    assert found["Drovers"]["summary"] == "They herd."
    assert "layout: band" in str(found)


def test_digits_that_only_letter_spacing_parts_are_read_and_flagged(find):
    page = pdf_page(f"Moor Lore\nProfile {HEADER}").removesuffix(b"ET")
    page += b"(Wisp 6 2 ) Tj 9 Tc (012161) Tj 0 Tc ( 10) Tj ET"
    entry = find(pdf(page), ".pdf", "")["Wisp"]
    assert list(entry["profile"].values()) == [6, 2, 0, 1, 2, 1, 6, 1, 10]
    assert "ran together" in entry["review"][0]


def test_a_profile_that_cannot_be_read_is_flagged(find):
    entry = find(f"## Wisp\n\n{HEADER}\n6 2 0121")["Wisp"]
    assert "6 2 0121" in entry["text"]
    assert "could not be read" in entry["review"][0]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "Turf Iron",
            "A turf iron strikes with the user's Strength +1.",
            ["melee", None, "user+1"],
        ),
        ("Bolas Stone", 'The stone has a range of 7". Its hits are Strength 2.', ["missile", 7, 2]),
        ("Swords", "The bearer may parry twice.", ["melee", None, None]),
    ],
)
def test_a_weapon_in_prose_is_drafted_for_review(find, name, text, expected):
    entry = find(f"## {name}\n\n{text}")[name]
    assert pick(entry, "list", "kind", "range", "strength") == ["weapons", *expected]
    assert "from sentences alone" in entry["review"][0]


def test_a_weapon_that_one_sentence_describes_is_drafted_beside_its_rule(audited):
    found = audited('## Hunting\n\nAnyone may hunt. Fowling pieces have a range of 20".')
    assert found["Hunting"]["list"] == "rules"
    assert pick(found["Fowling pieces"], "range", "see_also") == [20, ["hunting"]]


@pytest.mark.parametrize(
    "text",
    [
        '## Marsh Fire\n\nDifficulty: 7\n\nThe fire has a range of 8". Its hits are Strength 4.',
        "## Missile Weapons\n\nIf one is fired in fog, it is at -1 to hit.",
        '## Horn\n\nFriends within 6" gain +1 Initiative.',
    ],
)
def test_spells_chapters_and_gear_are_not_weapons(find, text):
    assert [entry["list"] for entry in find(text).values()] == ["rules"]
