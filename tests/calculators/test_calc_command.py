"""The calc command, and the inputs that every way of asking shares."""

import json
import shlex

import command_line
import pytest

import wyrdlight
from wyrdlight.calculators import CALCULATORS


def run(line):
    return command_line.run("calc", *shlex.split(line))


def test_json_is_what_the_api_returns():
    line = "shooting --bs=4 --moved --distance 13 --rules fear-of-the-dark"
    line += " --ruling fear-of-the-dark/long-range=extra"
    expected = wyrdlight.calculate(
        "shooting",
        {"bs": 4, "moved": True, "distance": 13},
        rules=["fear-of-the-dark"],
        rulings={"fear-of-the-dark/long-range": "extra"},
    )
    assert json.loads(run(line + " --json").stdout) == expected
    assert expected["answer"]["needs"] == 7


@pytest.mark.parametrize("name", CALCULATORS)
def test_every_calculator_prints_a_table_and_its_inputs(name):
    assert run(name).stdout.startswith(wyrdlight.calculate(name)["summary"] + "\n\n")
    assert "--has-light" in run(f"{name} --help").stdout


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("--distance 7.5", {"distance": 7.5}),
        ("--distance 7,5", {"distance": 7.5}),
        ("--distance '7.5\"'", {"distance": 7.5}),
        ("--distance 7½", {"distance": 7.5}),
        ("--weapon 'LONG BOW' --race Scaven", {"weapon": "long-bow", "race": "skaven"}),
        ("--save 4+ --cover no", {"save": 4, "cover": False}),
        (
            "--skills 'Eagle Eyes, nimble' --skills hunter",
            {"skills": ["eagle-eyes", "nimble", "hunter"]},
        ),
        ("--weapon arquebus", {"weapon": "handgun"}),
        ("--weapon net --rules brimstone-and-iron", {"weapon": "throwing-net"}),
        (
            "--weapon Wallbuchse --weapon-strength 5 --rules brimstone-and-iron",
            {"weapon": "wallbuchse", "weapon-strength": 5},
        ),
    ],
)
def test_inputs_are_read_as_people_type_them(typed, clean):
    assert json.loads(run(f"shooting {typed} --json").stdout)["inputs"] == clean


@pytest.mark.parametrize(
    ("line", "name", "advice"),
    [
        ("shooting --bs 11", "bs", "from 0 to 10"),
        ("shooting --bs -1", "bs", "from 0 to 10"),
        ("shooting --bs 3.5", "bs", "whole number"),
        ("shooting --bs", "bs", "needs a value"),
        ("shooting --distance -2", "distance", "inches"),
        ("shooting --distance nan", "distance", "inches"),
        ("shooting --toughness 0", "toughness", "from 1 to 10"),
        ("shooting --weapon sword", "weapon", "long-bow"),
        ("shooting --weapon volley-gun", "weapon", "brimstone-and-iron"),
        (
            "shooting --weapon grenade --distance 3 --rules brimstone-and-iron",
            "weapon-strength",
            "no strength",
        ),
        ("shooting --skills flying", "skills", "eagle-eyes"),
        ("shooting --colour red", "colour", "It takes"),
        ("shooting 4", "inputs", "--name value"),
        ("shooting --rules fog", "rules", "into-the-dark"),
        ("shooting --ruling core/helmet", "ruling", "ID=OPTION"),
        ("shooting --ruling core/helmet=never", "ruling", "each-roll"),
        ("bottle --models 4 --out-of-action 3 --fleeing 2", "out-of-action", "only 4"),
        ("bottle --leader-down --out-of-action 5", "next-leadership", "from 0 to 10"),
        ("duel --a-ws 11", "a-ws", "from 0 to 10"),
        ("hazards --hazard lava", "hazard", "manhole"),
        ("magic", "calculator", "shooting"),
    ],
)
def test_bad_input_names_the_input_and_what_it_accepts(line, name, advice):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{name}: ")
    assert advice in result.stderr
    assert result.stderr.count("\n") == 1


def test_a_form_asks_for_a_lost_figure_and_says_why():
    def fields(weapon):
        form = wyrdlight.describe("shooting", {"weapon": weapon}, rules="brimstone-and-iron")
        return {field["name"]: field for field in form["fields"]}

    assert "weapon-strength" not in fields("bow")
    assert "lost from the article" in fields("volley-gun")["weapon-strength"]["help"]
