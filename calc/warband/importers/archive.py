"""The roster inside a ``.rosz``, which is a zip."""

import io
import zipfile
import zlib

from ...files.limits import PastLimit
from .draft import RosterError
from .limits import MAX_BYTES, MAX_ZIP_MEMBERS
from .values import clean

_SPREADSHEET_PARTS = {"xl/workbook.xml", "content.xml"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError)


def unzip(data: bytes) -> bytes:
    """Return the one roster in a zip, unpacking no more than the limit whatever it declares."""
    if data.count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:
        raise PastLimit("files in its zip", MAX_ZIP_MEMBERS)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _roster_in(archive)
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError  # the other methods unpack without a bound
            with archive.open(member) as packed:
                content = packed.read(MAX_BYTES + 1)
    except _DAMAGE:
        raise RosterError("The zip is damaged or cut short. Export the roster again.") from None
    except RuntimeError:
        raise RosterError(
            "The zip has a password or an unusual compression. Unzip it and open the .ros inside."
        ) from None
    if len(content) > MAX_BYTES:
        raise PastLimit("bytes once unzipped", MAX_BYTES)
    return content


def _roster_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    if _SPREADSHEET_PARTS & set(archive.namelist()):
        raise RosterError(
            "This is a workbook or an office document. Save the sheet as CSV, "
            "or copy its cells and paste them."
        )
    files = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/") and not member.filename.startswith("__MACOSX/")
    ]
    rosters = [member for member in files if member.filename.lower().endswith(".ros")]
    if len(rosters) > 1:
        names = ", ".join(clean(member.filename[:60]) for member in rosters[:3])
        raise RosterError(f"The zip holds {len(rosters)} rosters ({names}). Unzip it and open one.")
    if not rosters and len(files) != 1:
        raise RosterError("The zip holds no .ros file. Unzip it and open the roster itself.")
    return (rosters or files)[0]
