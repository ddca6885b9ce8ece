"""Writing packs for tests, and running the command on them."""

from pathlib import Path
from textwrap import dedent

import pytest

from wyrdlight.packs import PackError, load_packs

KEPT_PACK = Path(__file__).with_name("format_1") / "kept"
KEPT_PACK_2 = Path(__file__).with_name("format_2") / "kept-2"


def write_pack(parent, rules="", *, pack_id="club", manifest="", files=None, pack_format=1):
    """Write a pack whose ``rules.yaml`` starts at the first line of ``rules`` that has text."""
    folder = parent / pack_id
    folder.mkdir(parents=True, exist_ok=True)
    head = f"format: {pack_format}\nid: {pack_id}\ntitle: {pack_id.title()} rules\n"
    head += "summary: For a test.\n"
    every = {"pack.yaml": head + dedent(manifest).lstrip("\n"), "rules.yaml": rules}
    for name, content in (every | (files or {})).items():
        is_text = isinstance(content, str)
        (folder / name).write_bytes(dedent(content).lstrip("\n").encode() if is_text else content)
    return folder


def own_entries(folder):
    """Load a pack, and return its entries by slug."""
    entries = load_packs([folder]).entries.values()
    return {entry["slug"]: entry for entry in entries if entry["pack"] == "club"}


def problems(*folders):
    with pytest.raises(PackError) as raised:
        load_packs(folders)
    return raised.value.problems
