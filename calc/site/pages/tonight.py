"""Tonight's game: the page that sets it, and the choices that every page's script is told."""

import json
from collections.abc import Iterator

from ...battle.state import FORMAT as BATTLE_FORMAT
from ...calculators import CALCULATORS
from ...forms.limits import LINK_VERSION, MAX_LINK_LENGTH
from ...forms.markup import rule_address
from ...map.link import FORMAT as MAP_FORMAT
from ...rulebook import BASE_PACK, Rulebook
from ...rulebook.entries import Pack
from ...rulebook.text import plain
from ...warband.record import FORMAT as WARBANDS_FORMAT
from ..club import clubs_first
from ..page import Page, render
from ..pyodide import npm_file
from .switches import switches

# The version of all that the scripts keep. storage.js has the steps from one to the next.
_FORMATS = {
    "tonight": 1,
    "battle": BATTLE_FORMAT.version,
    "battle-taps": BATTLE_FORMAT.version,
    "map": MAP_FORMAT.version,
    "warbands": WARBANDS_FORMAT.version,
    "packs": 1,
    "carried": 1,
    "tab": 1,
    "link": LINK_VERSION,
}
# These start with the packs of a calculator.
_FOLLOWERS = {"darkness": ("the map",)}


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page."""
    packs = [
        {
            "id": pack_id,
            "title": pack["title"],
            "summary": pack.get("summary", ""),
            "optional": pack.get("optional", False),
            "is_switch": "switch" in pack,
            "rulings": list(_rulings(rulebook, pack_id)),
        }
        for pack_id, pack in clubs_first(rulebook).items()
    ]
    yield Page(
        "tonight.md",
        "Tonight's game",
        html=render("tonight.html", packs=packs, switches=switches(rulebook), base=BASE_PACK),
        scripts=("vendor/qrcode.js", "js/tonight.js", "js/tonight-order.js", "js/tonight-own.js"),
        styles=("css/tonight.css",),
        summary="Choose the packs and rulings once, and hand them to your opponent.",
        keywords=(
            "settings",
            "set-up",
            "packs",
            "rulings",
            "share",
            "QR code",
            "common house rules",
        ),
    )


def files(rulebook: Rulebook) -> dict[str, str | bytes]:
    """Return the script of choices, and the QR code library."""
    choices = {
        "packs": {
            pack_id: {
                "title": pack["title"],
                "requires": pack.get("requires", []),
                "usualIn": list(_usual_in(pack)),
                **({"isSwitch": True} if "switch" in pack else {}),
            }
            for pack_id, pack in rulebook.packs.items()
        },
        "rulings": {
            ruling_id: {
                "options": [option["id"] for option in ruling["options"]],
                "default": rulebook.default_option(ruling_id),
            }
            for ruling_id, ruling in rulebook.rulings.items()
        },
        "defaultRules": rulebook.default_packs,
        "formats": _FORMATS,
        "maxLink": MAX_LINK_LENGTH,
    }
    script = (
        "Object.assign((window.Wyrdlight ??= {}), {\n"
        '  root: new URL("../../", document.currentScript.src).href,\n'
        f"  choices: {json.dumps(choices, separators=(',', ':'))},\n"
        "});\n"
    )
    return {
        "assets/js/setup-data.js": script,
        "assets/vendor/qrcode.js": npm_file("qrcode-generator", "dist/qrcode.js"),
    }


def _usual_in(pack: Pack) -> Iterator[str]:
    for name in pack.get("default_for", ()):
        yield CALCULATORS[name].title
        yield from _FOLLOWERS.get(name, ())


def _rulings(rulebook: Rulebook, pack_id: str) -> Iterator[dict[str, object]]:
    entries = rulebook.entries
    for ruling_id, ruling in rulebook.rulings.items():
        if ruling_id.partition("/")[0] == pack_id:
            rule = entries[ruling["rule"]]
            yield {
                "id": ruling_id,
                "question": plain(ruling["question"], rule, entries),
                "rule": rule["name"],
                "address": rule_address(rule["id"]),
                "default": rulebook.default_option(ruling_id),
                "options": {o["id"]: plain(o["text"], rule, entries) for o in ruling["options"]},
            }
