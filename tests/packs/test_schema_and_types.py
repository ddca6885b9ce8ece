"""The JSON Schema, the types of ``entries.pyi`` and the steps all describe the same rulebook."""

import json
from pathlib import Path
from typing import Literal, get_args, get_origin, is_typeddict

import pytest
from jsonschema import Draft202012Validator
from pack_files import KEPT_PACK, KEPT_PACK_2
from stub_types import alternatives, fields, misfits, read_stub

from wyrdlight.calculators import CALCULATORS
from wyrdlight.packs import load_packs
from wyrdlight.packs.export.as_json import json_files
from wyrdlight.packs.schema import ENTRY_TYPES, FIGURE_FIELDS, definition, entry_schema
from wyrdlight.rulebook.steps import OPERATIONS, STEPS

TYPES = read_stub("wyrdlight.rulebook.entries")
TYPE_OF = {name: getattr(TYPES, name.title(), TYPES.Entry) for name in ENTRY_TYPES.values()}
TYPE_OF |= {"list": TYPES.Listing, "warband": TYPES.WarbandList, "step": TYPES.SequenceStep}
JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}
JSON_TYPES |= {list: "array", dict: "object"}
# The engine puts these on its own copy of an effect or a weapon.
NEVER_WRITTEN = {"place", "figure", "material"}
RELEASED_SCHEMA = Path(__file__).with_name("samples") / "rulebook-format-1.schema.json"


@pytest.fixture(scope="module")
def every_pack():
    return load_packs([KEPT_PACK, KEPT_PACK_2])


@pytest.fixture(scope="module")
def exported(every_pack):
    return [json.loads(content) for content in json_files(every_pack).values()]


def differences(schema, hint, path=""):
    """Yield the places where a schema and a type disagree."""
    members = alternatives(hint)
    if get_origin(hint) is Literal:
        if set(schema.get("enum", ())) != set(get_args(hint)):
            yield f"{path}: words"
        return
    kinds = {"object" if is_typeddict(m) else JSON_TYPES[get_origin(m) or m] for m in members}
    allowed = schema.get("type", "string" if "enum" in schema else list(kinds))
    allowed = {allowed} if isinstance(allowed, str) else set(allowed)
    if (kinds ^ allowed) - ({"integer"} if "number" in kinds else set()):
        yield f"{path}: type"
    elif is_typeddict(hint):
        types, required = fields(hint)
        described = schema["properties"]
        odd = (types.keys() - NEVER_WRITTEN) ^ (described.keys() - {"more_calculators"})
        odd |= required ^ set(schema.get("required", ()))
        yield from (f"{path}.{key}" for key in sorted(odd))
        for key in types.keys() & described.keys():
            yield from differences(described[key], types[key], f"{path}.{key}")
    elif get_origin(hint) is list:
        yield from differences(schema["items"], get_args(hint)[0], path)
    elif get_origin(hint) is dict:
        for inner in schema.get("properties", {}).values() or [schema["additionalProperties"]]:
            yield from differences(inner, get_args(hint)[1], path)


@pytest.mark.parametrize("part", ["packs", "rulings", "examples", "patches"])
def test_the_schema_and_the_types_agree(exported, part):
    described, hint = exported[1]["properties"][part], fields(TYPES.RulebookData)[0][part]
    assert list(differences(described, hint)) == []


@pytest.mark.parametrize("entry_type", ENTRY_TYPES.values())
def test_they_agree_on_each_type_of_entry(exported, entry_type):
    any_entry = exported[1]["properties"]["entries"]["additionalProperties"]
    written = entry_schema(entry_type)
    keys = {*written["properties"], "pack", "slug", "type", "traits", "races"} - {*FIGURE_FIELDS}
    loaded = {
        "type": "object",
        "properties": {key: any_entry["properties"][key] for key in keys}
        | {"type": {"enum": list(ENTRY_TYPES.values())}},
        "required": [*any_entry["required"], *written["required"]],
    }
    assert list(differences(loaded, TYPE_OF[entry_type])) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"extra": {"type": "string"}}, ".extra"),
        ({"on": {"enum": ["strength"]}}, ".on: words"),
        ({"pass": {"type": "integer"}}, ".pass: type"),
    ],
)
def test_a_drift_is_noticed(change, found):
    schema = definition("hazard_test")
    drifted = schema | {"properties": schema["properties"] | change}
    assert list(differences(drifted, TYPES.HazardTest)) == [found]


def test_real_entries_fit_their_types(every_pack):
    assert misfits(every_pack.data | {"entries": {}}, TYPES.RulebookData) == []
    for entry in (*every_pack.entries.values(), *every_pack.upgraded.values()):
        assert misfits(entry, TYPE_OF[entry["type"]], entry["id"]) == []


def test_the_schema_has_the_engines_steps_operations_and_calculators():
    described = definition("effect")["properties"]
    assert described["roll"]["enum"] == list(STEPS)
    assert {name: tuple(described[name].get("enum", ())) for name in OPERATIONS} == OPERATIONS
    assert definition("calculator")["enum"] == list(CALCULATORS)
    # Whatever format 1 lacked is an operation, or one of these.
    released = json.loads(RELEASED_SCHEMA.read_text("utf-8"))["properties"]["entries"]
    old = released["additionalProperties"]["properties"]["effects"]["items"]["properties"]
    assert described.keys() - old.keys() - OPERATIONS.keys() == {"roll", "as", "fallback", "mark"}


def test_every_operation_is_taken_by_some_step():
    offered = {
        (name, word) for name, choices in OPERATIONS.items() for word in choices or ("any operand",)
    }
    assert [each for each in offered if not any(s.takes(*each) for s in STEPS.values())] == []
    names = {*OPERATIONS, *(f"{name}={word}" for name, word in offered)}
    assert {each for step in STEPS.values() for each in step.operations} <= names


def test_the_export_fits_todays_schema_and_the_released_one(exported):
    data, schema = exported
    released = json.loads(RELEASED_SCHEMA.read_text("utf-8"))
    now, then = (
        each["properties"]["entries"]["additionalProperties"] for each in (schema, released)
    )
    assert set(now["properties"]["type"]["enum"]) == set(then["properties"]["type"]["enum"])
    for each in (schema, released):
        faults = Draft202012Validator(each).iter_errors(data)
        assert [f"{fault.json_path}: {fault.message}" for fault in faults] == []


def test_the_export_loses_no_type(exported, every_pack):
    types = {key: each.get("subtype", each["type"]) for key, each in exported[0]["entries"].items()}
    assert types == {key: each["type"] for key, each in every_pack.entries.items()}
