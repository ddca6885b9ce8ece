"""The stylesheets, scripts and pictures in ``assets/``, as a site holds them."""

import re
from collections.abc import Mapping
from pathlib import Path

ASSETS = Path(__file__).with_name("assets")
SHARED_STYLE, SHARED_SCRIPT = "assets/css/site.css", "assets/js/site.js"

_FORM_PARTS = ("morphdom.js", "slots.js", "long-fields.js", "calculator-form.js")
_IMPORT_PARTS = ("morphdom.js", "warbands-store.js", "roster-import.js")
_BACKUP_PARTS = ("carried-data.js", "backup.js")
# Files that are needed together are joined, in this order: each request holds up the first paint.
_PARTS = {
    SHARED_STYLE: (
        *("base.css", "frame.css", "notices.css", "reading.css", "safe-areas.css", "print.css"),
    ),
    SHARED_SCRIPT: (
        *("setup-data.js", "notices.js", "storage.js", "own-packs.js"),
        *("setup-address.js", "setup-link.js", "setup.js", "setup-page.js"),
        *("web-app.js", "frame.js", "changes.js", "search.js", "previews.js"),
        *("menu.js", "device.js", "download.js"),
    ),
    "assets/js/calculator.js": (*_FORM_PARTS, "calculator.js"),
    "assets/js/map.js": (*_FORM_PARTS, "map-board.js", "map.js"),
    "assets/js/picker.js": ("warbands-store.js", "picker.js"),
    "assets/js/warbands.js": (
        *_IMPORT_PARTS,
        "slots.js",
        "qr-code.js",
        "warband-sending.js",
        *_BACKUP_PARTS,
        "warbands.js",
    ),
    "assets/js/house-rules.js": (
        "morphdom.js",
        "slots.js",
        "roster-import.js",
        "qr-code.js",
        *_BACKUP_PARTS,
        "house-rules.js",
    ),
    "assets/js/offline-page.js": ("roster-import.js", *_BACKUP_PARTS, "offline-page.js"),
    "assets/js/after-battle.js": (
        "morphdom.js",
        "slots.js",
        "warbands-store.js",
        "after-battle.js",
    ),
    "assets/js/matchup.js": (*_IMPORT_PARTS, "slots.js", "matchup.js"),
    "assets/js/battle.js": (*_IMPORT_PARTS, "battle-store.js", "battle-screen.js", "battle.js"),
}
_UNREAD = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\r?\n|^ +", re.MULTILINE)


def shipped_text(path: Path) -> bytes:
    """Return one of our files, without indents and lines of comment if it is code."""
    content = path.read_bytes()
    return without_comments(content) if path.suffix in (".js", ".css") else content


def without_comments(code: bytes) -> bytes:
    """Return a script or a stylesheet without its indents and its lines of comment."""
    return _UNREAD.sub(b"", code)


def with_assets(generated: Mapping[str, str | bytes]) -> dict[str, bytes]:
    """Return some generated files and the assets, by address."""
    files = {
        path.relative_to(ASSETS.parent).as_posix(): shipped_text(path)
        for path in sorted(ASSETS.rglob("*.*"))
        if path.suffix != ".ts"
    }
    for address, content in generated.items():
        files[address] = content.encode() if isinstance(content, str) else content
    parts = {
        address: [f"{address.rpartition('/')[0]}/{name}" for name in names]
        for address, names in _PARTS.items()
    }
    joined = {address: b"\n".join(files[each] for each in parts[address]) for address in parts}
    used = set().union(*parts.values())
    return {address: content for address, content in files.items() if address not in used} | joined
