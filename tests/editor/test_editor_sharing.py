"""House rules on their way to another device, and the kept samples of each way."""

import base64
import json
import random
import zlib
from pathlib import Path

import pytest
from editor_device import HARPOON, OFF_HAND, ONE_OF_EACH, WEATHER, Device

from wyrdlight.editor import sharing
from wyrdlight.editor.desk import Desk, items_of
from wyrdlight.editor.kinds import reopened
from wyrdlight.errors import WyrdlightError
from wyrdlight.packs import load_packs
from wyrdlight.packs.limits import MOST_DEVICE_LETTERS

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).with_name("samples")
GAME = {
    "rules": ["the-sewers", "club-abc123", "psychology"],
    "rulings": {"core/seven-plus": "six-hits"},
}


def link_of(device):
    return "https://club.example/house-rules.html" + device.ask("share")["link"]


def link_with(content):
    return "#pack=1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.fixture
def organiser(rulebook):
    device = Device(rulebook, tonight=GAME["rules"], switched=GAME["rulings"])
    device.save("modifier", OFF_HAND)
    return device


@pytest.fixture
def player(rulebook):
    return Device(rulebook, mark="def456")


@pytest.mark.parametrize("name", ["link-format-1.txt", "download-format-2.yaml"])
def test_a_kept_link_and_file_open_as_the_kept_stored_form(player, name):
    (stored,) = json.loads((SAMPLES / "stored-format-1.json").read_text("utf-8"))["data"]
    opened = player.take((SAMPLES / name).read_text("utf-8"))
    assert (player.source, opened["setup"]) == (stored["source"], GAME)
    desk = Desk(player.rulebook, player.source, (), {})
    assert sum(bool(reopened(desk, each)) for each in items_of(desk.source)) == len(ONE_OF_EACH)


def test_any_words_come_through_a_link_and_a_file_unchanged(organiser, player, tmp_path):
    pieces = [
        *"{}[]#:-'\"\\&*!|>%@`,\n\t\xa0\u2028 ",
        "no",
        "4+",
        "1,000",
        "null",
        "é",
        "🎲",
        " #1",
        "\n\n",
    ]
    draw = random.Random(1)
    texts = ("".join(draw.choices(pieces, k=draw.randint(1, 12))).strip() for _ in range(150))
    rules = [
        {"id": f"r{n}", "name": "A", "summary": "B", "text": text.replace("[[", "[")}
        for n, text in enumerate(filter(None, texts))
    ]
    organiser.source["rules"] += rules
    organiser.save("weapon", HARPOON)
    for text in (link_of(organiser), file := organiser.ask("download")["file"]):
        assert player.ask("open", text=text)["source"] == organiser.source
    (tmp_path / "club.yaml").write_text(file, "utf-8")
    built = load_packs([tmp_path / "club.yaml"])
    assert built.entries == organiser.rules().entries
    assert (built.default_packs, built.default_option("core/seven-plus")) == (
        GAME["rules"],
        "six-hits",
    )


def test_a_link_survives_a_message_around_it_and_broken_lines(organiser, player):
    link = link_of(organiser)
    message = f"Our rules: <{link[:70]}\r\n{link[70:]}>. See you at eight"
    assert player.ask("open", text=message)["source"] == organiser.source


def test_a_newer_copy_updates_but_never_over_my_own_edits_in_silence(organiser, player):
    player.take(first := link_of(organiser))
    organiser.save("table", WEATHER)
    screen = player.take(link_of(organiser))["screen"]
    assert "Update mine" in screen
    assert screen.count("<mark>") == 1
    assert "older than your version 2" in player.ask("open", text=first)["screen"]

    player.save("weapon", HARPOON)
    mine = player.source
    for values in ({"entry": "core/axe"}, {"entry": "core/bow"}):
        organiser.save("ban", values)
    screen = player.take(link_of(organiser), beside=True)["screen"]
    assert "You have changed yours" in screen
    assert "does not have your Harpoon" in screen
    assert "Update mine" not in screen
    assert list(player.packs) == ["club-abc123", "club-def456"]
    assert player.packs["club-abc123"]["source"] == mine


def test_the_preview_says_what_a_rule_does_whatever_its_words_claim(organiser, player):
    organiser.save(
        "modifier", OFF_HAND | {"summary": "<img src=x> Harmless."}, "rules/clumsy-off-hand"
    )
    screen = player.ask("open", text=link_of(organiser))["screen"]
    assert "−1 to the roll to hit, when the blow is struck with the off hand." in screen
    assert "<img" not in screen
    assert not player.packs


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("https://club.example/tonight.html?rules=a", "holds no house rules"),
        (link_with(b'{"id": "a"}')[:-9], "cut short"),
        (link_with(b"[1]"), "damaged"),
        (link_with(b"[" * 5000), "damaged"),
        ("#pack=2.AAAA", "newer Wyrdlight"),
        ("Dear all, see you at eight.", "not a set of house rules"),
        ("format: 2\nid: a\ntitle: [\n", "not valid YAML"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_no_pack_is_refused_with_its_cause(player, text, said):
    with pytest.raises(WyrdlightError, match=said):
        player.ask("open", text=text)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"requires": ["their-own"]}, "“their-own”, which this site does not have"),
        ({"id": "core"}, "This site has its own"),
        ({"rules": 7, "title": ["x"]}, "should hold"),
        ({"summary": "x" * MOST_DEVICE_LETTERS}, "longer than 60,000 letters"),
    ],
)
def test_a_pack_that_fails_the_checks_is_not_offered(organiser, player, change, said):
    opened = player.ask("open", text=sharing.link_end(organiser.source | change))
    assert said in opened["screen"]
    assert "source" not in opened


def test_rules_too_big_for_a_code_or_a_link_say_so(organiser):
    draw = random.Random(1)
    for size, said in ((1500, "too big for a QR code"), (10_000, "too big for a link")):
        organiser.save("words", {"name": "A", "summary": "B", "text": draw.randbytes(size).hex()})
        assert said in organiser.ask("share")["screen"]


def test_a_part_of_the_senders_game_that_this_site_lacks_is_named(organiser, player):
    game = {"rules": ["their-own", "club-abc123"], "rulings": {"core/seven-plus": "never"}}
    screen = player.ask("open", text=sharing.link_end(organiser.source | {"defaults": game}))[
        "screen"
    ]
    assert "also plays with their-own, core/seven-plus, which this site does not have" in screen
