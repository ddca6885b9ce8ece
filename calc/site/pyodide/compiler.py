"""Compiles Python to bytecode with pyodide-build, and packs it reproducibly."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from ...errors import WyrdlightError

# Without these, bytecode holds the time of the build and sets in a random order.
_REPRODUCIBLE = {"SOURCE_DATE_EPOCH": "1", "PYTHONHASHSEED": "0"}


def zip_files(files: Mapping[str, bytes]) -> bytes:
    """Return an uncompressed zip that depends only on the files' names and contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            archive.writestr(member, files[name])
    return buffer.getvalue()


def unzip_files(content: bytes) -> dict[str, bytes]:
    """Return a zip's files by name."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def compile_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return a ``.pyc`` file, without docstrings or column numbers, for each ``.py`` file."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "modules.zip")
        archive.write_bytes(zip_files(files))
        compiler = [
            sys.executable,
            "-OO",
            "-X",
            "no_debug_ranges",
            "-m",
            "pyodide_cli",
            "py-compile",
        ]
        finished = subprocess.run(
            [*compiler, "--silent", "--compression-level", "0", archive.name],
            cwd=folder,
            env=os.environ | _REPRODUCIBLE,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if finished.returncode:
            raise WyrdlightError(
                f"pyodide-build could not compile the core:\n{finished.stdout}{finished.stderr}"
            )
        return unzip_files(archive.read_bytes())
