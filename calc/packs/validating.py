"""Giving a file's text values the types that the schema asks for, and reporting what won't fit.

Whatever is reported is also left out, so that later checks see only well-formed data and can
still report their own problems in the same run.
"""

import re
from typing import Any
from unicodedata import normalize

from ..files.text import QUOTE_IT
from . import value_formats
from .keywords import broken, explained
from .nodes import Fields, Items, Schema, Written, locate
from .problems import Place, Report, closest, quote, suggest

_LEFT_OUT = object()


def well_formed(node: Written, schema: Schema, place: Place, report: Report) -> Fields:
    """Return the well-formed part of a file's content."""
    kept = _Validator(report).value(node, schema, "this file", place)
    return kept if isinstance(kept, Fields) else Fields(place)


def _types(schema: Schema) -> list[str]:
    types = schema.get("type", ["string"] if "enum" in schema else [])
    return [types] if isinstance(types, str) else list(types)


class _Validator:
    def __init__(self, report: Report) -> None:
        self.report = report

    def value(self, node: Written, schema: Schema, name: str, place: Place) -> object:
        types = _types(schema)
        if "array" in types and not isinstance(node, Items):
            # One item may stand for a list of one.
            single, node = node, Items(place)
            node.put(single, place.line)
        kept: object
        before = len(self.report.problems)
        if isinstance(node, Fields) and (not types or "object" in types):
            kept = self.fields(node, schema, name)
        elif isinstance(node, Items) and (not types or "array" in types):
            kept = self.items(node, schema, name)
        elif isinstance(node, str) and types != ["object"]:
            kept = self.scalar(node, schema, name, place)
        elif node is None and (not types or "null" in types):
            return None
        else:
            return self.wrong_kind(node, schema, name, place)
        if kept is _LEFT_OUT:
            return kept
        return self.validated(kept, schema, name, place, len(self.report.problems) > before, node)

    def wrong_kind(self, node: Written, schema: Schema, name: str, place: Place) -> object:
        if "object" in _types(schema):
            example = next(iter(schema.get("properties", ())), "name")
            wanted, advice = "fields", f'Write each on its own line, such as "{example}: …".'
        else:
            wanted = schema.get("title", "a single value").replace("`", "")
            advice = f"A colon or an opening bracket means something in YAML. {QUOTE_IT}"
        if node is None:
            self.report.add(place, f"{name} has an empty item.", "Fill it in, or remove it.")
        else:
            found = {Fields: "fields", Items: "a list"}.get(type(node), quote(node))
            self.report.add(place, f"{name} should hold {wanted}, not {found}.", advice)
        return _LEFT_OUT

    def scalar(self, text: str, schema: Schema, name: str, place: Place) -> object:
        try:
            if schema.get("type") == "boolean":
                return value_formats.truth(text)
            if "enum" in schema:
                return text.strip().lower()
            if "format" in schema:
                return value_formats.FORMATS[schema["format"]](text)
        except value_formats.Unreadable as error:
            self.report.add(place, f"cannot read {quote(text)} in {name}.", str(error))
            return _LEFT_OUT
        return normalize("NFC", text).strip()

    def items(self, node: Items, schema: Schema, name: str) -> Items:
        kept = Items(node.place)
        for index, item in enumerate(node):
            place = locate(node, index)
            value = self.value(item, schema.get("items", schema), name, place)
            if value is not _LEFT_OUT:
                kept.put(value, place.line)
        kept.is_whole = len(kept) == len(node)
        return kept

    def fields(self, node: Fields, schema: Schema, name: str) -> Fields:
        kept = Fields(node.place)
        known = schema.get("properties", {})
        for key, item in node.items():
            place = node.at(key)
            inner = known.get(key) or schema.get("additionalProperties", schema)
            if not inner:
                self.unknown_field(key, item, schema, place)
            elif item is None and _types(inner):
                continue
            elif self.is_good_name(key, schema, name, place):
                value = self.value(item, inner, quote(key), place)
                if value is _LEFT_OUT:
                    kept.refused.add(key)
                else:
                    kept.put(key, value, place.line)
        return kept

    def is_good_name(self, key: str, schema: Schema, name: str, place: Place) -> bool:
        names = schema.get("propertyNames")
        return not names or self.value(key, names, name, place) is not _LEFT_OUT

    def unknown_field(self, key: str, item: object, schema: Schema, place: Place) -> None:
        if key == "<<":
            advice = "Merge keys are not read. Write the fields out."
        elif item is None and not re.fullmatch(r"[\w-]+", key):
            advice = f"Is it part of a text with a comma, or a colon with no space? {QUOTE_IT}"
        else:
            is_entry = "figures" in schema["properties"] and "id" in schema["properties"]
            otherwise = 'Remove it. A number of the rule goes under "figures".' if is_entry else ""
            advice = suggest(key, schema["properties"], otherwise)
        self.report.add(place, f"unknown field {quote(key)}.", advice)

    def validated(
        self, kept: Any, schema: Schema, name: str, place: Place, reported: bool, written: Any
    ) -> object:
        """Check one value against the schema's own keywords. Its parts have been checked."""
        errors = list(broken(kept, schema))
        for keyword, owner in errors:
            if keyword in ("required", "dependentRequired"):
                self.missing_fields(kept, schema, written, place)
            elif not reported:
                self.report.add(place, *explained(kept, keyword, owner, name))
        # An entry keeps its place if it has an id, so that links to it are not reported too.
        keeps_place = "summary" in schema.get("required", ()) and "id" in kept
        return kept if not errors or keeps_place else _LEFT_OUT

    def missing_fields(self, kept: Fields, schema: Schema, written: Fields, place: Place) -> None:
        needs = schema.get("dependentRequired", {})
        wanted = [*schema["required"], *(key for has in kept for key in needs.get(has, ()))]
        for key in wanted:
            misspelt = closest(key, written.keys() - schema["properties"].keys())
            if key not in kept and key not in kept.refused and not misspelt:
                field = schema["properties"][key]
                options = f" One of: {', '.join(field['enum'])}." if "enum" in field else ""
                advice = f'Add "{key}: …". {field["description"]}{options}'
                self.report.add(place, f'"{key}" is missing.', advice)
