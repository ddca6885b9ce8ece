"""The JSON Schema of a pack, as a file and with its references written out."""

import json
from functools import cache
from typing import Any

from ..rulebook.in_force import HOUSE_TOPIC
from .nodes import Schema
from .schema_file import SCHEMA_TEXT

FORMAT = 2
FORMATS_READ = (1, 2)
# The rulebook spells each effect out as format 1 did, so its own format has not changed.
RULEBOOK_FORMAT = 1
# A pack in one file has the fields of both `pack.yaml` and a file of rules.
ONE_FILE = "one file"
DEFAULT_TOPIC = HOUSE_TOPIC
SCENARIO_TEXTS = ("objective", "deployment", "scenery", "victory")

# The lists of a file that hold entries, and the type of those entries.
ENTRY_TYPES = {
    "rules": "rule",
    "weapons": "weapon",
    "traits": "trait",
    "skills": "skill",
    "races": "race",
    "profiles": "profile",
    "equipment": "equipment",
    "lights": "light",
    "tables": "table",
    "scenarios": "scenario",
    "tests": "test",
    "hazards": "hazard",
    "materials": "material",
    "spells": "spell",
    "lists": "list",
    "warbands": "warband",
    "steps": "step",
    "locations": "location",
}

# Fields that are written beside an entry's name, and kept among its figures.
FIGURE_FIELDS = (
    *("range", "strength", "hit", "save", "total_save"),
    *("radius", "length", "width", "armour_save", "turns", "night_turns", "price"),
    *("rarity", "difficulty", "experience", "upkeep", "rating"),
)


@cache
def definitions() -> Schema:
    """Return the schema's definitions as they are written."""
    written: Schema = json.loads(SCHEMA_TEXT)["$defs"]
    return written


@cache
def definition(name: str) -> Schema:
    """Return one definition, whole: no ``$ref``, and an entry's shared fields merged in."""
    if name == ONE_FILE:
        manifest, rules = definition("manifest"), definition("file")
        return manifest | {"properties": manifest["properties"] | rules["properties"]}
    whole: Schema = _written_out(definitions()[name])
    return whole


@cache
def entry_schema(entry_type: str) -> Schema:
    """Return the definition of one type of entry."""
    key = next(key for key, name in ENTRY_TYPES.items() if name == entry_type)
    items: Schema = definition("file")["properties"][key]["items"]
    return items


def _written_out(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    own = {key: _written_out(value) for key, value in node.items()}
    if "$ref" in own:
        return definition(own.pop("$ref").rpartition("/")[2]) | own
    if "allOf" in own:
        (base,) = map(_written_out, own.pop("allOf"))
        own["additionalProperties"] = own.pop("unevaluatedProperties")
        own["required"] = base["required"] + own.get("required", [])
        own["properties"] = base["properties"] | own.get("properties", {})
        return base | own
    return own
