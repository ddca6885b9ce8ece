"""A pack on its way to another device: as the end of a link, or as a YAML file.

A link holds its format's version, a full stop, and the source as JSON, through zlib and base64.
"""

import base64
import json
import re
import zlib

from ..errors import WyrdlightError
from ..files.json_text import read_json
from ..files.limits import PastLimit
from ..files.migrations import FormatError, StoredFormat
from ..packs.device import PackSource
from ..packs.limits import MOST_DEPTH
from .limits import MOST_LINK_LETTERS, MOST_UNPACKED_BYTES

LINK_FORMAT = StoredFormat[PackSource]("link to house rules")

_MARK = "#pack="
_DAMAGED = "This link is damaged or cut short. Ask for it again, or for the file."


def link_end(source: PackSource) -> str:
    """Return the part of a link from its ``#``, which a browser never sends to a host."""
    text = json.dumps(source, ensure_ascii=False, separators=(",", ":"))
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    # Chat apps take a last "-" or "_" for punctuation.
    return f"{_MARK}{LINK_FORMAT.version}.{packed}.z"


def is_link(text: str) -> bool:
    """Return whether a text is an address, or a message with a link to house rules."""
    return _MARK in text or bool(re.fullmatch(r"\s*(https?|file):\S*\s*", text))


def from_link(text: str) -> PackSource:
    """Return the source in a link, which mail may have broken over lines. It is not checked."""
    if _MARK not in text:
        raise WyrdlightError("That link holds no house rules. Paste the whole of it.")
    end = "".join(text.partition(_MARK)[2].split())
    found = re.match(r"([0-9]{1,4})\.([A-Za-z0-9_-]*)", end)
    if not found:
        raise WyrdlightError(_DAMAGED)
    LINK_FORMAT.upgraded({}, max(int(found[1]), LINK_FORMAT.version))
    if len(found[2]) > MOST_LINK_LETTERS:
        raise WyrdlightError(f"This link is over {MOST_LINK_LETTERS:,} letters. Ask for the file.")
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(
            base64.urlsafe_b64decode(found[2] + "=="), MOST_UNPACKED_BYTES + 1
        )
        if len(content) > MOST_UNPACKED_BYTES:
            raise WyrdlightError(
                f"This link unpacks to over {MOST_UNPACKED_BYTES:,} bytes, so it is refused."
            )
        source = read_json(content.decode(), MOST_DEPTH)
        if unpacker.eof and isinstance(source, dict):
            return LINK_FORMAT.upgraded(source, int(found[1]))
    except (zlib.error, ValueError, PastLimit, FormatError):
        pass
    raise WyrdlightError(_DAMAGED)
