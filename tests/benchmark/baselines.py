"""What Wyrdlight is compared with: stock Pyodide, and plain Material with the same pages."""

import re
import shutil
from pathlib import Path

from markdownify import markdownify

from wyrdlight.site.pyodide import npm_file
from wyrdlight.site.pyodide.site_files import as_script

FIRST_PAGE = "calculators/melee.html"
WITHOUT_SCRIPTS = "calculators/melee-without-scripts.html"
_STOCK_FILES = (
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# A menu of every page would make Material's time grow with the square of their number.
_PLAIN_CONFIG = """
site_name: Plain
use_directory_urls: false
theme: {name: material, font: false}
nav: [index.md]
validation: {omitted_files: ignore, not_found: ignore, unrecognized_links: ignore, anchors: ignore}
"""


def write_stock_pyodide(folder):
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("stock.html"), folder / "index.html")
    for name in _STOCK_FILES:
        content = npm_file("pyodide", name)
        (folder / name).write_bytes(content)
        (folder / f"embedded-{name}.js").write_bytes(as_script(name, content))


def write_without_scripts(site):
    """Copy the first page without its scripts: the soonest that its answer could be painted."""
    html = (site / FIRST_PAGE).read_text("utf-8")
    (site / WITHOUT_SCRIPTS).write_text(re.sub("<script [^>]*></script>", "", html), "utf-8")


def write_plain_project(site, folder):
    """Write a MkDocs project with each of a site's pages as Markdown, and return its config."""
    for page in site.rglob("*.html"):
        article = re.search(r"<article.*</article>", page.read_text("utf-8"), re.DOTALL)
        path = folder / "docs" / page.relative_to(site).with_suffix(".md")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(markdownify(article[0], heading_style="ATX"), "utf-8")
    (folder / "mkdocs.yml").write_text(_PLAIN_CONFIG)
    return folder / "mkdocs.yml"
