"""Whose site this is: the name, logo and address that a club's pack may set."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..packs.logo import club_logo
from ..rulebook import Rulebook
from ..rulebook.entries import ClubSite


@dataclass(frozen=True)
class Club:
    """The site's identity.

    Attributes:
        logo: The logo's address in the site.
        files: The club's own logo by its address, if it has one.
    """

    name: str
    url: str | None = None
    logo: str = "assets/img/icon.svg"
    files: dict[str, bytes] = field(default_factory=dict)


def club_of(rulebook: Rulebook, folders: Sequence[Path], default_name: str) -> Club:
    """Gather the packs' ``site`` settings. The last pack to give a setting wins."""
    settings: ClubSite = {}
    for pack in rulebook.packs.values():
        settings |= pack.get("site", {})
    name = settings.get("name", default_name)
    url = settings["url"].rstrip("/") + "/" if "url" in settings else None
    if "logo" in settings and (logo := club_logo(folders)):
        suffix, content = logo
        address = f"assets/img/club.{suffix.lstrip('.')}"
        return Club(name, url, address, {address: content})
    return Club(name, url)
