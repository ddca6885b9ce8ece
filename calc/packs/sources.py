"""Reading packs from their files, and compiling them."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..files.text import NotText, decode
from .compiling import Compiled, compile_sources
from .csv_file import read_weapon_table
from .folders import ITSELF, MANIFESTS, Folder, PackFolder, built_in_folders, read_folder
from .nodes import Fields
from .problems import CONTROL_CODE, PackError, Place, Problem, Report, quote
from .schema import FORMAT, FORMATS_READ, ONE_FILE
from .source import Source, is_usable, parts_of, shaped
from .unread import unread_files
from .yaml_file import read_fields


def compile_packs(folders: list[PackFolder], report: Report) -> Compiled:
    """Compile what is well formed, and add every problem to the report."""
    sources = read_sources(folders, report)
    built_in = set(map(str, built_in_folders()))

    def standing(source: Source) -> int:
        """Among the built-in packs, the minor options come late and the switches last."""
        if source.folder not in built_in:
            return 3
        return 2 if "switch" in source.manifest else bool(source.manifest.get("optional"))

    sources.sort(key=standing)
    return compile_sources(sources, report)


def read_sources(folders: list[PackFolder], report: Report) -> list[Source]:
    """Read every pack. Of two with one id the later is kept, so that it is checked too."""
    sources: dict[str, Source] = {}
    for folder in folders:
        source = _read_source(folder, report)
        earlier = sources.get(source.id) if source else None
        if earlier and "switch" in earlier.manifest and Path(earlier.folder) in built_in_folders():
            # A club's pack may have had this id before the switch did.
            del sources[earlier.id]
        elif source and earlier:
            report.add(
                source.manifest.at("id"),
                f"duplicate pack id {quote(source.id)}, also at {earlier.manifest.at('id')}.",
                "Give this pack an id of its own. To change another pack, patch or replace its "
                "entries.",
            )
        if source:
            sources[source.id] = source
    return list(sources.values())


def read_manifests(folders: list[PackFolder], report: Report) -> list[Source]:
    """Read each pack's ``pack.yaml`` alone."""
    bare = [
        PackFolder(path, {name: files[name] for name in files if _is_manifest(name)})
        for path, files in folders
    ]
    return read_sources(bare, report)


def pack_ids(dirs: Iterable[Folder]) -> list[str]:
    """Return the ids of the packs in some folders. Their problems are for loading to report."""
    unheard = Report()
    folders = [folder for each in dirs if (folder := read_folder(each, unheard))]
    return [source.id for source in read_manifests(folders, unheard)]


def pack_warnings(dirs: Iterable[Folder]) -> list[Problem]:
    """Return what is probably not read as its author meant, in the packs in some folders."""
    report = Report()
    with suppress(PackError):  # Loading reports the problems.
        for folder in filter(None, (read_folder(each, report) for each in dirs)):
            report.warnings += unread_files(folder.path)
            _read_source(folder, report)
    refused = {problem.place for problem in report.problems if not problem.place.line}
    return sorted({warning for warning in report.warnings if warning.place not in refused})


def _is_manifest(name: str) -> bool:
    return name == ITSELF or name.lower() in MANIFESTS


def _read_source(folder: PackFolder, report: Report) -> Source | None:
    name = next(filter(_is_manifest, folder.files), None)
    if name is None:
        return None
    manifest = _read_into(report, folder, name, ONE_FILE if name == ITSELF else "manifest")
    manifest = manifest or Fields(Place(_shown(folder.path / name), 1))
    if manifest.get("format", FORMAT) not in FORMATS_READ:
        return None
    others = sorted(folder.files.keys() - {name})
    files = [_read_into(report, folder, other, "file") for other in others]
    if name == ITSELF:
        manifest, *files = parts_of(manifest)
    read = [file for file in files if file is not None]
    pack_id = manifest.get("id", folder.path.resolve().name)
    is_whole = len(read) == len(files) and "id" in manifest
    lines = {_shown(folder.path / n): _lines(text) for n, text in folder.files.items()}
    source = Source(pack_id, str(folder.path), manifest, read, lines, is_whole)
    return source if is_usable(source, report) else None


def _read_into(report: Report, folder: PackFolder, name: str, part: str) -> Fields | None:
    content, found = _read_file(_shown(folder.path / name), folder.files[name], part)
    report.warnings += found.warnings
    report.extend(found.problems)
    return content


def _lines(content: bytes) -> list[str]:
    try:
        return decode(content).split("\n")
    except NotText:  # Reading the file has reported it.
        return []


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


@lru_cache(maxsize=128)  # A rebuild after one edit reads only that file again.
def _read_file(file: str, content: bytes, part: str) -> tuple[Fields | None, Report]:
    report, start = Report(), Place(file, 1)
    try:
        text = decode(content)
    except NotText as error:
        report.add(start, error.cause, error.advice)
        return None, report
    if found := CONTROL_CODE.search(text):
        here = Place(file, text.count("\n", 0, found.start()) + 1)
        advice = "Delete it, and save the file as plain text in UTF-8."
        report.add(here, "a control code in the text.", advice)
        return None, report
    read = read_weapon_table if file.lower().endswith(".csv") else read_fields
    node = read(text, file, report)
    if node is None and report.problems:
        return None, report
    return shaped(node, part, start, report), report
