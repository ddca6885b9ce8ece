"""The list of a site's own files. It marks a folder as ours, and says what a rebuild may remove."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..packs.writing import fingerprint

INVENTORY = "wyrdlight-site.json"
_FORMAT = 1


def files_in(folder: Path) -> list[str]:
    """Return the address of each file and link under a folder, in one order on every system."""
    return sorted(_addresses(folder, ""))


def _addresses(folder: Path | str, prefix: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _addresses(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name


def write_inventory(site: Path) -> None:
    """Record which files the build made, and what each holds."""
    made = [address for address in files_in(site) if address != INVENTORY]
    prints = {address: fingerprint((site / address).read_bytes()) for address in made}
    (site / INVENTORY).write_bytes(_listing(made, prints))


def unchecked_inventory(addresses: Iterable[str]) -> bytes:
    """Return an inventory that claims files whatever they hold, for a site that is half swapped."""
    return _listing(addresses, {})


def _listing(addresses: Iterable[str], prints: dict[str, str]) -> bytes:
    listing = {"format": _FORMAT, "files": sorted({*addresses, INVENTORY}), "fingerprints": prints}
    return json.dumps(listing, indent=0).encode()


def edited_files(site: Path) -> list[str]:
    """Return the build's files that somebody has changed. The first release did not record it."""
    if read_inventory(site) is None:
        return []
    prints = json.loads((site / INVENTORY).read_bytes()).get("fingerprints", {})
    return [
        address
        for address in files_in(site)
        if address in prints and prints[address] != fingerprint((site / address).read_bytes())
    ]


def read_inventory(site: Path) -> set[str] | None:
    """Return the files that the last build made, or None if the folder is not one of our sites."""
    try:
        listing = json.loads((site / INVENTORY).read_bytes())
        return set(listing["files"]) if listing["format"] == _FORMAT else None
    except (OSError, ValueError, KeyError, TypeError):
        return None
