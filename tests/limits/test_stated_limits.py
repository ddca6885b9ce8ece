"""Input at each limit in the manual is accepted, and one more is refused by number and cause.

A trial makes input of a given size and has it read. Those that would take seconds run with the
limit lowered, except in a fuzz run.
"""

import base64
import io
import json
import pkgutil
import re
import sys
import zipfile
import zlib
from importlib import import_module
from pathlib import Path

import pytest
from articles.article_files import docx, pdf, pdf_page, word_body, write
from editor.editor_device import Device
from fuzzing import rounds
from matchup_rosters import unlike_warriors
from packs.pack_files import write_pack
from roster_samples import HEADER, STATS, zipped

from wyrdlight import calculate, load_rulebook, match_up
from wyrdlight.articles.readers import read_lines
from wyrdlight.battle import history, saved
from wyrdlight.dice import Odds
from wyrdlight.editor.sharing import from_link
from wyrdlight.effects import limits as engine
from wyrdlight.errors import WyrdlightError
from wyrdlight.map.link import read_layout
from wyrdlight.packs import PackError, value_formats
from wyrdlight.packs.device import check_source
from wyrdlight.packs.folders import read_folder, read_folders
from wyrdlight.packs.logo import read_logo
from wyrdlight.packs.problems import Report
from wyrdlight.packs.sources import compile_packs, read_sources
from wyrdlight.packs.yaml_file import read_fields
from wyrdlight.rolls import chain
from wyrdlight.warband import log, parcel
from wyrdlight.warband.importers.formats import read_draft
from wyrdlight.warband.record import blank_warband, open_kept
from wyrdlight.warband.sent_link import link_end

TESTS = Path(__file__).parents[1]
MANUAL = (TESTS.parent / "docs/manual/limits.md").read_text("utf-8")
STATED = {
    name: int(figure.replace(",", ""))
    for figure, name in re.findall(r"([0-9][0-9,]*)[a-z ″]*<!-- ([\w.]+) -->", MANUAL)
}
TRIALS = []

pytestmark = pytest.mark.slow


def trial(limit, cause, attempt, lowered_to=None):
    name = f"{limit}-{sum(each.values[0] == limit for each in TRIALS)}"
    TRIALS.append(pytest.param(limit, cause, attempt, lowered_to, id=name))


# Packs


def reported(read):
    report = Report()
    read(report)
    report.raise_any()


def pack(files, stage=lambda folders, report: None, **more):
    folder = write_pack(Path(), files=files, **more)
    reported(lambda report: stage([read_folder(folder, report)], report))


def many_packs(count):
    folders = [write_pack(Path())] * count
    reported(lambda report: read_folders(folders, report))


def pack_of_bytes(size):
    whole, rest = divmod(size - (write_pack(Path()) / "pack.yaml").stat().st_size, 900_000)
    pack({f"{n}.yaml": b"#" * (900_000 if n else rest) for n in range(whole + 1)})


def entries(kind, count):
    return f"{kind}:\n" + "".join(f"- {{id: e{n}, name: E, summary: S}}\n" for n in range(count))


def traits(count):
    half = ", ".join(f"e{n}" for n in range(count // 2))
    rest = ", ".join(f"e{n}" for n in range(count // 2, count - 2))
    carriers = {"a": half, "b": rest, "c": "a, b"}.items()
    more = "".join(f"- {{id: {n}, name: E, summary: S, traits: [{of}]}}\n" for n, of in carriers)
    pack({"a.yaml": entries("traits", count - 2) + more}, compile_packs, pack_id="core")


def logo(size):
    pack(
        {"a.png": b"\x89PNG\r\n".ljust(size)},
        lambda folders, report: read_logo(*read_sources(folders, report), report),
        manifest="site: {logo: a.png}",
    )


def yaml(text):
    reported(lambda report: read_fields(text, "a.yaml", report))


def fields(count):
    return "".join(f"k{n}: v\n" for n in range(count))


def weapon_table(count):
    pack({"a.csv": "name,s\n" + "".join(f"w{n},3\n" for n in range(count))}, read_sources)


trial("packs.MOST_PACKS", "packs", many_packs)
trial("packs.MOST_PACK_BYTES", "bytes", pack_of_bytes)
trial("packs.MOST_FILES", "files", lambda n: pack({f"{i}.yml": "" for i in range(n - 2)}))
trial(
    "packs.MOST_ENTRIES",
    "entries",
    lambda n: pack({"a.yaml": entries("rules", n)}, read_sources),
    30,
)
trial("packs.MOST_ENTRIES", "rows", weapon_table, 30)
trial("packs.MOST_FILE_BYTES", "bytes", lambda n: pack({"a.yaml": b"#" * n}))
trial("packs.MOST_VALUES", "values", lambda n: yaml(fields(n - 1)), 1000)
trial("packs.MOST_DEPTH", "levels", lambda n: yaml("[" * n + "a" + "]" * n))
trial("packs.LARGEST_FIGURE", "figure", lambda n: value_formats.figure(str(n)))
trial("packs.MOST_DICE", "dice", lambda n: value_formats.dice(f"{n}D6"))
trial("packs.MOST_SIDES", "sides", lambda n: value_formats.dice(f"D{n}"))
trial(
    "packs.MOST_DICE_TOTAL", "add up", lambda n: value_formats.dice({200: "4D50", 201: "3D67"}[n])
)
trial("packs.MOST_TRAITS", "traits", traits)
trial("packs.MOST_LOGO_BYTES", "logo", logo)


def test_only_so_many_problems_are_listed():
    faulty = "rules:\n" + "- {id: a, name: A, summary: S, odd: 1}\n" * 150
    with pytest.raises(PackError, match="search stopped") as raised:
        pack({"a.yaml": faulty, "b.yaml": faulty}, read_sources)
    assert len(raised.value.problems) == STATED["packs.MOST_PROBLEMS"]


# Calculations


def melee_with(effect):
    rule = f"rules: [{{id: a, name: A, summary: S, effects: [{effect}]}}]"
    calculate("melee", rules="club", rulebook=load_rulebook(write_pack(Path(), rule)))


def fight_of(states):
    list(chain._explore(Odds({1: 1}, 1), lambda at: Odds({at + 1: 1}, 1) if at < states else None))


trial("effects.MOST_ROLLS", "attacks", lambda n: engine.within_reason(n, "attacks"))
trial(
    "effects.MOST_STRENGTHS",
    "Strength",
    lambda n: melee_with(f"{{change: attack-strength, set: D{n}, side: any}}"),
)
trial(
    "effects.MOST_LISTED",
    "list",
    lambda n: calculate("melee", {"skills": ["mighty-blow"] * n}),
)
trial(
    "effects.MOST_OWNED",
    "weapons",
    lambda n: calculate(
        "melee", {"owns": [each["id"] for each in load_rulebook().choose([]).of_type("weapon")][:n]}
    ),
)
trial("effects.MOST_DIGITS", "digits", lambda n: engine.of_sane_size(int("9" * n)))
trial("effects.MOST_DUEL_STATES", "states", fight_of)

# Articles

FOG = pdf_page("Fog")
FOG_STEPS = 7  # BT, Tf, TL, Td, Tj, T* and ET, with 6 operands.
FOG_TAGS = 5  # The document, its body, a paragraph, a run and its text.


def article(content, suffix):
    return read_lines(write(Path(), content, suffix))


def word_with(files):
    data = io.BytesIO(docx(word_body("Fog")))
    with zipfile.ZipFile(data, "a") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def word_of_bytes(size):
    article(word_with({"a.png": bytes(size - len(word_with({"a.png": b""})))}), ".docx")


def word_unpacking_to(size):
    bare = zipfile.ZipFile(io.BytesIO(word_with({}))).infolist()[0].file_size
    article(docx(word_body("Fog") + " " * (size - bare)), ".docx")


def pdf_of_steps(count):
    """Lines, curves and texts, whose operands and letters are no instructions."""
    steps = [b"1 2 l", b"1 2 3 4 5 6 c", b"/Span <</Alt (a b (c d) e)>> DP"]
    drawn = (steps[n % 3 if n < 99 else n % 2] for n in range(count - FOG_STEPS))
    article(pdf(b" ".join([FOG, *drawn])), ".pdf")


def markdown_of_bytes(size):
    start = "Fog ![](data:image/png;base64,"
    article(start.ljust(size - 1, "A") + ")", ".md")


def lines_of(characters):
    return "\n\n".join(re.findall(".{1,1000}", "a" * characters))


trial("articles.MAX_MARKUP_BYTES", "bytes", lambda n: article("Fog\n".ljust(n), ".txt"))
trial("articles.MAX_MARKUP_BYTES", "bytes", markdown_of_bytes)
trial("articles.MAX_FILE_BYTES", "bytes", word_of_bytes)
trial("articles.MAX_UNPACKED_BYTES", "unpacks", word_unpacking_to, 5000)
trial("articles.MAX_UNPACKED_BYTES", "unpacks", lambda n: article(pdf(FOG.ljust(n)), ".pdf"), 5000)
for ending in (".txt", ".md"):
    trial(
        "articles.MAX_CHARACTERS", "characters", lambda n, e=ending: article(lines_of(n), e), 5000
    )
    trial("articles.MAX_LINES", "lines", lambda n, e=ending: article("a\n\n" * n, e), 100)
trial(
    "articles.MAX_CHARACTERS",
    "characters",
    lambda n: article(pdf(pdf_page(lines_of(n))), ".pdf"),
    5000,
)
trial("articles.MAX_TAGS", "tags", lambda n: article("Fog" + "<b></b>" * n, ".html"), 100)
trial(
    "articles.MAX_TAGS",
    "elements",
    lambda n: article(docx(word_body("Fog") + "<w:p/>" * (n - FOG_TAGS)), ".docx"),
    100,
)
trial(
    "articles.MAX_XML_DEPTH",
    "levels",
    lambda n: article(word_with({"a.xml": "<a>" * n + "</a>" * n}), ".docx"),
)
trial(
    "articles.MAX_HTML_DEPTH",
    "levels",
    lambda n: article("<html><body>" + "<font>" * (n - 2) + "Fog", ".html"),
)
for mark in ("> ", "- "):
    trial("articles.MAX_MARKDOWN_DEPTH", "levels", lambda n, m=mark: article(m * n + "Fog", ".md"))
trial(
    "articles.MAX_ZIP_MEMBERS",
    "files",
    lambda n: article(word_with({f"{i}.png": b"" for i in range(n - 1)}), ".docx"),
)
trial("articles.MAX_PDF_PAGES", "pages", lambda n: article(pdf(FOG, *[b""] * (n - 1)), ".pdf"), 10)
trial("articles.MAX_PDF_OPERATIONS", "drawing instructions.", pdf_of_steps, 500)
trial(
    "articles.MAX_PDF_TOKENS",
    "operands",
    lambda n: article(pdf(FOG + b" 1" * (n - FOG_STEPS - 6 - 1) + b" n"), ".pdf"),
    500,
)


def test_a_pdf_page_has_room_for_the_most_instructions_if_all_are_curves():
    assert STATED["articles.MAX_PDF_TOKENS"] >= 7 * STATED["articles.MAX_PDF_OPERATIONS"]


# Rosters

UNITS = '{"units": [{"name": "Ann"}], "more": %s}'  # Four values, and the one put in.
FORCE = "<roster><forces><force><selections>%s</selections></force></forces></roster>"
MODEL = '<selection name="Ann" type="model"/>'
HERO = "heros:\n- hero: Ann\n"  # Four values.


def json_of_values(count, value):
    read_draft(UNITS % json.dumps([value] * (count - 5)))


def xml_of_values(count):
    read_draft((FORCE % MODEL).replace("<forces>", "<a/>" * (count - 7) + "<forces>"))


def one_unit(models):
    kit = '<selection name="Axe"/>' * 3
    model = f'<selection name="Ann" type="model"><selections>{kit}</selections></selection>'
    unit = f'<selection name="Mob" type="unit"><selections>{model * models}</selections>'
    read_draft(FORCE % f"{unit}</selection>")


trial("importers.MAX_BYTES", "bytes", lambda n: read_draft((UNITS % 1).encode().ljust(n)))
trial("importers.MAX_BYTES", "bytes", lambda n: read_draft((UNITS % '"é"').ljust(n - 1)), 500)
trial(
    "importers.MAX_BYTES",
    "unzipped",
    lambda n: read_draft(zipped({"a.ros": (FORCE % MODEL).ljust(n)})),
    5000,
)
trial("importers.MAX_TYPED_CHARACTERS", "characters", lambda n: read_draft(HERO.ljust(n, "#")), 500)
for item in (1, "a, [b]", []):
    trial("importers.MAX_VALUES", "values", lambda n, v=item: json_of_values(n, v), 1000)
trial("importers.MAX_VALUES", "values", lambda n: xml_of_values(n), 99)
trial("importers.MAX_YAML_VALUES", "every alias", lambda n: read_draft(HERO + fields(n - 4)), 100)
trial("importers.MAX_DEPTH", "nesting", lambda n: read_draft(UNITS % nested(n - 1)))
trial("importers.MAX_DEPTH", "nesting", lambda n: read_draft(f"{HERO}more: {nested(n - 1)}"))
trial(
    "importers.MAX_DEPTH",
    "nesting",
    lambda n: read_draft(FORCE % (MODEL + "<a>" * (n - 4) + "</a>" * (n - 4))),
)
trial(
    "importers.MAX_ZIP_MEMBERS",
    "files",
    lambda n: read_draft(zipped({"a.ros": FORCE % MODEL} | {str(i): "" for i in range(n - 1)})),
)
trial("importers.MAX_MODELS", "models", lambda n: read_draft(f"{HEADER},Count\nAnn,{STATS},{n}"))
trial("importers.MAX_MODELS", "models", one_unit, 250)
trial("importers.MAX_ITEMS", "weapons", lambda n: read_draft(f"{HERO}  weapons: {n}x Axe"))
trial(
    "importers.MAX_NAME_CHARACTERS",
    "characters",
    lambda n: read_draft(f"heros:\n- hero: {'a' * n}"),
)
trial(
    "importers.MAX_LIST_CHARACTERS",
    "list",
    lambda n: read_draft(f"{HERO}  rules: {('Hardy,' * n)[:n]}"),
)


def nested(levels):
    return "[" * levels + "1" + "]" * levels


# The map

TABLE = "1~table,width=30,depth=24"
WARRIOR = "~warrior,x=1,y=1,side=a,race=human,movement=4,ws=3,bs=3,initiative=3,name="

trial("map.MAX_PIECES", "pieces", lambda n: read_layout(TABLE + "~lamp,x=1,y=1,light=torch" * n))
trial("map.LARGEST_TABLE", "width", lambda n: read_layout(f"1~table,width={n},depth=24"))
trial("map.SMALLEST_TABLE", "depth", lambda n: read_layout(f"1~table,width=24,depth={n}"))
trial("map.MAX_NAME_CHARACTERS", "name", lambda n: read_layout(TABLE + WARRIOR + "a" * n))
trial("map.MAX_LAYOUT_CHARACTERS", "characters", lambda n: read_layout(TABLE.ljust(n)))

# Saved battles

SAVED = (TESTS / "battle/samples/battle-format-1.json").read_text("utf-8")
RECORD = {"opponent": "", "scenario": "", "turns": 1, "result": "won", "notes": []}


def battle(change):
    content = json.loads(SAVED)["battle"]
    change(content)
    saved.read_file(saved.write_file(content))


def warband(**changes):
    battle(lambda content: content["warbands"][0].update(changes))


def model(**changes):
    battle(lambda content: content["warbands"][0]["models"][0].update(changes))


def many_models(count):
    def change(content):
        models = content["warbands"][0]["models"]
        models[:] = [models[0] | {"id": 1000 + n} for n in range(count)]
        content["last_id"] = 2000

    battle(change)


def sides(count):
    battle(
        lambda content: content.update(warbands=[content["warbands"][0] | {"models": []}] * count)
    )


def shelved(count):
    battle(lambda content: content.update(shelf=[content["warbands"][0] | {"models": []}] * count))


def battle_of_characters(count):
    def change(content):
        notes = ["雾" * 1000] * (count // 1004 - 20) + [""] * 20
        content["warbands"][0]["records"] = [RECORD | {"notes": notes}]
        whole, rest = divmod(count - len(json.dumps(content, ensure_ascii=False)), 1000)
        notes[-20 : -20 + whole + 1] = ["雾" * 1000] * whole + ["雾" * rest]

    battle(change)


def nested_file(levels):
    saved.read_file(SAVED.replace("{", f'{{"more": {nested(levels - 1)},', 1))


trial(
    "battle.MAX_FILE_BYTES",
    "bytes",
    lambda n: saved.read_file(SAVED + " " * (n - len(SAVED.encode()))),
)
trial("battle.MAX_BATTLE_CHARACTERS", "characters", battle_of_characters)
trial("battle.MAX_NESTING", "nests", nested_file)
trial("battle.MAX_MODELS", "models", many_models)
trial("battle.MAX_SIDES", "warbands", sides)
trial("battle.MAX_SHELVED", "shelf", shelved)
trial("battle.MAX_RECORDS", "records", lambda n: warband(records=[RECORD] * n))
trial("warband.MAX_ITEMS", "equipment", lambda n: model(equipment=[{"name": "", "entry": ""}] * n))
trial("warband.MAX_NAME", "name", lambda n: model(name="a" * n))
trial("battle.MAX_NOTE", "notes", lambda n: model(notes="a" * n))
trial("warband.MAX_NUMBER", "wounds_lost", lambda n: model(wounds_lost=n))

# My warbands

KEPT = json.loads((TESTS / "warband/warbands-format-1.json").read_text("utf-8"))
BAND = KEPT["warbands"][0]
DOUBT = {"kind": "item", "name": "Moon Flute", "nearest": []}
MEANING = {"is_race": False, "name": "Moon Flute", "within": "", "entry": ""}


def kept(**changes):
    open_kept(KEPT | {"last_id": 2000} | changes)


def kept_warband(**changes):
    kept(warbands=[BAND | changes])


def numbered(record, count):
    return [record | {"id": 1000 + n} for n in range(count)]


trial(
    "warband.MAX_WARBANDS",
    "warbands",
    lambda n: kept(warbands=numbered(BAND | {"warriors": []}, n)),
)
trial(
    "warband.MAX_WARRIORS",
    "warriors",
    lambda n: kept_warband(warriors=numbered(BAND["warriors"][0], n)),
)
trial("warband.MAX_AMOUNT", "gold", lambda n: kept_warband(gold=n))
trial("warband.MAX_AMOUNT", "wyrdstone", lambda n: kept_warband(wyrdstone=n))
trial("warband.MAX_ID", "last_id", lambda n: kept(last_id=n))
trial("warband.MAX_NOTES", "notes", lambda n: kept_warband(notes="a" * n))
trial("warband.MAX_DOUBTS", "doubts", lambda n: kept_warband(doubts=[DOUBT] * n))
trial("warband.MAX_DOUBTS", "meanings", lambda n: kept(meanings=[MEANING] * n))

# Matchups


def matchup_of(roster):
    match_up(roster, unlike_warriors(1, seed=1))


def matchup_of_unlike(count):
    rows = (f"Ann {n},4,{1 + n % 5},3,{1 + n // 5},3,1,3,1,7" for n in range(count))
    matchup_of("\n".join(["Name,M,WS,BS,S,T,W,I,A,Ld", *rows]))


trial(
    "matchup.MAX_WARRIORS",
    "warriors",
    lambda n: matchup_of(f"Name,Count,M,WS,BS,S,T,W,I,A,Ld\nAnn,{n},4,3,3,3,3,1,3,1,7"),
)
trial("matchup.MAX_UNLIKE", "unlike", matchup_of_unlike)


def test_older_steps_of_undo_are_dropped():
    small, most = {"text": "", "changes": []}, STATED["battle.MAX_UNDO_STEPS"]
    assert [len(history.pushed([small] * n, small)) for n in (most - 1, most)] == [most, most]
    room = STATED["battle.MAX_UNDO_CHARACTERS"] - len(json.dumps(small))
    kept = [len(history.pushed([small | {"text": "a" * n}], small)) for n in (room, room + 1)]
    assert kept == [2, 1]


# House rules on a device


def device_pack(letters):
    source = {"format": 2, "id": "club", "title": "Club", "summary": "Rules."}
    source["rules"] = [{"id": f"r{n}", "name": "A", "summary": "B", "text": ""} for n in range(4)]
    for rule in source["rules"]:
        rule["text"] = "x" * min(letters - len(json.dumps(source)), 20_000)
    for problem in check_source(load_rulebook(), source).problems:
        raise WyrdlightError(problem.message)


def device_packs(count):
    device = Device(load_rulebook())
    for number in range(count):
        device.ask("copy", mark=f"{number:06}")


def house_rules_link(content, letters=0):
    packed = base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    from_link(f"#pack=1.{packed.ljust(letters, 'A')}")


trial("packs.MOST_DEVICE_LETTERS", "the most that a device keeps", device_pack)
trial("packs.MOST_DEVICE_PACKS", "Remove one first", device_packs)
trial("editor.MOST_LINK_LETTERS", "Ask for the file", lambda n: house_rules_link(b"{}", n))
trial("editor.MOST_UNPACKED_BYTES", "unpacks to", lambda n: house_rules_link(b"{}".ljust(n)))


def sent_link(size=0, letters=0):
    end = link_end(blank_warband("W"))
    content = zlib.decompress(base64.urlsafe_b64decode(end.split(".")[1] + "==")).ljust(size)
    packed = base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    parcel.opened(f"#sent=1.{packed.ljust(letters, 'A')}")


def sent_file(size=0, history=0):
    warband = blank_warband("W")
    first = log.first_line(warband).strip().ljust(history)
    parcel.opened(parcel.file_text(warband, first).ljust(size))


def nested_file(depth):
    file = json.loads(parcel.file_text(blank_warband("W"), ""))
    # A repeated key is read, and then gives way to the later one.
    parcel.opened(f'{{"kind": {"[" * (depth - 1)}{"]" * (depth - 1)}, {json.dumps(file)[1:]}')


trial("warband.MOST_DEPTH", "nesting", nested_file)
trial("warband.MOST_LINK_LETTERS", "Ask for the file", lambda n: sent_link(letters=n))
trial("warband.MOST_UNPACKED_BYTES", "unpacks to", sent_link)
trial("warband.MOST_FILE_LETTERS", "characters", sent_file, 5_000)
trial("warband.MOST_HISTORY_BYTES", "bytes of history", lambda n: sent_file(history=n), 5_000)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lower(monkeypatch, limit, size):
    part, name = limit.split(".")
    package = f"wyrdlight.{'warband.importers' if part == 'importers' else part}"
    assert getattr(import_module(f"{package}.limits"), name) == STATED[limit]
    # A module that is first imported while the limit is lowered would keep it for good.
    for found in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(found.name)
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(package) and name in vars(module):
            monkeypatch.setattr(module, name, size)


@pytest.mark.parametrize(("limit", "cause", "attempt", "lowered_to"), TRIALS)
def test_a_limit_from_both_sides(monkeypatch, limit, cause, attempt, lowered_to):
    size = STATED[limit]
    if lowered_to and rounds(1) == 1:
        size = lowered_to
        lower(monkeypatch, limit, size)
    attempt(size)
    with pytest.raises(WyrdlightError) as raised:
        attempt(size - 1 if "SMALLEST" in limit else size + 1)
    assert cause in str(raised.value)
    assert str(size) in re.findall("[0-9]+", str(raised.value).replace(",", ""))


def test_every_stated_limit_is_tried():
    # The first four refuse nothing, and have tests above. The last is kept by the page's script.
    others = {
        "packs.MOST_PROBLEMS",
        "packs.MOST_TRIALS",
        "battle.MAX_UNDO_STEPS",
        "battle.MAX_UNDO_CHARACTERS",
    }
    # At these the page of house rules stops offering more, or offers another way.
    others |= {f"editor.MOST_{name}" for name in ("EFFECTS", "CONDITIONS", "ROWS")}
    others.add("files.MOST_CODE_LETTERS")
    # Past these the rest is left to do by hand. The campaign's tests try them.
    others |= {"campaign.MOST_TABLES", "campaign.DEEPEST"}
    # Past this a pack's page lists more and gives less in full. The book's tests try it.
    others.add("book.MOST_IN_FULL")
    assert {each.values[0] for each in TRIALS} | others | {"forms.MAX_LINK_LENGTH"} == set(STATED)
