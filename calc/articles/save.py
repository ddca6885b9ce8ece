"""Writes a draft as a pack's folder, without harming what is there."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from ..files.text import NotText, decode
from ..packs.folders import MANIFESTS
from ..packs.limits import MOST_ENTRIES, MOST_FILE_BYTES, MOST_PACK_BYTES
from ..packs.schema import DEFAULT_TOPIC, FORMAT
from ..packs.writing import in_the_way, is_as_written, keep_copies, write_files, writing_to
from .draft import Draft
from .patterns import CHARACTERISTICS
from .records import ArticleError, DraftEntry

NOTICE = """\
# A draft by `wyrdlight normalise`. Its sentences are the article's own, and its author's
# copyright: put them in your own words, or get leave, before you publish them.
# Settle and delete each `review` note. Calculators use a rule once it has `effects`.
"""

_TOPICS = {
    "weapons": "weapons",
    "equipment": "weapons",
    "lists": "weapons",
    "profiles": "warriors",
    "scenarios": "scenarios",
}
_BYTES_IN_A_FILE = MOST_FILE_BYTES // 5


class _Dumper(yaml.SafeDumper):
    """Writes YAML as a person would: paragraphs as blocks, and a profile on one line."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else ">" if len(data) > 90 else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def represent_fields(self, data: dict[str, object]) -> yaml.MappingNode:
        is_short = set(data) <= set(CHARACTERISTICS)
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_short)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_fields)


def refuse_to_overwrite(folder: Path) -> None:
    """Raise ``ArticleError`` if the folder holds anything."""
    if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise ArticleError(
            f"{folder} is not empty, and nothing was written. Give --out a new folder, "
            "or add --force to replace the draft there."
        )


def save_draft(draft: Draft, pack_id: str, folder: Path) -> list[str]:
    """Write the draft in place of an earlier one, and return where copies of any edits are."""
    files = {folder / name: content for name, content in _files(draft, pack_id)}
    for size, most, unit in (
        (sum(map(len, draft.lists.values())), MOST_ENTRIES, "entries"),
        (sum(map(len, files.values())), MOST_PACK_BYTES, "bytes"),
    ):
        if size > most:
            raise ArticleError(
                f"The draft would have {size:,} {unit}, and a pack holds at most {most:,}. "
                "Split the article into parts."
            )
    if folder.exists() and not folder.is_dir():
        raise ArticleError(f"{folder} is a file. Give --out a folder.")
    with writing_to(folder):
        earlier = sorted(filter(_is_draft, folder.glob("*.yaml")))
        needed = [*files, *(folder / name for name in MANIFESTS)]
        if theirs := [path for path in needed if path.exists() and path not in earlier]:
            reasons = dict.fromkeys(theirs, "is not part of a draft")
            raise in_the_way(reasons, "Move it away, or give --out a new folder.")
        copies = list(keep_copies(path for path in earlier if not is_as_written(path)))
        write_files(files)
        for path in earlier:
            if path not in files:
                path.unlink()
    return copies


def _is_draft(path: Path) -> bool:
    with suppress(NotText):
        return path.is_file() and decode(path.read_bytes()).startswith(NOTICE)
    return False


def _files(draft: Draft, pack_id: str) -> Iterator[tuple[str, bytes]]:
    title, author, version = draft.credit
    credit = {"work": title, "author": author, "version": version}
    manifest = {
        "format": FORMAT,
        "id": pack_id,
        "title": title,
        "summary": f"Rules drafted from the article {title}.",
        "credit": {key: value for key, value in credit.items() if value},
    }
    yield "pack.yaml", NOTICE.encode() + _dump(manifest)
    for kind, entries in sorted(draft.lists.items()):
        topic = f"topic: {_TOPICS.get(kind, DEFAULT_TOPIC)}"
        for number, body in enumerate(_batches(entries), 1):
            name = f"{kind}.yaml" if number == 1 else f"{kind}-{number}.yaml"
            yield name, f"{NOTICE}{topic}\n{kind}:\n".encode() + body


def _batches(entries: list[DraftEntry]) -> Iterator[bytes]:
    """Yield entries a file's worth at a time, with a blank line between each two."""
    batch: list[bytes] = []
    size = 0
    for entry in entries:
        if size > _BYTES_IN_A_FILE:
            yield b"\n".join(batch)
            batch, size = [], 0
        batch.append(_dump([entry]))
        size += len(batch[-1])
    yield b"\n".join(batch)


def _dump(data: object) -> bytes:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=96).encode()
