"""The packs in force in a few words."""

from collections.abc import Iterable

from . import BASE_PACK, Rulebook
from .text import counted


def packs_in_brief(rulebook: Rulebook, packs: Iterable[str]) -> str:
    """Name some packs, but only count the common house rules if there are several."""
    on = [rulebook.packs[pack] for pack in packs if pack != BASE_PACK]
    switches = [pack["title"] for pack in on if "switch" in pack]
    if len(switches) > 1:
        switches = [counted(len(switches), "house rule")]
    titles = [pack["title"] for pack in on if "switch" not in pack]
    return " + ".join(titles + switches) or "Base game"
