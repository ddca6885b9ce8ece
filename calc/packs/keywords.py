"""The JSON Schema keywords that bear on one value, and what to say when it breaks one.

The validators on PyPI need compiled code or an older draft, and a pack is also checked in the
browser. A test holds these verdicts to those of ``jsonschema``.
"""

import re
from collections.abc import Iterator, Sized

from .nodes import Schema
from .problems import quote, suggest
from .value_formats import slug_of

_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}
_SIZED = {"Length": str, "Items": list, "Properties": dict}


def broken(value: object, schema: Schema) -> Iterator[tuple[str, Schema]]:
    """Yield each keyword that a value breaks, with the schema that has it."""
    for keyword in schema:
        if keyword == "dependentSchemas" and isinstance(value, dict):
            for field in schema[keyword].keys() & value.keys():
                yield from broken(value, schema[keyword][field])
        elif not _holds(value, keyword, schema):
            yield keyword, schema


def _fits(value: object, schema: Schema) -> bool:
    return not any(broken(value, schema))


def _holds(value: object, keyword: str, schema: Schema) -> bool:
    wanted = schema[keyword]
    match keyword:
        case "type":
            names = [wanted] if isinstance(wanted, str) else wanted
            if isinstance(value, bool):
                return "boolean" in names
            return any(isinstance(value, _TYPES[name]) for name in names)
        case "enum":
            return value in wanted
        case "pattern" if isinstance(value, str):
            return bool(re.search(wanted, value))
        case "required" if isinstance(value, dict):
            return all(field in value for field in wanted)
        case "dependentRequired" if isinstance(value, dict):
            return all(needed in value for field in value for needed in wanted.get(field, ()))
        case "oneOf":
            return sum(_fits(value, each) for each in wanted) == 1
        case "anyOf":
            return any(_fits(value, each) for each in wanted)
        case "not":
            return not _fits(value, wanted)
    if isinstance(value, _SIZED.get(keyword[3:], ())) and isinstance(value, Sized):
        return bool(len(value) <= wanted if keyword.startswith("max") else len(value) >= wanted)
    return True


def explained(value: object, keyword: str, schema: Schema, name: str) -> tuple[str, str]:
    """Return the message and the advice for a keyword that a value breaks."""
    wanted = schema[keyword]
    match keyword:
        case "enum":
            return f"{name} cannot be {quote(value)}.", suggest(str(value), wanted)
        case "pattern":
            advice = f"Write {schema['title'].replace('`', '')}"
            slug = slug_of(str(value))
            fixes = [fix for fix in (slug, slug.replace("-", "_")) if re.match(wanted, fix)]
            advice += f", such as {quote(fixes[0])}." if fixes else "."
            return f"{name} cannot be {quote(value)}.", advice
        case "oneOf":
            names = ", ".join(option["required"][0] for option in wanted)
            return f"each item of {name} needs exactly one of: {names}.", "Make one item of each."
        case "maxLength":
            return f"{name} is longer than {wanted:,} letters.", "Shorten it, or split it."
        case "maxItems" | "maxProperties":
            return f"{name} has more than {wanted:,} items.", "Remove some."
        case "minItems" | "minProperties" | "minLength":
            return f"{name} has too little in it.", f"Give it at least {wanted}."
    return f"{name} cannot be {quote(value)}.", "See the pack format in the manual."
