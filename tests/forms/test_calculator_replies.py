"""What the worker sends to a calculator's page."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from fuzzing import seeded
from hypothesis import given
from hypothesis import strategies as st

from wyrdlight.answers import calculate, describe
from wyrdlight.calculators import CALCULATORS
from wyrdlight.forms.curve import curve
from wyrdlight.forms.reply import handle
from wyrdlight.packs import load_packs
from wyrdlight.questions.links import query
from wyrdlight.site.pages.calculators import embed

TRAP = '"><trap>'


def reply(rulebook, name, inputs=(), **request):
    asked = {"name": name, "inputs": dict(inputs), "alternatives": False}
    return handle(rulebook, asked | request)


def test_the_form_is_sent_again_only_when_it_changes(rulebook):
    fingerprint = reply(rulebook, "melee")["fingerprint"]
    assert "form" not in reply(rulebook, "melee", {"ws": "5"}, fingerprint=fingerprint)["slots"]
    for change in ({"rules": ["brimstone-and-iron"]}, {"inputs": {"weapon": "pistol"}}):
        assert "form" in reply(rulebook, "melee", fingerprint=fingerprint, **change)["slots"]


def test_a_profile_changes_the_defaults_and_a_number_does_not_change_the_form(rulebook):
    picked = reply(rulebook, "melee", {"profile": "vampire-leader"})
    figures = rulebook.choose([]).find("profile", "vampire-leader")["profile"]
    assert picked["defaults"]["attacks"] == str(figures["A"])
    inputs = {"profile": "vampire-leader", "ws": "1"}
    assert (
        "form" not in reply(rulebook, "melee", inputs, fingerprint=picked["fingerprint"])["slots"]
    )


@pytest.mark.parametrize("name", CALCULATORS)
def test_rulings_tried_in_steps_give_what_they_give_at_once(rulebook, name):
    packs = ["brimstone-and-iron", "psychology", "into-the-dark"]
    step = reply(rulebook, name, rules=packs)
    while "progress" in step:
        assert "rulings" not in step["slots"]
        step = reply(rulebook, name, rules=packs, progress=json.loads(json.dumps(step["progress"])))
    at_once = reply(rulebook, name, rules=packs, alternatives=True)
    assert step["slots"]["rulings"] == at_once["slots"]["rulings"]
    for each in calculate(rulebook, name, {}, packs)["depends_on"]:
        is_listed = f'data-ruling="{each["ruling"]}"' in step["slots"]["rulings"]
        assert is_listed == bool(each["gives"])


def test_every_bad_input_is_named_at_once(rulebook):
    result = reply(rulebook, "shooting", {"bs": "11", "distance": "-1", "toughness": "4"})
    assert result["state"] == "invalid"
    assert [problem["input"] for problem in result["problems"]] == ["bs", "distance"]
    assert "0 to 10" in result["problems"][0]["text"]


def test_a_missing_figure_is_asked_for(rulebook):
    result = reply(rulebook, "bottle", {"leader-down": "1", "out-of-action": "5"})
    assert (result["state"], result["problems"][0]["input"]) == ("asking", "next-leadership")


def test_the_plot_steps_down_where_the_chance_does():
    steps = [{"to": 4, "chance": "1/2"}, {"to": 9, "chance": "1/4"}, {"to": 30, "chance": "0"}]
    shown = {"title": "T", "x_label": "X", "marks": [{"at": 4, "label": "Long range"}]}
    html = curve(shown | {"series": [{"label": "Bow", "steps": steps}]}, "")
    path = re.search(r'd="([^"]*)" class="wl-line', html)[1]
    left, high, edge, low, end, floor = map(float, re.findall(r"[\d.]+", path))
    assert (edge - left) / (end - left) == pytest.approx(4 / 9, abs=0.01)
    assert (floor - low) / (floor - high) == pytest.approx(1 / 2, abs=0.01)
    assert f'd="M{edge} ' in html and "Long range 4″" in html
    assert "50% to 4″, 25% to 9″<" in html


@pytest.mark.slow
def test_every_weapon_page_opens_on_that_weapon(rulebook):
    for entry in rulebook.entries.values():
        if entry["type"] == "weapon":
            html = embed(rulebook, entry, "").html
            named = (f" {mark}>{entry['name']}<" for mark in ("data-name", "selected"))
            assert any(each in unescape(html) for each in named), entry["id"]
            assert 'data-state="invalid"' not in html, entry["id"]


def test_a_clubs_input_reaches_the_form_and_its_words_stay_text(tmp_path):
    (tmp_path / "pack.yaml").write_text(f"format: 1\nid: club\ntitle: '{TRAP}'\nsummary: Ours.\n")
    (tmp_path / "rules.yaml").write_text(f"""
rules:
  - id: fog
    name: '{TRAP}'
    summary: Fog.
    calculators: [shooting]
    inputs: [{{name: fog, label: '{TRAP}', help: '{TRAP}', calculators: [shooting]}}]
    effects: [{{change: hit, add: -1, when: [shooting, fog]}}]
""")
    rulebook = load_packs([tmp_path])
    result = reply(rulebook, "shooting", {"fog": "1"}, rules=["club"], alternatives=True)
    assert 'name="fog"' in result["slots"]["form"]
    assert "5+ to hit" in result["summary"]
    assert "&lt;trap&gt;" in result["slots"]["reasons"]
    page = embed(rulebook, rulebook.entries["club/fog"], "").html
    assert "<trap" not in "".join(result["slots"].values()) + page


@pytest.mark.parametrize("name", CALCULATORS)
@pytest.mark.slow
@seeded(20)
@given(data=st.data())
def test_any_link_gives_an_answer_or_names_its_problem(rulebook, name, data):
    packs = data.draw(st.lists(st.sampled_from(list(rulebook.packs)), unique=True))
    junk = st.text(max_size=12) | st.sampled_from([TRAP, "none", "7,5", "1e9", "9" * 5000, ",,"])
    fields = describe(rulebook, name, rules=packs)["fields"]
    inputs = {}
    for field in data.draw(st.lists(st.sampled_from(fields), max_size=4)):
        fitting = st.sampled_from([option["id"] for option in field["options"]] or list("0123"))
        inputs[field["name"]] = data.draw(st.one_of(fitting, fitting.map(str.upper), junk))
    inputs |= data.draw(st.dictionaries(junk, junk, max_size=1))

    result = reply(rulebook, name, inputs, rules=packs)
    assert "<trap" not in "".join(result["slots"].values())
    assert result["summary"] and bool(result["problems"]) == (result["state"] != "live")
    if not result["problems"]:
        kept = {key: text for key, text in inputs.items() if key not in result["ignored"]}
        again = dict(parse_qsl(query(kept | result["spellings"]), keep_blank_values=True))
        assert calculate(rulebook, name, again, packs, None, False)["summary"] == result["summary"]


@pytest.mark.parametrize(("weapon", "unfolded"), [("sling", True), ("bow", False)])
def test_the_shots_are_in_view_for_a_weapon_that_may_fire_twice(rulebook, weapon, unfolded):
    fields = describe(rulebook, "shooting", {"weapon": weapon})["fields"]
    assert [field["common"] for field in fields if field["name"] == "shots"] == [unfolded]


@pytest.mark.parametrize(("race", "words"), [("human", "May not run."), ("skaven", "May run.")])
def test_the_darkness_summary_says_whether_the_warrior_may_run(rulebook, race, words):
    assert reply(rulebook, "darkness", {"race": race, "distance": "12"})["summary"].endswith(words)


def test_each_pack_switch_says_what_the_pack_is_for(rulebook):
    switches = unescape(reply(rulebook, "shooting")["slots"]["packs"])
    assert rulebook.packs["fear-of-the-dark"]["summary"] in switches
