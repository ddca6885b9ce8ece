"""JSON from a stranger's file."""

import json
import re

from .limits import NESTING, PastLimit

_STRING_OR_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[{](?P<empty>(?=\s*+[\]}]))?|[\]},]', re.S)
_USUAL = json.JSONDecoder()


def read_json(
    text: str, most_depth: int, most_values: int | None = None, decoder: json.JSONDecoder = _USUAL
) -> object:
    """Return what a text holds, or raise ``PastLimit`` or the decoder's ``ValueError``."""
    # Measure first: the decoder recurses, and in a browser a deep stack is a crash.
    depth, values = 0, 1
    for found in _STRING_OR_MARK.finditer(text):
        mark = text[found.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > most_depth:
            raise PastLimit(NESTING, most_depth)
        # A value follows each comma, and each bracket that does not close at once.
        values += mark == "," or (mark in "[{" and found["empty"] is None)
        if most_values and values > most_values:
            raise PastLimit("values", most_values)
    return decoder.decode(text.removeprefix("\ufeff"))
