"""The shapes that tables, profiles, weapons and prices take in fan articles."""

import pytest
from article_files import drafted, write

from wyrdlight.articles.draft import draft_pack

TITLE = "Field Notes\n\n"
HEADER = "M WS BS S T W I A Ld"
PADDING = "The crows have seen it all before and they are in no hurry to see it again. " * 3


@pytest.fixture
def find(tmp_path):
    return lambda text, suffix=".txt": drafted(tmp_path, TITLE + text, suffix)


def rolls(entry):
    return entry["dice"], [row["roll"] for row in entry["rows"]]


def of_list(found, kind):
    return [entry for entry in found.values() if entry["list"] == kind]


@pytest.mark.parametrize(
    ("table", "dice", "expected"),
    [
        ("Roll a d6:\n1-3 Crows\n4-6 Rooks", "D6", ["1-3", "4-6"]),
        ("Roll a D3:\n1. Crows\n2. Rooks\n3. Jays", "D3", [1, 2, 3]),
        ("2D6 Result\n4 or less: Crows\n5 to 9: Rooks\n10+: Jays", "2D6", ["2-4", "5-9", "10+"]),
        ("D66 Event\n11-26 Crows\n31-46 Rooks\n51-66 Jays", "D66", ["11-26", "31-46", "51-66"]),
        (
            "D6 Birds\n1-5 |\nCrows come down, and they do not go away. |\n6 |\nRooks. |",
            "D6",
            ["1-5", 6],
        ),
        (
            f"{PADDING}D6 Result 1-2 Crows They peck for 3 turns. 3-6 Rooks They do not.",
            "D6",
            ["1-2", "3-6"],
        ),
    ],
)
def test_dice_tables(find, table, dice, expected):
    (entry,) = of_list(find(f"Omens\n\n{table}"), "tables")
    assert rolls(entry) == (dice, expected)
    assert "review" not in entry


def test_a_row_keeps_the_paragraphs_under_it(find):
    text = "Spells\n\nD3 Spell\n" + "".join(
        f"{roll} {name}\nDifficulty: {roll + 5}\nThe {name.lower()} strikes one enemy.\n"
        for roll, name in enumerate(["Spark", "Frost", "Gale"], 1)
    )
    rows = find(text + "\nAfter Word\n\nThat is all there is.")["Spells"]["rows"]
    assert [row["name"] for row in rows] == ["Spark", "Frost", "Gale"]
    assert rows[2]["text"] == "Difficulty: 8 The gale strikes one enemy."


def test_the_cells_of_a_wide_dice_table_keep_their_headings(find):
    table = "## Falls\n\n|D6|Hits|Save|Noise|\n|-|-|-|-|\n|1-4|1|yes|no|\n|5-6|2|no|yes|"
    assert find(table, ".md")["Falls"]["rows"][1]["text"] == "Hits: 2; Save: no; Noise: yes"


def test_dice_that_the_article_does_not_name_are_marked_for_review(find):
    entry = find("Omens\n\n2-6 Crows\n7 Rooks\n8-12 Jays")["Omens"]
    assert entry["dice"] == "2D6"
    assert "names no dice" in entry["review"][0]


@pytest.mark.parametrize(
    "rows", ["1-2 Crows\n4-6 Rooks", "1-3 Crows\n3-6 Rooks", "1 Crows\n2 Rooks"]
)
def test_a_table_with_a_gap_or_an_overlap_is_kept_but_not_mended(find, rows):
    entry = find(f"Omens\n\nD6 Result\n{rows}")["Omens"]
    assert "rows" not in entry
    assert entry["grid"]["rows"] == [line.split() for line in rows.split("\n")]
    assert "gap" in entry["review"][0]


@pytest.mark.parametrize(
    "text",
    [
        "Do these in order:\n" + "".join(f"{n}. Step {n}.\n" for n in range(1, 7)),
        "Roll a D6 for the first turn. Then go on like this:\n"
        + "".join(f"{n}) Move.\n" for n in range(1, 7)),
        "A band holds:\n1 Captain\n2 Champions\n3 Scouts",
        "| D6 | Result |\n|---|---|\n| | |\n\nThe table was lost.",
    ],
)
def test_lists_and_empty_tables_are_not_dice_tables(find, text):
    assert of_list(find(f"Order\n\n{text}"), "tables") == []


@pytest.mark.parametrize(
    "text",
    [
        f"Heron\n\n{HEADER}\n6 3 0 2 2 1 5 1 4",
        f"Birds\n\nProfile {HEADER}\nHeron 6 3 0 2 2 1 5 1 4",
        f"Birds\n\nHeron {HEADER}\n6 3 0 2 2 1 5 1 4",
        "Birds\n\nProfileMWSBSSTWIALd\nHeron630221514",
        "Birds\n\nHeron: M6 WS3 BS0 S2 T2 W1 I5 A1 Ld4",
        f"{PADDING}Profile {HEADER} Heron 6 3 0 2 2 1 5 1 4 It stands very still.",
        "Birds\n\n" + " |\n".join(f"Name {HEADER} Heron 6 3 0 2 2 1 5 1 4 ".split(" ")),
        'Birds\n\nFlock|Bird|gc|M|WS|BS|S|T|W|I|A|Ld|Save\nWaders|Heron|9|6"|3|0|2|2|1|5|1|4|-',
    ],
)
def test_profiles(find, text):
    assert list(find(text)["Heron"]["profile"].values()) == [6, 3, 0, 2, 2, 1, 5, 1, 4]


def test_a_header_that_is_short_of_a_column_is_flagged(find):
    entry = find("## Heron\n\n|M|WS|BS|S|T|I|A|Ld|\n|-|-|-|-|-|-|-|-|\n|6|3|0|2|2|1|5|1|4|", ".md")[
        "Heron"
    ]
    assert (entry["profile"]["W"], entry["profile"]["Ld"]) == (1, 4)
    assert "lacks W" in entry["review"][0]


def test_a_row_that_is_short_of_a_value_is_not_guessed_at(find):
    entry = find(f"Heron\n\n{HEADER}\n6 3 2 2 1 5 1 4")["Heron"]
    assert "profile" not in entry
    assert "6 3 2 2 1 5 1 4" in entry["summary"]
    assert "8 values under 9" in entry["review"][0]


def test_columns_in_another_order_are_read_as_headed(find):
    entry = find("Heron\n\nM WS BS S T A W I Ld\n6 3 0 2 2 3 1 5 4")["Heron"]
    assert [entry["profile"][name] for name in "AWI"] == [3, 1, 5]


@pytest.mark.parametrize(
    "heading",
    [
        "0-2 Fowlers..... 30 GC to hire",
        "Fowlers (30 gc to hire)",
        "FOWLERS 30 gold crowns to hire + 10 gold crowns upkeep",
    ],
)
def test_a_warrior_takes_the_price_in_its_heading(find, heading):
    found = find(
        f"{heading}\nThey net birds.\nProfile {HEADER}\nFowler 4 3 4 3 3 1 3 1 7\nSkills: Shooting."
    )
    assert list(found) == ["Fowler"]
    assert found["Fowler"]["price"] == 30


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Range: Close Combat\nStrength: As user +1\nCost: 9 gc",
            {"kind": "melee", "strength": "user+1", "price": 9},
        ),
        (
            'Range: 14"; Strength: 3; Save Modifier: -1',
            {"kind": "missile", "range": 14, "strength": 3, "save": -1},
        ),
        ("Range|S|Cost\n10|D6|15 gc", {"range": 10, "strength": "D6", "price": 15}),
    ],
)
def test_weapons(find, text, expected):
    entry = find(f"Gaff\n\n{text}")["Gaff"]
    assert {key: entry.get(key) for key in expected} == expected


def test_a_labelled_line_stays_only_if_it_says_more_than_its_field(find):
    entry = find("Gaff\n\nRange: Close Combat\nStrength: As user +1 in water\nCost: 9 gc")["Gaff"]
    assert entry["summary"] == "Strength: As user {modifier:+} in water"
    assert "text" not in entry


def test_a_list_keeps_its_numbers_when_a_paragraph_interrupts_it(find):
    text = find("Order\n\n1) Move.\n2) Shoot.\nThen rest.\n3) Fight.")["Order"]["text"]
    assert text.split("\n\n") == ["1. Move.", "2. Shoot.", "Then rest.", "(3) Fight."]


def test_a_figure_that_the_article_lacks_is_marked_unknown(find):
    entry = find('Guns\n\nWeapon|Range|Strength\nPunt Gun|20"|\nDart|6"|2')["Punt Gun"]
    assert "strength" not in entry
    assert entry["known"] == {"strength": "unknown"}


def test_a_chart_of_strengths_is_not_a_list_of_weapons(find):
    found = find("Wounding\n\nS|1|2\n1|4|5\n2|3|4")
    assert found["Wounding"]["grid"] == {
        "columns": ["S", "1", "2"],
        "rows": [["1", "4", "5"], ["2", "3", "4"]],
    }


def test_an_item_takes_the_price_beside_its_rarity(find):
    entry = find("Decoy Duck 12 gc Rare 7It floats, and draws the first shot.")["Decoy Duck"]
    assert (entry["list"], entry["price"]) == ("equipment", 12)


def test_price_lists(find):
    found = find(
        "Stores\n\nKnife . . . . 1st free/2 gc\nBoat____1,200 gold crowns\n"
        "Silvering.....3 x price\nRules ..... 4"
    )
    assert {name: found[name].get("price") for name in ("Knife", "Boat", "Silvering")} == {
        "Knife": 2,
        "Boat": 1200,
        "Silvering": None,
    }
    assert "not one plain price" in found["Knife"]["review"][0]
    assert len(of_list(found, "equipment")) == 3


def test_a_scenario_keeps_its_parts_together(find):
    text = (
        "## Egg Hunt\n\nFind it.\n\n### Terrain\n\nReeds.\n\n### Set-up\n\nCorners.\n\n"
        "Game length: 6 turns\n\n## Experience\n\nNone is earned in this book."
    )
    found = find(text, ".md")
    assert [found["Egg Hunt"][key] for key in ("scenery", "deployment", "turns")] == [
        "Reeds.",
        "Corners.",
        6,
    ]
    assert found["Experience"]["list"] == "rules"


def test_a_lost_minus_sign_is_flagged_and_not_restored(find):
    entry = find("Glare\n\nAnyone who faces the sun is at 1 to hit.")["Glare"]
    assert "figures" not in entry
    assert "lost its sign" in entry["review"][0]


def test_text_that_ran_together_is_split_at_its_headings(tmp_path):
    text = "CROW LOREBy Ada QuillThese notes are short.\n"
    text += f"{PADDING}Carrion Feast. {PADDING}Black Wings. {PADDING}"
    draft = draft_pack(write(tmp_path, text))
    assert draft.credit[:2] == ("Crow Lore", "Ada Quill")
    assert [entry["name"] for entry in draft.lists["rules"]] == [
        "Crow Lore",
        "Carrion Feast",
        "Black Wings",
    ]


@pytest.mark.parametrize(
    "rule", ["Back to the wall, nobody flees.", "Posted on a roof, a sentry sees all."]
)
def test_a_rule_that_opens_like_navigation_is_kept(find, rule):
    assert find(f"Last Stand\n\n{rule}")["Last Stand"]["summary"] == rule


def test_a_wrapped_sentence_that_reads_like_navigation_is_kept(find):
    entry = find(
        "Retreat\n\nA beaten warrior must run\nback to the table edge.\n\nBack to the index"
    )["Retreat"]
    assert entry["summary"] == "A beaten warrior must run back to the table edge."
