"""The fields of a table and of a piece, read alike from a link and from the form."""

import re
from typing import Any

from ..effects.limits import MOST_LISTED
from ..questions.field import Field
from .limits import LARGEST_TABLE, MAX_NAME_CHARACTERS, MAX_PIECES, SMALLEST_TABLE

GRID = 0.5
WIDEST_BASE_MM = 150
FULL_TURN = 360
TURN = 15
"""The degrees by which a key or a stepper turns a beam."""

SIDES = ("a", "b", "c", "d", "e", "f")

FIELDS = {
    field.name: field
    for field in (
        Field("width", "Width (″)", "count", minimum=SMALLEST_TABLE, maximum=LARGEST_TABLE),
        Field("depth", "Depth (″)", "count", minimum=SMALLEST_TABLE, maximum=LARGEST_TABLE),
        Field("viewer", "Viewer", "count", maximum=MAX_PIECES),
        Field("bases", "Measure between bases"),
        Field("base", "Base (mm across)", "count", maximum=WIDEST_BASE_MM),
        Field("name", "Name", "text"),
        Field("side", "Side", "choice", options=SIDES),
        Field("race", "Race", "choice", source="race"),
        Field("weapon", "Shoots with", "choice", source="missile"),
        Field("light", "Light", "choice", source="light"),
        Field("facing", "Beam (° from the top)", "count", maximum=FULL_TURN),
        Field("hiding", "Hiding"),
        Field("skills", "Skills and traits", "list"),
        Field("equipment", "Equipment", "list"),
        Field("owns", "Weapons and shields owned", "list"),
        Field("unknown", "Not known here", "text"),
        Field("movement", "Movement", "characteristic"),
        Field("ws", "Weapon Skill", "characteristic"),
        Field("bs", "Ballistic Skill", "characteristic"),
        Field("initiative", "Initiative", "characteristic"),
        Field("x", "From the left (″)", "distance", maximum=LARGEST_TABLE),
        Field("y", "From the top (″)", "distance", maximum=LARGEST_TABLE),
        Field("x2", "Other end, from the left (″)", "distance", maximum=LARGEST_TABLE),
        Field("y2", "Other end, from the top (″)", "distance", maximum=LARGEST_TABLE),
    )
}


def read_value(name: str, typed: str) -> Any:
    """Return a field's value, of the type that its piece declares, or raise ``InputError``."""
    field = FIELDS[name]
    text = " ".join("".join(each if each.isprintable() else " " for each in typed).split())
    if field.kind == "list":
        if not re.fullmatch("[a-z0-9/ -]*", text) or len(set(text.split())) > MOST_LISTED:
            raise field.refusal(text, f"up to {MOST_LISTED} ids such as long-bow")
        return text
    if name == "name":
        if not 0 < len(text) <= MAX_NAME_CHARACTERS:
            raise field.refusal(text, f"1 to {MAX_NAME_CHARACTERS} characters")
        return text
    if field.source:
        # It is looked up later, so that a map keeps what tonight's packs lack.
        if not re.fullmatch("[a-z0-9-]{0,80}", text):
            raise field.refusal(text, "an id such as long-bow")
        return text
    value = field.read(text)
    return round(float(value) / GRID) * GRID if field.kind == "distance" else value
