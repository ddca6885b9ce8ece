"""Every tie to MkDocs Material, with the templates in ``frame/``.

We keep Material's page frame, typography and icons. Its script is left out: the menu needs none,
and its search would build an index in the page.
"""

from collections.abc import Container
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from .club import Club
from .navigation import menu
from .page import TEMPLATES
from .static_files import SHARED_SCRIPT, SHARED_STYLE

_UNUSED = ("assets/javascripts/", "assets/images/", "assets/stylesheets/", "sitemap.xml")


def configure(config: MkDocsConfig, club: Club) -> None:
    """Put our templates before Material's, and the club's address in the configuration."""
    config.theme.dirs.insert(0, str(Path(__file__).with_name("frame")))
    config.site_url = config.site_url or club.url
    config.nav = config.nav or ["index.md"]
    # A sitemap carries the day of the build, and a 404 page needs to know where the site is.
    config.theme.static_templates = {"404.html"} if config.site_url else set()


def drop_unused_files(files: Files) -> None:
    """Keep Material's script, search and whole stylesheet out of every phone's offline copy."""
    for file in list(files):
        if file.src_uri.startswith(_UNUSED):
            files.remove(file)


def prepare(env: Environment, club: Club, addresses: Container[str]) -> None:
    """Give the frame's templates what they need."""
    env.globals.update(icon=icon, club=club, menu=menu(addresses, club.has_rules))
    env.globals.update(shared_style=SHARED_STYLE, shared_script=SHARED_SCRIPT)


@cache
def icon(name: str) -> Markup:
    """Return one of the Material Design icons, as decoration beside a label."""
    file = package_files("material").joinpath(f"templates/.icons/material/{name}.svg")
    svg = file.read_text("utf-8")
    return Markup(
        svg.replace('xmlns="http://www.w3.org/2000/svg"', 'class="wl-icon" aria-hidden="true"')
    )


TEMPLATES.globals["icon"] = icon
