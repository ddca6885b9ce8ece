"""The rulebook as JSON, with a schema that is derived from the pack's so that the two agree."""

import json

from ...rulebook import Rulebook
from ...rulebook.entries import Entry, Input
from ..nodes import Schema
from ..schema import ENTRY_TYPES, FIGURE_FIELDS, RULEBOOK_FORMAT, definition, entry_schema

_FULL_ID = {"type": "string", "pattern": "^[a-z0-9-]+/[a-z0-9-]+$", "description": "`pack/slug`."}
_PACK = {"type": "string", "description": "The id of its pack."}
_BOUND = {"type": ["integer", "null"], "description": "An end of the row's totals; null if open."}
# A pack may write these as text, such as `9"`. In the rulebook they are numbers.
_NUMBERS = ("whole", "distance", "score")
# The released schema lists every type, topic and calculator, so later ones have their own fields.
_SUBTYPE_OF = {"list": "table", "warband": "table", "material": "trait", "spell": "rule"}
_SUBTYPE_OF |= {"step": "rule", "location": "rule"}
_SUBTOPIC_OF = {"equipment": "weapons", "warbands": "warriors", "magic": "combat", "play": "combat"}
_SUBTOPIC_OF |= {"campaign": "scenarios"}
_LATER_CALCULATORS = ("cast", "injury", "advance", "exploration", "rarity")


def json_files(rulebook: Rulebook) -> dict[str, bytes]:
    """Return the rulebook and its schema."""
    examples = rulebook.examples
    data = {
        **rulebook.data,
        "entries": {key: _as_released(entry) for key, entry in rulebook.entries.items()},
        "examples": [each for each in examples if each["calculator"] not in _LATER_CALCULATORS],
        "more_examples": [each for each in examples if each["calculator"] in _LATER_CALCULATORS],
    }
    return {"rulebook.json": _bytes(data), "rulebook.schema.json": _bytes(_schema())}


def _as_released(entry: Entry) -> dict[str, object]:
    exported = _with_older_calculators(entry)
    if entry["type"] in _SUBTYPE_OF:
        exported |= {"type": _SUBTYPE_OF[entry["type"]], "subtype": entry["type"]}
    if entry["topic"] in _SUBTOPIC_OF:
        exported |= {"topic": _SUBTOPIC_OF[entry["topic"]], "subtopic": entry["topic"]}
    if "inputs" in entry:
        exported["inputs"] = list(map(_with_older_calculators, entry["inputs"]))
    return exported


def _with_older_calculators(record: Entry | Input) -> dict[str, object]:
    named = record.get("calculators", [])
    later = [name for name in named if name in _LATER_CALCULATORS]
    older = [name for name in named if name not in later]
    return {**record, "calculators": older, "more_calculators": later} if later else {**record}


def _bytes(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def _schema() -> Schema:
    properties = {
        "format": {
            "const": RULEBOOK_FORMAT,
            "description": "Later releases may add fields within a format.",
        },
        "packs": _by_id(_record("manifest")),
        "entries": _by_id(_entry()),
        "rulings": _by_id(_record("ruling", id=_FULL_ID, pack=_PACK, rule=_FULL_ID)),
        "examples": {"type": "array", "items": _record("example", pack=_PACK, rule=_FULL_ID)},
        "patches": {"type": "array", "items": _record("patch", pack=_PACK, entry=_FULL_ID)},
    }
    properties["more_examples"] = properties["examples"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Wyrdlight rulebook, format {RULEBOOK_FORMAT}",
        "description": "Every pack as written, before patches and replacements. In a text, "
        "`[[id|label]]` is a link and `{name}` or `{id.name}` stands for one of `figures`.",
        "type": "object",
        "required": list(properties),
        "properties": properties,
    }


def _by_id(schema: Schema) -> Schema:
    return {"type": "object", "additionalProperties": schema}


def _record(name: str, **added: Schema) -> Schema:
    """Return a definition of the pack's schema with the fields that loading adds or changes."""
    schema = _as_loaded(definition(name))
    schema["properties"] |= added
    schema["required"] = list(dict.fromkeys([*schema["required"], *added]))
    return schema


def _entry() -> Schema:
    types = list(ENTRY_TYPES.values())
    entry = _record(
        "entry",
        id=_FULL_ID,
        pack=_PACK,
        slug={"type": "string", "description": "Its id within its pack."},
        type={"enum": [each for each in types if each not in _SUBTYPE_OF]},
    )
    entry["properties"]["subtype"] = {
        "type": "string",
        "description": f"A kind within its type, such as {', '.join(_SUBTYPE_OF)}.",
    }
    entry["properties"]["subtopic"] = {"type": "string", "description": "A part of its topic."}
    for record in (entry, entry["properties"]["inputs"]["items"]):
        record["properties"]["more_calculators"] = record["properties"]["calculators"]
    entry["required"] += ["topic", "figures"]
    for entry_type in types:
        entry["properties"] |= {
            name: _as_loaded(field)
            for name, field in entry_schema(entry_type)["properties"].items()
            if name not in entry["properties"]
        }
    fields = {name: each for name, each in entry["properties"].items() if name not in FIGURE_FIELDS}
    fields["rows"]["items"] = _record("row", low=_BOUND, high=_BOUND)
    for name in ("traits", "races"):
        fields[name]["items"] = _record("grant", id=_FULL_ID) | {"type": "object"}
    fields["members"]["items"]["type"] = "object"
    return entry | {"properties": fields}


def _as_loaded(schema: Schema) -> Schema:
    """Copy a schema without the shorthands that only a pack's files may use."""
    # Full ids make a text longer, and a closed object would forbid the fields of a later release.
    dropped = {"format", "maxLength"}
    if schema.get("additionalProperties") is False:
        dropped.add("additionalProperties")
    loaded = {key: value for key, value in schema.items() if key not in dropped}
    for key in ("items", "additionalProperties"):
        if isinstance(loaded.get(key), dict):
            loaded[key] = _as_loaded(loaded[key])
    if "properties" in loaded:
        loaded["properties"] = {k: _as_loaded(v) for k, v in loaded["properties"].items()}
    if "items" in schema or schema.get("format") in _NUMBERS:
        shorthands = ("string", "integer") if "items" in schema else ("string",)
        types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        loaded["type"] = [each for each in types if each not in shorthands]
    elif schema.get("format") == "line":
        loaded["type"] = "string"  # Even where a pack may write a number.
    return loaded
