"""Rosters that must be refused, each with a pattern for the cause that the message names."""

import json
import zipfile

from roster_samples import HEADER, ROS, SAMPLES, SCREEN, STATS, YAML, edited, zipped

from wyrdlight.warband.importers import limits

FOREIGN = [
    (edited(ROS, '"Mordheim"', '"Mob Wars"'), "for Mob Wars, not for Mordheim"),
    (SAMPLES[ROS][:-40], "XML is broken"),
    ('<catalogue name="Reiklanders"/>', "game data"),
    ("<!DOCTYPE html><html></html>", "web page"),
    (SAMPLES["wardens-b.json"][:-9], "line 5"),
    ('{"name": "a shopping list"}', "no list of warriors"),
    ('{"warriors": []}', "no models"),
    ('{"warriors": ["Bob"]}', "“Bob” where a whole entry"),
    (edited(YAML, "  - hero: Käthe", "    hero: Käthe"), "given twice"),
    (edited(YAML, "    weapons: Bow", "   weapons: Bow"), "line 23"),
    (SAMPLES[YAML] + "---\n" + SAMPLES[YAML], "a second YAML document"),
    (edited(SCREEN, "\t1\t9", ""), "Old Brann has 7 stats"),
    (SAMPLES[SCREEN].partition("15 GC")[0] + "15 GC\nEXP\n0", "has no stats"),
    (zipped({"a.ros": "", "b.ros": ""}), "2 rosters"),
    (zipped({"xl/workbook.xml": ""}), "Save the sheet as CSV"),
    (zipped({"a.ros": SAMPLES[ROS]})[:-30], "zip is damaged"),
    (b"%PDF-1.7", "a PDF"),
    (b"\x7fELF\0\0\0\2", "not a text file"),
    (" \n", "empty"),
    ("Dear diary, today we lost.", "No header row"),
    (b"\xff\xfea\0b", "cut short"),
    (SAMPLES[YAML].encode("utf-16-le"), "unusual encoding. Save it again as plain text in UTF-8"),
    (zipped({"a.txt": "", "b.txt": ""}), "no .ros file"),
    ("heros:\n- hero: \x01", "not text"),
]
AMBIGUOUS_TABLES = [
    (f"{HEADER},Strength\nAnn,{STATS},4", "Line 1: two columns give S"),
    (f"{HEADER}\n\nAnn, the Bold,{STATS}", "Line 3: the row has 11 cells"),
    (f"{HEADER},Gear\nAnn, the Bold,{STATS},Axe", "Line 2: .*quotation marks"),
    (f"{HEADER},Count\nAnn,{STATS},a few", "Line 2: the count of Ann is “a few”"),
    (f"{HEADER},Leader\nAnn,{STATS},maybe", "Line 2: “leader” for Ann is “maybe”"),
    (f'{HEADER}\n"Ann,{STATS}\nBea,{STATS}', "Line 2: .*quotation mark"),
    (f"{HEADER[5:]}\n{STATS}", "no Name column"),
    (f"Ann,{STATS}", "No header row"),
    (HEADER, "no models"),
]


def hostile_rosters():
    laughs = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}*l{n}]\n" for n in range(12))
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    swollen = zipped({"a.ros": b" " * 60_000_000})
    understated = swollen.replace((60_000_000).to_bytes(4, "little"), (99).to_bytes(4, "little"))
    many = {"warriors": [{"name": "a", "weapons": [{"weapon": "b", "quantity": 999_999_999}]}]}
    return {
        "aliases": (f"l0: &l0 [a]\n{laughs}heros: [*l12]", "every alias"),
        "alias loop": ("heros: &a [*a]", "alias"),
        "deep YAML": ("heros: " + "[" * 100_000 + "]" * 100_000, "nesting"),
        "deep JSON": ('{"a":' * 500_000, "nesting"),
        "deep XML": ("<roster>" * 500_000, "nesting"),
        "wide JSON": ("[" + "[]," * 1_500_000, "values"),
        "wide XML": ("<roster>" + "<a/>" * 1_000_000, "values"),
        "open string": ('{"' + '\\"' * 2_000_000, "broken"),
        "entities": (
            f'<!DOCTYPE r [<!ENTITY e0 "a">{entities}]><roster>&e12;</roster>',
            "entities",
        ),
        "outside entity": (
            '<!DOCTYPE r [<!ENTITY e SYSTEM "a.txt">]><roster>&e;</roster>',
            "entit",
        ),
        "swollen zip": (swollen, "once unzipped"),
        "understated zip": (understated, "damaged"),
        "bzip2": (zipped({"a.ros": "<roster/>"}, zipfile.ZIP_BZIP2), "compression"),
        "crowded zip": (zipped({f"{n}.txt": "" for n in range(500)}), "files in its zip"),
        "huge file": ("a" * (limits.MAX_BYTES + 1), "bytes"),
        "huge text": ("a\n" * limits.MAX_TYPED_CHARACTERS, "characters"),
        "long line": ("heros:\n- hero: a" + " " * 200_000 + "(" * 40_000, "characters"),
        "huge group": (f"{HEADER},Count\nRats,{STATS},999999999", "500 models"),
        "huge quantity": (json.dumps(many), "weapons"),
    }
