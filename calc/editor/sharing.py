"""A pack on its way to another device, as the end of a link."""

from ..files.migrations import StoredFormat
from ..files.packed_link import PackedLink, is_address
from ..packs.device import PackSource
from ..packs.limits import MOST_DEPTH
from .limits import MOST_LINK_LETTERS, MOST_UNPACKED_BYTES

LINK_FORMAT = StoredFormat[PackSource]("link to house rules")

_LINK = PackedLink(
    "#pack=", "house rules", LINK_FORMAT, MOST_LINK_LETTERS, MOST_UNPACKED_BYTES, MOST_DEPTH
)
link_end, from_link = _LINK.end, _LINK.read


def is_link(text: str) -> bool:
    """Return whether a text is an address, or a message with a link to house rules."""
    return _LINK.mark in text or is_address(text)
