"""Reads files from pinned npm packages, downloading each package once. Node is not needed."""

import base64
import hashlib
import io
import os
import re
import sys
import tarfile
import urllib.request
from http.client import HTTPException
from pathlib import Path
from urllib.error import URLError

from ...errors import WyrdlightError
from ...packs import cache
from .pins import Pin, pin_of

_PUBLIC_REGISTRY = "https://registry.npmjs.org"
_REGISTRY_SETTING = re.compile(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", re.MULTILINE)
_TIMEOUT_SECONDS = 30
_LARGEST_DOWNLOAD = 64 << 20


def npm_file(package: str, member: str) -> bytes:
    """Return one file of a package in ``pins.py``, by its path inside the package."""
    pin = pin_of(package)
    return cache.remembered(
        [pin.sha512.encode(), member.encode()], lambda: npm_files(package)[member]
    )


def npm_files(package: str) -> dict[str, bytes]:
    """Return every file of a package in ``pins.py``, by its path inside the package."""
    with tarfile.open(fileobj=io.BytesIO(tarball(pin_of(package)))) as archive:
        return {
            member.name.partition("/")[2]: content.read()
            for member in archive
            if (content := archive.extractfile(member))
        }


def tarball(pin: Pin) -> bytes:
    """Return a package's archive. Only one with the pinned hash is ever used or kept."""
    path = cache.cache_folder() / "npm" / f"{pin.name}-{pin.version}.tgz"
    content = cache.read(path)
    if not _is_intact(content, pin):
        content = _download(pin, f"{registry()}/{pin.name}/-/{path.name}")
        cache.store(path, content)
    return content


def registry() -> str:
    """Return the registry that npm itself would use."""
    chosen = [os.environ.get("NPM_CONFIG_REGISTRY"), os.environ.get("npm_config_registry")]  # noqa: SIM112
    for folder in (Path.cwd(), Path.home()):
        settings = cache.read(folder / ".npmrc").decode("utf-8-sig", "replace")
        chosen += reversed(_REGISTRY_SETTING.findall(settings))
    return next(filter(None, chosen), _PUBLIC_REGISTRY).rstrip("/")


def _is_intact(content: bytes, pin: Pin) -> bool:
    return hashlib.sha512(content).digest() == base64.b64decode(pin.sha512)


def _download(pin: Pin, url: str) -> bytes:
    name = f"{pin.name} {pin.version}"
    shown = re.sub("//[^/]*@", "//", url)  # A mirror's address may hold a password.
    content = bytearray()
    print(f"Downloading {name} (needed once) ", end="", file=sys.stderr, flush=True)
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            while len(content) < _LARGEST_DOWNLOAD and (chunk := response.read(1 << 18)):
                content += chunk
                print(".", end="", file=sys.stderr, flush=True)
    except (OSError, HTTPException, ValueError) as error:
        reason = error.reason if type(error) is URLError else error
        raise WyrdlightError(
            f"Could not download {name} from {shown}: {reason}.\n"
            "  The first build needs the network. Check the connection and run it again,\n"
            "  or set NPM_CONFIG_REGISTRY to an npm mirror that you can reach."
        ) from error
    finally:
        print(file=sys.stderr)
    if not _is_intact(bytes(content), pin):
        raise WyrdlightError(
            f"The download of {name} from {shown} is damaged: its hash is not the pinned one.\n"
            "  Nothing was kept. Run the build again. If it happens twice, a proxy or a Wi-Fi\n"
            "  sign-in page may be answering in the registry's place."
        )
    return bytes(content)
