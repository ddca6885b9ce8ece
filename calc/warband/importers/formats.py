"""Tells a roster's format from its content, since names and extensions mislead."""

import json
import re

from ...files.json_text import read_json
from ...files.limits import PastLimit
from ...files.text import NotText, decode, plain_line_ends, without_wrapping
from . import battlescribe, labernator, relic, table, toolheim
from .draft import Draft, RosterError
from .fields import Fields
from .limits import MAX_BYTES, MAX_DEPTH, MAX_TYPED_CHARACTERS, MAX_VALUES

_FORMATS = (
    "Wyrdlight reads Toolheim YAML, Labernator JSON, Relic & Ruin text, BattleScribe and "
    "New Recruit exports, and tables with a header row such as Name, M, WS, BS, S, T, W, I, A, Ld."
)
_FOREIGN_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"{\\rtf": "a rich-text document",
}
_JSON = re.compile(r'\{\s*+(?:["{}]|$)|\[\s*+[\[\]{"0-9]')
_YAML = re.compile(r"""^ *+["']?(?:heroe?s|henchmen)["']? *+:[ \t]*+(?:$|[\[#&*])""", re.I | re.M)
_YAML_WARRIOR = re.compile(r"^ *+- ++(?:hero|group):.*\n ++\w++:", re.M)
_YAML_TITLE = re.compile(r"^warband *:", re.I | re.M)


def roster_text(data: bytes | str) -> str:
    """Return the text of a file's bytes, or of what was pasted."""
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_BYTES:
        raise PastLimit("bytes", MAX_BYTES)
    return without_wrapping(plain_line_ends(data) if isinstance(data, str) else _file_text(data))


def read_draft(data: bytes | str) -> Draft:
    """Read a file's bytes, or pasted text, with the reader that fits."""
    text = roster_text(data)
    start = text.lstrip()
    if not start:
        raise RosterError("The roster is empty.")
    if re.match(r"<[?!\w]", start):
        from .xml_text import parse_xml

        return _read_tree(parse_xml(start), "XML")
    if _JSON.match(start):
        return _read_tree(_parse_json(text), "JSON")
    if len(text) > MAX_TYPED_CHARACTERS:
        raise PastLimit("characters", MAX_TYPED_CHARACTERS)
    return _read_typed(text)


def _parse_json(text: str) -> object:
    as_written = json.JSONDecoder(
        object_pairs_hook=Fields, parse_int=str, parse_float=str, strict=False
    )
    try:
        return read_json(text, MAX_DEPTH, MAX_VALUES, as_written)
    except json.JSONDecodeError as error:
        raise RosterError(
            f"The JSON is broken or cut short at line {error.lineno}, column {error.colno} "
            f"({error.msg}). Export the roster again."
        ) from None


def _read_typed(text: str) -> Draft:
    # A profile with several dashes would pass for a table's header.
    draft = None if _YAML_WARRIOR.search(text) else relic.read(text) or table.read(text)
    if draft:
        return draft
    if _YAML.search(text) or _YAML_TITLE.search(text):
        from .loose_yaml import parse_yaml

        tree, cut = parse_yaml(text)
        draft = _read_tree(tree, "YAML")
        for warning in cut:
            draft.warn(warning)
        return draft
    raise RosterError(f"No header row or list of warriors was found. {_FORMATS}")


def _read_tree(tree: object, syntax: str) -> Draft:
    if isinstance(tree, Fields):
        if tree.has("roster"):
            return battlescribe.read(
                tree, "BattleScribe" if syntax == "XML" else "New Recruit JSON"
            )
        if tree.has("heros", "heroes", "henchmen"):
            return toolheim.read(tree)
        if tree.has("units", "warriors"):
            return labernator.read(tree)
        if tree.has("stores"):
            raise RosterError("This is a backup of a whole device. Load it under Use offline.")
        if tree.has("catalogue", "gamesystem"):
            raise RosterError("This is BattleScribe's game data. Save your warband as a roster.")
    raise RosterError(f"This {syntax} has no list of warriors. {_FORMATS}")


def _file_text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from .archive import unzip

        data = unzip(data)
    for signature, kind in _FOREIGN_FILES.items():
        if data.startswith(signature):
            raise RosterError(f"This is {kind}, which cannot be read as a roster. {_FORMATS}")
    try:
        return decode(data)
    except NotText as error:
        raise RosterError(f"This is {error} {_FORMATS}") from None
