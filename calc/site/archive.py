"""Packs a built site into one file to hand round."""

import io
import json
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from ..packs.writing import in_the_way, write_files
from .inventory import INVENTORY, read_inventory

_COMMENT = b"A Wyrdlight site. Unpack it, and open index.html."
_FOLDER = "wyrdlight"
_UNIX = 3
_READABLE_FILE = 0o100644 << 16


def check_target(target: Path) -> None:
    """Refuse to overwrite a file that an earlier build did not make, or that has been added to."""
    if target.exists() and (reason := _why_not_ours(target)):
        raise in_the_way({target: reason}, "Move it away, or give --zip another file name.")


def _why_not_ours(target: Path) -> str:
    with suppress(OSError, zipfile.BadZipFile, zlib.error, KeyError, ValueError, TypeError):
        with zipfile.ZipFile(target) as archive:
            listed = json.loads(archive.read(f"{_FOLDER}/{INVENTORY}"))["files"]
            added = {name for name in archive.namelist() if not name.endswith("/")}
            added -= {f"{_FOLDER}/{address}" for address in listed}
        if archive.comment == _COMMENT:
            return f'holds "{min(added)}", which somebody added' if added else ""
    return "exists, and it is not a zipped Wyrdlight site"


def write_zip(site: Path, target: Path) -> None:
    """Zip the site's own files. The same site always gives the same bytes."""
    check_target(target)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _COMMENT
        for address in sorted(read_inventory(site) or ()):
            member = zipfile.ZipInfo(f"{_FOLDER}/{address}")
            member.create_system = _UNIX
            member.external_attr = _READABLE_FILE
            archive.writestr(member, (site / address).read_bytes(), zipfile.ZIP_DEFLATED)
    write_files({target: packed.getvalue()})
