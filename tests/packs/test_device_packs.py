"""A pack in one file, a pack that a device keeps, and bans."""

import json
import random
from fractions import Fraction

import pytest
import yaml
from jsonschema import Draft202012Validator
from pack_files import KEPT_PACK_2, problems

from wyrdlight.answers import calculate
from wyrdlight.bridge import Bridge
from wyrdlight.packs import load_packs
from wyrdlight.packs.device import check_source, digest
from wyrdlight.packs.keywords import broken
from wyrdlight.packs.schema import definition, definitions

HEAD = {"format": 2, "id": "club", "title": "Club rules", "summary": "For a test."}
CLUMSY = {
    "id": "clumsy",
    "name": "Clumsy",
    "summary": "{by:+} to hit.",
    "figures": {"by": -1},
    "effects": [{"roll": "hit", "add": "by"}],
}
BAN = {"id": "no-axes", "name": "No axes", "summary": "Too good.", "bans": ["core/axe"]}


def with_pack(rulebook, **lists):
    checked = check_source(rulebook, HEAD | lists)
    assert checked.problems == []
    return checked.compiled.rulebook


def test_a_folder_its_one_file_and_a_device_compile_alike(rulebook, tmp_path):
    texts = [(KEPT_PACK_2 / name).read_text("utf-8") for name in ("pack.yaml", "rules.yaml")]
    (file := tmp_path / "Our rules (1).yaml").write_text("\n".join(texts), "utf-8")
    from_folder = load_packs([KEPT_PACK_2]).data
    assert load_packs([file]).data == from_folder
    on_device = check_source(rulebook, yaml.safe_load("\n".join(texts)))
    assert on_device.problems == []
    assert on_device.compiled.rulebook.data == from_folder


@pytest.mark.parametrize(
    ("lists", "path"),
    [
        ({"rules": [CLUMSY | {"summary": "{bye}"}]}, ("rules", 0, "summary")),
        ({"rules": [BAN, CLUMSY | {"figures": {"by": "lots"}}]}, ("rules", 1, "effects", 0, "add")),
        ({"rules": [BAN | {"bans": ["core/axe", "core/ax"]}]}, ("rules", 0, "bans", 1)),
        (
            {"patches": [{"entry": "core/bow", "figures": {"range": "far"}}]},
            ("patches", 0, "figures", "range"),
        ),
    ],
)
def test_a_device_finds_what_the_command_finds_and_names_the_field(rulebook, tmp_path, lists, path):
    (file := tmp_path / "club.yaml").write_text(yaml.safe_dump(HEAD | lists), "utf-8")
    (in_file,) = problems(file)
    (on_device,) = check_source(rulebook, HEAD | lists).problems
    assert (on_device.path, on_device.message) == (path, in_file.message)


def test_each_request_is_answered_under_the_packs_that_it_brings(rulebook):
    bridge = Bridge(rulebook.data)

    def summary(by):
        source = HEAD | {"rules": [CLUMSY | {"figures": {"by": by}}]}
        own = [digest(check_source(rulebook, source))["compiled"]] if by else []
        request = {"op": "calculator", "name": "melee", "inputs": {}, "rules": ["club"], "root": ""}
        return bridge.handle(json.dumps(request | {"own": own}))

    assert "5+ to hit" in summary(-1)
    assert "6+ to hit" in summary(-2)
    assert "there is no pack" in summary(0)


def test_a_device_pack_changes_the_odds(rulebook):
    rules = with_pack(rulebook, rules=[CLUMSY])
    answer = calculate(rules, "shooting", {"weapon": "bow", "distance": 6}, ["club"])["answer"]
    # 5+ to hit, 4+ to wound, and a 6 among those is a critical hit.
    assert Fraction(answer["outcomes"]["unharmed"]) == 1 - Fraction(1, 3) * Fraction(1, 2)


def test_a_ban_is_flagged_wherever_the_item_is_used(rulebook):
    rules = with_pack(rulebook, rules=[BAN])

    def flagged(calculator, inputs, packs=("club",)):
        return "is banned by Club rules." in calculate(rules, calculator, inputs, packs)["summary"]

    assert flagged("melee", {"weapon": "axe"})
    assert flagged("melee", {"target-weapon": "gromril-axe"})
    assert flagged("duel", {"b-weapon": "axe"})
    assert not flagged("melee", {"weapon": "sword"})
    assert not flagged("melee", {"weapon": "axe"}, ())
    assert "banned by Club rules" in json.dumps(calculate(rules, "rank-melee", {}, ["club"]))


def test_the_schemas_keywords_get_the_verdicts_of_jsonschema():
    nested = ("properties", "additionalProperties", "items", "propertyNames")

    def parts(schema):
        yield {key: value for key, value in schema.items() if key not in nested}
        inner = [*schema.get("properties", {}).values(), *map(schema.get, nested[1:])]
        for each in filter(lambda each: isinstance(each, dict), inner):
            yield from parts(each)

    every = {json.dumps(p): p for name in definitions() for p in parts(definition(name))}
    used = {keyword for schema in every.values() for keyword in schema}
    assert used - {"title", "description", "format"} <= {
        *("type", "enum", "pattern", "required", "dependentRequired", "dependentSchemas", "oneOf"),
        *(end + size for end in ("min", "max") for size in ("Length", "Items", "Properties")),
    }
    draw, names = random.Random(1), [*definition("effect")["properties"], "rows", "dice", "id"]
    values = [True, 1, 1.5, None, "", "hit", "Two words", "x" * 600, [], [1], [1] * 300, {}]
    values.append(dict.fromkeys(map(str, range(300))))
    records = [dict.fromkeys(draw.sample(names, draw.randint(1, 6))) for _ in range(100)]
    for schema in every.values():
        judge = Draft202012Validator(schema)
        for value in values + records * ("oneOf" in schema or "dependentRequired" in schema):
            assert judge.is_valid(value) != any(broken(value, schema)), (schema, value)
