"""The notice and the licence texts that travel with a site."""

from collections.abc import Iterator
from importlib.metadata import distribution

from ..build import project_folder
from .npm import npm_file

# defusedxml's text is also CPython's.
_BUNDLED = ("mkdocs-material", "PyYAML", "defusedxml", "charset-normalizer")
_FROM_NPM = {"morphdom": "LICENSE", "minisearch": "LICENSE.txt", "stemmer": "license"}
_RULE = "=" * 78


def licences() -> bytes:
    """Return ``licences.txt``. Its byte order mark tells a browser the encoding."""
    sections = [(project_folder() / "NOTICE").read_text("utf-8")]
    sections += [f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in _texts()]
    return "\n\n".join(sections).encode("utf-8-sig")


def _texts() -> Iterator[tuple[str, str]]:
    yield "Wyrdlight", (project_folder() / "LICENSE").read_text("utf-8")
    for name in _BUNDLED:
        package = distribution(name)
        yield name, package.read_text("licenses/LICENSE") or package.read_text("LICENSE") or ""
    for name, file in _FROM_NPM.items():
        yield name, npm_file(name, file).decode()
