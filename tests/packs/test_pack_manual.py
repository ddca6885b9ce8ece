"""The manual's pages on packs, followed step by step and held to the code."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import click
import pytest
from command_line import run
from manual_pages import BLOCK, PROJECT, RECIPES, page, sections
from markdown import Markdown
from pack_files import write_pack

from wyrdlight.answers import calculate
from wyrdlight.calculators import CALCULATORS
from wyrdlight.cli import COMMANDS, main
from wyrdlight.effects import vocabulary
from wyrdlight.packs import load_packs
from wyrdlight.packs.format_page import format_page
from wyrdlight.packs.schema import definitions

pytestmark = pytest.mark.slow


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer(page("writing-a-pack")):
        if block["kind"] == "console":
            command, *shown = block["body"].splitlines()
            result = run(*shlex.split(command.removeprefix("$ wyrdlight ")))
            assert result.exit_code == (2 if "problems found" in block["body"] else 0), command
            for line in shown:
                assert line in result.output
        else:
            Path(block["file"]).write_text(block["body"], encoding="utf-8")
    site = Path("marsh-site")
    mud = (site / "rules" / "marsh" / "mud.html").read_text(encoding="utf-8")
    for words in ("Does mud hinder Skaven?", "A swordsman in mud", "Standing in mud"):
        assert words in mud
    assert "Eel spear" in (site / "topics" / "weapons.html").read_text(encoding="utf-8")
    assert "Reed dart" in (site / "assets" / "data" / "cards.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_passes_its_examples(tmp_path, title):
    result = run("check", write_pack(tmp_path, RECIPES[title], pack_format=2))
    assert result.exit_code == 0, result.stderr
    assert "warning" not in result.output


BLOW = {"ws": 3, "target-ws": 3, "strength": 3, "toughness": 3, "attacks": 1, "weapon": "sword"}
ARMOURED = BLOW | {"save": 4}


@pytest.mark.parametrize(
    ("title", "inputs", "outcome", "without", "with_it"),
    [
        # Each hand fails 3/4 of the time; the clumsy one 5/6.
        ("−1 to hit with the off hand", BLOW | {"off-hand": "sword"}, "unharmed", "9/16", "5/8"),
        ("−1 to hit with the off hand", BLOW, "unharmed", "3/4", "3/4"),
        # One blow in 12 wounds. Then the save is 5+ or 4+, and at Strength 5 it is 6+ or 5+.
        (
            "Strength worsens saves only from 5",
            ARMOURED | {"strength": 4, "toughness": 6},
            *("unharmed", "17/18", "23/24"),
        ),
        (
            "Strength worsens saves only from 5",
            ARMOURED | {"strength": 5, "toughness": 7},
            *("unharmed", "67/72", "17/18"),
        ),
        ("A critical hit must be confirmed", BLOW, "out_of_action", "1/9", "7/72"),
    ],
)
def test_a_recipe_changes_the_odds(tmp_path, title, inputs, outcome, without, with_it):
    rulebook = load_packs([write_pack(tmp_path, RECIPES[title], pack_format=2)])
    answers = [calculate(rulebook, "melee", inputs, rules=[pack]) for pack in ("core", "club")]
    assert [each["answer"]["outcomes"][outcome] for each in answers] == [without, with_it]


@pytest.mark.parametrize("base", ["core", "psychology"])
def test_a_rout_test_waits_for_a_new_loss(tmp_path, base):
    recipe = RECIPES["A rout test is retaken only after a new loss"]
    rulebook = load_packs([write_pack(tmp_path, recipe, pack_format=2)])

    def must_test(last, *rules):
        inputs = {"models": 10, "out-of-action": 5, "leadership": 8}
        inputs |= {} if last is None else {"losses-at-last-test": last}
        return calculate(rulebook, "bottle", inputs, rules=rules)["answer"]["must_test"]

    assert must_test(None, base)
    assert [must_test(last, base, "club") for last in (None, 4, 5)] == [True, True, False]


def test_the_format_page_names_everything():
    text = format_page()
    renderer = Markdown(extensions=["tables", "toc"])
    html = renderer.convert(text)
    for schema in definitions().values():
        for field in schema.get("properties", ()):
            assert f"`{field}`" in text
    for name in (*vocabulary.STATS, *vocabulary.FACTS, *vocabulary.ROLES):
        assert f"<td><code>{name}</code></td>" in html
    assert set(re.findall(r'href="#(.+?)"', html)) <= set(re.findall(r' id="(.+?)"', html))


def test_the_schema_knows_every_calculator():
    assert set(definitions()["calculator"]["enum"]) == set(CALCULATORS)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_commands_page_gives_every_option(name):
    usage = BLOCK.search(sections("commands")[name])["body"]
    parameters = main.get_command(click.Context(main), name).params
    options = {each.opts[0] for each in parameters if isinstance(each, click.Option)}
    assert set(re.findall(r"--[a-z-]+", usage)) == options - {"--help"}


def module_of(path):
    return ".".join(("wyrdlight", *path.relative_to(PROJECT / "calc").with_suffix("").parts))


def test_the_limits_page_gives_every_limit_once():
    """Each figure on the page is followed by a comment that names its constant."""
    stated = re.findall(r"([0-9][0-9,]*)[a-z ″]*<!-- ([\w.]+) -->", page("limits"))
    in_code = [
        (f"{value:,}", f"{path.parent.name}.{name}")
        for path in (PROJECT / "calc").rglob("limits.py")
        for name, value in vars(import_module(module_of(path))).items()
        if name[0].isupper() and isinstance(value, int) and not name.endswith("VERSION")
    ]
    assert sorted(stated) == sorted(in_code)
