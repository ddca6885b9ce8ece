"""A club's logo, which must be a picture and nothing more."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from .folders import Folder, read_folders, read_inside
from .limits import MOST_LOGO_BYTES
from .problems import Report, quote
from .source import Source
from .sources import read_manifests

_SIGNATURES = {
    ".png": rb"\x89PNG\r\n",
    ".jpg": rb"\xff\xd8\xff",
    ".jpeg": rb"\xff\xd8\xff",
    ".webp": rb"(?s)RIFF....WEBP",
}
_SVG = "{http://www.w3.org/2000/svg}"
_SHAPES = frozenset(
    {
        *("svg", "g", "defs", "symbol", "use", "title", "desc", "metadata", "style"),
        *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan"),
        *("linearGradient", "radialGradient", "stop", "clipPath", "mask", "pattern", "filter"),
    }
)
# Drawing programs keep their notes in these namespaces, which a browser ignores.
_NOTES = re.compile(r"\{https?://[^/]*(inkscape|sodipodi|creativecommons|purl|adobe)|\{[^}]*rdf")
_FETCHES = re.compile(r"""url\((?!\s*['"]?#)|@import|image-set|\\""", re.IGNORECASE)


def club_logo(extra_dirs: Iterable[Folder]) -> tuple[str, bytes] | None:
    """Return the suffix and bytes of the logo that the last pack names, if any does."""
    report = Report()
    sources = read_manifests(read_folders(extra_dirs, report), report)
    logos = [read_logo(source, report) for source in sources]
    report.raise_any()
    return next(filter(None, reversed(logos)), None)


def read_logo(source: Source, report: Report) -> tuple[str, bytes] | None:
    """Return a pack's logo, or report why it cannot be used."""
    name = source.manifest.get("site", {}).get("logo")
    if name is None:
        return None
    place, suffix = source.manifest.at("site", "logo"), PurePath(name).suffix.lower()
    inside = Report()
    content = read_inside(Path(source.folder), name, MOST_LOGO_BYTES, inside)
    if content is None:
        (problem,) = inside.problems
        report.add(place, f"the logo {quote(name)}: {problem.message}", problem.advice)
    elif suffix == ".svg" and not _is_plain_svg(content):
        message = f"the logo {quote(name)} is not an SVG of shapes and text alone."
        report.add(place, message, "Remove its scripts, links and pictures, or save it as PNG.")
    elif suffix != ".svg" and not re.match(_SIGNATURES.get(suffix, rb"(?!)"), content):
        message = f"the logo {quote(name)} is not the picture that its name says."
        report.add(place, message, "Save it as PNG, JPEG, WebP or SVG.")
    else:
        return suffix, content
    return None


def _is_plain_svg(content: bytes) -> bool:
    # In UTF-8 an instruction to load a style sheet, which the parser drops, can be searched for.
    if b"\0" in content or b"<?xml-stylesheet" in content or b"<!ATTLIST" in content:
        return False
    try:
        root = fromstring(content)
    except (ParseError, ValueError, LookupError):
        return False
    return root.tag == f"{_SVG}svg" and all(map(_is_plain, root.iter()))


def _is_plain(element: Element) -> bool:
    name = element.tag.removeprefix(_SVG)
    if name not in _SHAPES and not re.fullmatch("fe(?!Image)[A-Za-z]+", name):
        if not _NOTES.match(element.tag):
            return False
    elif name == "style" and (len(element) or _FETCHES.search(element.text or "")):
        return False
    for attribute, value in element.items():
        local = attribute.rpartition("}")[2].lower()
        leaves = local in ("href", "base") and not value.startswith("#")
        fetches = not _NOTES.match(attribute) and _FETCHES.search(value)
        if local.startswith("on") or leaves or fetches:
            return False
    return True
