"""Whose site this is: the name, logo and address that a club's pack may set."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..packs.folders import built_in_folders
from ..packs.logo import club_logo
from ..packs.schema import DEFAULT_TOPIC
from ..rulebook import Rulebook
from ..rulebook.entries import ClubSite, Pack


@dataclass(frozen=True)
class Club:
    """The site's identity.

    Attributes:
        logo: The logo's address in the site.
        has_rules: Whether its own packs have any house rules.
        files: The club's own logo by its address, if it has one.
    """

    name: str
    url: str | None = None
    logo: str = "assets/img/icon.svg"
    files: dict[str, bytes] = field(default_factory=dict)
    has_rules: bool = False


def clubs_packs(rulebook: Rulebook) -> dict[str, Pack]:
    """Return the packs that were added to the built-in ones."""
    # Only a switch is one file, and a club's pack may have taken its id.
    built_in = {(each.stem, each.is_file()) for each in built_in_folders()}
    return {k: pack for k, pack in rulebook.packs.items() if (k, "switch" in pack) not in built_in}


def clubs_first(rulebook: Rulebook) -> dict[str, Pack]:
    """Return every pack, as lists show them."""
    return clubs_packs(rulebook) | rulebook.packs


def club_of(rulebook: Rulebook, folders: Sequence[Path], default_name: str) -> Club:
    """Gather the packs' ``site`` settings. The last pack to give a setting wins."""
    settings: ClubSite = {}
    for pack in rulebook.packs.values():
        settings |= pack.get("site", {})
    name = settings.get("name", default_name)
    url = settings["url"].rstrip("/") + "/" if "url" in settings else None
    own = (entry for pack in clubs_packs(rulebook) for entry in rulebook.of_pack[pack])
    has_rules = any(entry["topic"] == DEFAULT_TOPIC for entry in own)
    if "logo" in settings and (logo := club_logo(folders)):
        suffix, content = logo
        address = f"assets/img/club.{suffix.lstrip('.')}"
        return Club(name, url, address, {address: content}, has_rules)
    return Club(name, url, has_rules=has_rules)
