"""Starting a new pack from a small one that works."""

import json
from pathlib import Path

from ..errors import WyrdlightError
from .folders import built_in_folders
from .schema_file import SCHEMA_FILE
from .value_formats import line, slug_of
from .writing import write_files, writing_to

_TEMPLATE = Path(__file__).with_name("starter_pack")
_LONGEST_NAME = 60


def start_pack(folder: Path) -> str:
    """Write a pack into a new or empty folder, and return the id that its name gives it."""
    name = line(folder.resolve().name)[:_LONGEST_NAME]
    pack_id = slug_of(name) or "house-rules"
    if pack_id in (each.stem for each in built_in_folders()):
        pack_id += "-house-rules"
    title = name if " " in name and name.isprintable() else pack_id.replace("-", " ").capitalize()
    files = {SCHEMA_FILE.name: SCHEMA_FILE.read_text(encoding="utf-8")}
    for template in sorted(_TEMPLATE.glob("*.yaml")):
        text = template.read_text(encoding="utf-8").replace("PACK-ID", pack_id)
        files[template.name] = text.replace("PACK-TITLE", json.dumps(title, ensure_ascii=False))
    with writing_to(folder):
        if folder.is_file():
            raise WyrdlightError(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and any(not child.name.startswith(".") for child in folder.iterdir()):
            raise WyrdlightError(
                f"{folder} already holds files, and nothing was changed.\n"
                "  Name a new or empty folder."
            )
    write_files({folder / file: text.encode() for file, text in files.items()})
    return pack_id
