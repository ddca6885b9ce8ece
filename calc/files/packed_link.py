"""Data in the end of a link, after the ``#`` that a browser never sends to a host.

It is the format's version, a full stop, and JSON through zlib and base64.
"""

import base64
import json
import re
import zlib
from typing import Generic, NamedTuple, cast

from ..errors import WyrdlightError
from .json_text import read_json
from .limits import PastLimit
from .migrations import Data, FormatError, StoredFormat

DAMAGED = "This link is damaged or cut short. Ask for it again, or for the file."


def is_address(text: str) -> bool:
    """Return whether a text is an address and no more."""
    return bool(re.fullmatch(r"\s*(https?|file):\S*\s*", text))


class PackedLink(NamedTuple, Generic[Data]):
    """One kind of link: the ``mark`` that it starts with, what it ``holds``, and its limits."""

    mark: str
    holds: str
    format: StoredFormat[Data]
    most_letters: int
    most_bytes: int
    most_depth: int

    def end(self, data: Data) -> str:
        """Return the part of a link from its ``#``."""
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        packed = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()
        # Chat apps take a last "-" or "_" for punctuation.
        return f"{self.mark}{self.format.version}.{packed.rstrip('=')}.z"

    def read(self, text: str) -> Data:
        """Return the object in a link, which mail may have broken over lines. It is not checked."""
        if self.mark not in text:
            raise WyrdlightError(f"That link holds no {self.holds}. Paste the whole of it.")
        end = "".join(text.partition(self.mark)[2].split())
        found = re.match(r"([0-9]{1,4})\.([A-Za-z0-9_-]*)", end)
        if not found:
            raise WyrdlightError(DAMAGED)
        self.format.upgraded(cast(Data, {}), max(int(found[1]), self.format.version))
        if len(found[2]) > self.most_letters:
            raise WyrdlightError(
                f"This link is over {self.most_letters:,} letters. Ask for the file."
            )
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(found[2] + "==")
            content = unpacker.decompress(packed, self.most_bytes + 1)
            if len(content) > self.most_bytes:
                raise WyrdlightError(
                    f"This link unpacks to over {self.most_bytes:,} bytes, so it is refused."
                )
            data = read_json(content.decode(), self.most_depth)
            if unpacker.eof and isinstance(data, dict):
                return self.format.upgraded(cast(Data, data), int(found[1]))
        except (zlib.error, ValueError, PastLimit, FormatError):
            pass
        raise WyrdlightError(DAMAGED)
