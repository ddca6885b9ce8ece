"""The darkness map's page. Its opening picture is drawn here, by the code that the browser runs."""

import json
from collections.abc import Iterator

from markupsafe import Markup

from ...map import handle
from ...map.fields import SIDES
from ...map.markers import light_symbol, side_symbol
from ...map.pieces import every_light
from ...rulebook import Rulebook
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the map."""
    opening = handle(rulebook, {})
    start = {key: opening[key] for key in ("packs", "selected", "layout")}
    lights = [(light, Markup(light_symbol(light))) for light in every_light(rulebook)]
    yield Page(
        "map.md",
        "Darkness map",
        html=render(
            "map.html",
            start=json.dumps(start),
            summary=opening["summary"],
            slots={name: Markup(html) for name, html in opening["slots"].items()},
            sides={side: Markup(side_symbol(side)) for side in SIDES[:2]},
            lights=lights,
        ),
        scripts=("js/map.js",),
        styles=("css/calculator.css", "css/map.css"),
        python=True,
        summary="Drag warriors, lights and walls, to learn who can see, charge or hit whom.",
        keywords=("board", "line of sight", "who can see", "light fields"),
        wide=True,
    )
