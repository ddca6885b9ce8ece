"""Finding a pack's files, without ever reading outside its folder."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ..rulebook import BASE_PACK
from .limits import MOST_FILE_BYTES, MOST_FILES, MOST_PACK_BYTES, MOST_PACKS
from .problems import Place, Report

Folder: TypeAlias = str | os.PathLike[str]

MANIFESTS = ("pack.yaml", "pack.yml")
# What stands for the name of a file, in a pack that is that one file.
ITSELF = ""
_YAML = (".yaml", ".yml")
READ_SUFFIXES = (*_YAML, ".csv")


class PackFolder(NamedTuple):
    """A pack's folder and the bytes of its files, by name."""

    path: Path
    files: dict[str, bytes]


def built_in_folders() -> list[Path]:
    """Return the folders of the packs that come with Wyrdlight, the base game first.

    Each of the switches is one file, and they come last.
    """
    package = Path(__file__).resolve().parent.parent
    # A wheel carries the packs inside the package; a checkout has them beside it.
    root = (package if (package / "rules_src").is_dir() else package.parent) / "rules_src"
    folders = [manifest.parent for manifest in root.glob(f"*/{MANIFESTS[0]}")]
    folders.sort(key=lambda folder: (folder.name != BASE_PACK, folder.name))
    return [*folders, *sorted(root.glob("switches/*.yaml"))]


def read_folders(extra_dirs: Iterable[Folder], report: Report) -> list[PackFolder]:
    """Read the built-in packs and then the extra ones. A pack given twice counts once."""
    paths = list(map(Path, extra_dirs))
    if len(paths) > MOST_PACKS:
        report.add(
            Place(str(paths[MOST_PACKS])),
            f"more than {MOST_PACKS} packs, besides the built-in ones.",
            "Merge some packs, or leave some out.",
        )
        return []
    folders: list[PackFolder] = []
    for path in (*built_in_folders(), *paths):
        folder = read_folder(path, report)
        if folder and all(folder.files != other.files for other in folders):
            folders.append(folder)
    return folders


def read_folder(named: Folder, report: Report) -> PackFolder | None:
    """Read a pack's YAML and CSV files. The pack may also be named by its ``pack.yaml``.

    Any other YAML file is a whole pack, as the site's editor saves one.
    """
    path = Path(named)
    if path.name.lower() in MANIFESTS and path.is_file():
        path = path.parent
    elif _is_one_file(path):
        real = path.resolve()
        content = read_inside(real.parent, real.name, MOST_FILE_BYTES, report)
        return None if content is None else PackFolder(path, {ITSELF: content})
    here = Place(str(path))
    try:
        children = sorted(child for child in path.iterdir() if not is_litter(child.name))
    except OSError as error:
        advice = "Name a pack's folder. `wyrdlight new DIR` starts one."
        report.add(here, f"cannot open this folder: {error.strerror}.", advice)
        return None
    wanted = [child for child in children if child.suffix.lower() in READ_SUFFIXES]
    if sum(child.name.lower() in MANIFESTS for child in wanted) != 1:
        advice = "Name the folder that holds pack.yaml. `wyrdlight new DIR` starts a pack."
        for child in children:
            if child.stem.lower() in MANIFESTS:
                advice = f'Take "{child.suffix}" off the name of {child.name}.'
        report.add(here, "a pack's folder needs exactly one pack.yaml.", advice)
        return None
    if len(wanted) > MOST_FILES:
        report.add(here, f"more than {MOST_FILES} files.", "Merge some, or split the pack.")
        return None
    for child in children:
        _refuse_nested_rules(child, report)
    files: dict[str, bytes] = {}
    for child in wanted:
        content = read_inside(path, child.name, MOST_FILE_BYTES, report)
        if content is not None:
            files[child.name] = content
        if sum(map(len, files.values())) > MOST_PACK_BYTES:
            report.add(here, f"larger than {MOST_PACK_BYTES:,} bytes.", "Split the pack.")
            return None
    return PackFolder(path, files)


def _is_one_file(path: Path) -> bool:
    # A phone may add ".txt" to the name of a download.
    return path.name.lower().removesuffix(".txt").endswith(_YAML) and path.is_file()


def is_litter(name: str) -> bool:
    """Return whether a file is hidden, or is the lock file of an open spreadsheet."""
    return name.startswith((".", "~$"))


def _refuse_nested_rules(child: Path, report: Report) -> None:
    if not child.is_symlink() and child.is_dir():
        for nested in (file for suffix in _YAML for file in child.glob(f"[!.]*{suffix}")):
            advice = "Move it next to pack.yaml, or out of the pack."
            report.add(Place(str(nested)), "files in subfolders are not read.", advice)


def read_inside(folder: Path, name: str, most_bytes: int, report: Report) -> bytes | None:
    """Read an ordinary file that really lies inside a folder, or report why not."""
    here = Place(str(folder / name))
    try:
        real = Path(os.path.realpath(folder / name))
        if not real.is_relative_to(folder.resolve()):
            report.add(
                here, "this leads outside the pack's folder.", "Copy the file into the pack."
            )
        elif not real.is_file():
            report.add(here, "there is no ordinary file of this name.", "Save a file there.")
        else:
            with real.open("rb") as file:
                content = file.read(most_bytes + 1)
            if len(content) <= most_bytes:
                return content
            report.add(here, f"larger than {most_bytes:,} bytes.", "Split it, or make it smaller.")
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        report.add(here, f"cannot read this file: {reason}.", "Check its name and permissions.")
    return None
