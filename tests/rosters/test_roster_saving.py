"""Files as people really save them give the same result as clean ones."""

import codecs
import csv
import io
import json

import pytest
from roster_refusals import AMBIGUOUS_TABLES
from roster_samples import HEADER, SAMPLES, STATS, named, warned

from wyrdlight.warband.importers import RosterError, read_roster

CSV = SAMPLES["wardens.csv"]
ROWS = list(csv.reader(io.StringIO(CSV)))
SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "copied from a chat": lambda text: f"```text\n{text}\n```\n".replace(" ", "\xa0"),
    "no last line end": str.rstrip,
}


def table(rows, delimiter=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, **options).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("sample", SAMPLES)
def test_encodings_and_line_ends(rulebook, sample):
    clean = read_roster(rulebook, SAMPLES[sample].encode())
    for way, save in SAVED.items():
        assert read_roster(rulebook, save(SAMPLES[sample])) == clean, way


@pytest.mark.parametrize(
    "sample", [name for name in SAMPLES if not name.endswith((".json", ".ros"))]
)
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_any_letter_case(rulebook, sample, case):
    def folded(text):
        return json.dumps(read_roster(rulebook, text), ensure_ascii=False).lower()

    assert folded(case(SAMPLES[sample])) == folded(SAMPLES[sample])


TABLES = {
    "semicolons": table(ROWS, ";"),
    "pasted cells": table(ROWS, "\t"),
    "all quoted": table(ROWS, quoting=csv.QUOTE_ALL),
    "Excel's separator line": "sep=;\n" + table(ROWS, ";"),
    "a title and empty rows": table(
        [["Warband"] + [""] * 15, ["Who", "", "Profile"], [""] * 16, *ROWS, [""] * 16]
    ),
    "an empty first column": table([["", *row, ""] for row in ROWS]),
    "columns in any order": table([row[::-1] for row in ROWS]),
    "a repeated header": table([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "spaces round cells": table([[f" {cell} " for cell in row] for row in ROWS], ";"),
    "numbers with decimals": table([[c + ",0" * c.isdigit() for c in row] for row in ROWS], ";"),
    "long headings": CSV.replace("WS,BS,S,", "Weapon Skill,Ballistic skill,Strength (S),"),
    "Markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 16, *ROWS[1:]]),
}


@pytest.mark.parametrize("way", TABLES)
def test_tables(rulebook, way):
    assert read_roster(rulebook, TABLES[way]) == read_roster(rulebook, CSV)


def test_a_table_with_sections_flags_and_several_weapon_columns(rulebook):
    roster = read_roster(
        rulebook,
        f"Warband: Mudlarks\n{HEADER},Leader,Weapon 1,Weapon 2,Counts as,Paint\n"
        f"Heroes\nAnn,{STATS},x,Sword,Dagger\nHenchmen\nPip,{STATS},no,,,half,red\nTotal,{STATS}",
    )
    ann, pip = roster["models"]
    assert roster["name"] == "Mudlarks"
    assert (ann["leader"], ann["hero"], ann["equipment"]) == (True, True, ["Sword", "Dagger"])
    assert (pip["leader"], pip["hero"], pip["counts_as"]) == (False, False, 0.5)
    assert warned(roster, "“Paint” is not read")
    assert warned(roster, "“Total” is not read")


def test_a_last_list_may_be_left_unquoted(rulebook):
    roster = read_roster(rulebook, f"{HEADER},Gear\nAnn,{STATS},Sword, 2 daggers")
    assert named(roster, "Ann")["equipment"] == ["Sword", "daggers", "daggers"]


def test_a_name_keeps_its_joiners_and_loses_other_invisible_marks(rulebook):
    roster = read_roster(rulebook, f"{HEADER}\nAnn\u200b 👩\u200d🔧,{STATS}".encode())
    assert roster["models"][0]["name"] == "Ann 👩\u200d🔧"


def test_a_pasted_name_keeps_its_quotation_marks(rulebook):
    pasted = f'{HEADER}\n"Mad" Ann,{STATS}'.replace(",", "\t")
    assert read_roster(rulebook, pasted)["models"][0]["name"] == '"Mad" Ann'


@pytest.mark.parametrize(
    ("text", "cause"),
    AMBIGUOUS_TABLES,
)
def test_an_ambiguous_table_is_refused_with_its_line(rulebook, text, cause):
    with pytest.raises(RosterError, match=cause):
        read_roster(rulebook, text)
