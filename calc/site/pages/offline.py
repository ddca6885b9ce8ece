"""Makes the site a web app that installs on a phone and then needs no signal."""

import gzip
import hashlib
import io
import json
from collections.abc import Iterator
from mimetypes import MimeTypes
from pathlib import Path

from ...packs.cache import digest
from ...rulebook import Rulebook
from ..inventory import files_in, write_inventory
from ..page import Page, render
from ..static_files import SHARED_SCRIPT

WORKER = "service-worker.js"
_WORKER_SOURCE = f"assets/js/{WORKER}"
# These are large, seldom change, and may be in the browser's cache already.
_FETCHED_ALONE = "assets/python/"
_FOR_FOLDERS_ONLY = "assets/python/embedded/"
_COLOUR = "#0a0e0f"
# No browser stores more than this for a site.
MAX_CARRIED_BYTES = 10_000_000
# What the pages' stores are called, and the JSON type of their data.
_STORES = {
    "tonight": {"label": "set-up", "type": "Object"},
    "battle": {"label": "battle", "type": "Object"},
    "battle-taps": {"label": "battle", "type": "Array"},
    "warbands": {"label": "list of warbands", "type": "Object"},
    "packs": {"label": "house rules", "type": "Array"},
    "map": {"label": "map", "type": "String"},
}

# Python's own table, not the system's, so that every machine writes the same bytes.
_TYPES = MimeTypes().types_map[True] | {".webp": "image/webp", ".md": "text/markdown"}


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page that says whether this device is ready, and how to install the site."""
    yield Page(
        "offline.md",
        "Use it with no signal",
        html=render("offline.html", stores=json.dumps(_STORES), max_bytes=MAX_CARRIED_BYTES),
        scripts=("js/offline-page.js",),
        summary="Install the site on a phone, and check that it is ready for flight mode.",
        keywords=("offline", "install", "app", "home screen", "update", "backup", "iPhone"),
    )


def install(site: Path, name: str) -> None:
    """Add the manifest, the service worker and the inventory to an otherwise finished site."""
    (site / "manifest.webmanifest").write_bytes(json.dumps(_manifest(name), indent=1).encode())
    (site / ".nojekyll").touch()
    worker = (site / _WORKER_SOURCE).read_bytes()
    (site / _WORKER_SOURCE).unlink()
    content = {
        address: (site / address).read_bytes()
        for address in files_in(site)
        if not address.startswith((_FOR_FOLDERS_ONLY, "."))
    }
    build = digest([worker, *map(str.encode, content), *content.values()])
    content[SHARED_SCRIPT] = content[SHARED_SCRIPT].replace(b"/* build */", build.encode())
    (site / SHARED_SCRIPT).write_bytes(content[SHARED_SCRIPT])

    alone = {key: content.pop(key) for key in list(content) if key.startswith(_FETCHED_ALONE)}
    bundle, bundle_address = _bundle(content), f"assets/offline-{build}.bin"
    (site / bundle_address).write_bytes(bundle)
    release = {
        "build": build,
        "bundle": _described(bundle_address, bundle),
        "files": [_described(address, data) for address, data in alone.items()],
    }
    (site / WORKER).write_bytes(worker.replace(b"/* release */ {}", json.dumps(release).encode()))
    write_inventory(site)


def _manifest(name: str) -> dict[str, object]:
    icons = [
        {"src": f"assets/img/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": name,
        "short_name": name,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }


def _bundle(content: dict[str, bytes]) -> bytes:
    """Join the small files: one request, which no host rewrites and no update can split.

    The first line lists each file's address, type and size, and their bytes follow.
    """
    listing = [[address, _type(address), len(data)] for address, data in content.items()]
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4, mtime=0) as bundle:
        bundle.write(json.dumps(listing).encode() + b"\n")
        bundle.writelines(content.values())
    return packed.getvalue()


def _described(address: str, data: bytes) -> dict[str, str]:
    return {"address": address, "type": _type(address), "hash": hashlib.sha256(data).hexdigest()}


def _type(address: str) -> str:
    found = _TYPES.get(Path(address).suffix, "application/octet-stream")
    return f"{found}; charset=utf-8" if found.startswith("text/") or "script" in found else found
