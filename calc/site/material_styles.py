"""Cuts Material's stylesheet down to the rules that a site's pages can use.

Most of it styles a header, a menu and a search that we replace. The browser would still match
every rule against every element, before the first paint.
"""

import re
from collections.abc import Iterable, Iterator, Set
from importlib.resources import files as package_files
from itertools import pairwise
from pathlib import Path

import tinycss2
from tinycss2.ast import Node

from .static_files import SHARED_STYLE

_CLASSES = re.compile(rb'class="([^"]*)"')
_ICON = re.compile(r'(--md-[a-z-]+):\s*url\("data:[^"]*"\);?')
# A script in the page's head sets this one.
_SET_BY_SCRIPTS = {"js"}


def add_material_styles(site: Path) -> None:
    """Put what a site's pages use of Material's styles before our own."""
    folder = package_files("material").joinpath("templates/assets/stylesheets")
    (source,) = (each for each in folder.iterdir() if re.fullmatch(r"main\..*\.css", each.name))
    lists = {
        found for page in site.rglob("*.html") for found in _CLASSES.findall(page.read_bytes())
    }
    classes = _SET_BY_SCRIPTS.union(*(found.decode().split() for found in lists))
    ours = site / SHARED_STYLE
    kept = usable_rules(source.read_text("utf-8"), classes)
    kept = _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in kept else "", kept)
    ours.write_bytes(kept.encode() + ours.read_bytes())


def usable_rules(css: str, classes: Set[str]) -> str:
    """Return a stylesheet without the selectors that need a class outside ``classes``."""
    return "".join(_usable(tinycss2.parse_stylesheet(css, skip_comments=True), classes))


def _usable(rules: Iterable[Node], classes: Set[str]) -> Iterator[str]:
    for rule in rules:
        if rule.type == "qualified-rule":
            usable = [each for each in _selectors(rule.prelude) if _classes_of(each) <= classes]
            if usable:
                selectors = ",".join(map(tinycss2.serialize, usable))
                yield f"{selectors}{{{tinycss2.serialize(rule.content)}}}"
        elif rule.type == "at-rule" and rule.lower_at_keyword in ("media", "supports"):
            if inner := "".join(_usable(tinycss2.parse_rule_list(rule.content), classes)):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        else:
            yield rule.serialize()


def _selectors(prelude: list[Node]) -> list[list[Node]]:
    selectors: list[list[Node]] = [[]]
    for token in prelude:
        if token == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    return selectors


def _classes_of(selector: list[Node]) -> set[str]:
    """Return the classes that a selector needs. Those in ``:not()`` or ``:is()`` may be absent."""
    return {after.value for token, after in pairwise(selector) if token == "."}
