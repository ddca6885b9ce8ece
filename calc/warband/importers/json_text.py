"""JSON text to fields, within the limits."""

import json
import re

from .draft import RosterError, too_large
from .fields import Fields
from .limits import MAX_DEPTH, MAX_VALUES

_STRING_OR_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[{](?P<empty>(?=\s*+[\]}]))?|[\]},]', re.S)


def parse_json(text: str) -> object:
    """Parse JSON, keeping numbers as they were written."""
    _check_size(text)
    try:
        return json.loads(
            text, object_pairs_hook=Fields, parse_int=str, parse_float=str, strict=False
        )
    except json.JSONDecodeError as error:
        raise RosterError(
            f"The JSON is broken or cut short at line {error.lineno}, column {error.colno} "
            f"({error.msg}). Export the roster again."
        ) from None


def _check_size(text: str) -> None:
    """Measure first: the parser recurses, and in a browser a deep stack is a crash."""
    depth, values = 0, 1
    for found in _STRING_OR_MARK.finditer(text):
        mark = text[found.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > MAX_DEPTH:
            raise too_large("levels of nesting", MAX_DEPTH)
        # A value follows each comma, and each bracket that does not close at once.
        values += mark == "," or (mark in "[{" and found["empty"] is None)
        if values > MAX_VALUES:
            raise too_large("values", MAX_VALUES)
