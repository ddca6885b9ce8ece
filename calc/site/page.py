"""A generated page, and the templates that fill it."""

from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


@dataclass(frozen=True)
class Page:
    """One generated page. The theme prints the title as its heading, unless it has an ``h1``.

    Attributes:
        path: Its address with ``.md`` for ``.html``, such as ``calculators/melee.md``.
        title: Plain text.
        markdown: Our own words. A pack's words never go here, where they could become markup.
        html: Escaped HTML from `render`. It follows the Markdown and is not parsed again.
        scripts: Files under ``assets/``, such as ``js/map.js``, run in order after parsing.
        styles: Files under ``assets/``, such as ``css/map.css``.
        python: Whether the page starts Python.
        paints_with: The id of an element that the first paint waits for, so as to paint once.
        summary: One plain line for search results and the page's description.
        keywords: Other words by which search finds the page.
        asks: Questions that the page answers, for search.
        wide: Whether the page may be wider than a column of text.
        body: Further plain text for search to look through.
        card: For a rule: its pack in words, its pack, and the packs that replace it.
        parent: The title and address of the page above it, for the way back.
    """

    path: str
    title: str
    markdown: str = ""
    html: str = ""
    scripts: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    python: bool = False
    paints_with: str = ""
    summary: str = ""
    keywords: tuple[str, ...] = ()
    wide: bool = False
    parent: tuple[str, str] | None = None
    asks: tuple[str, ...] = ()
    body: str = ""
    card: tuple[str, ...] = ()

    @property
    def address(self) -> str:
        """Where the built page is, from the top of the site."""
        return self.path.removesuffix(".md") + ".html"


def render(template: str, **values: object) -> Markup:
    """Fill a template from ``templates/``, escaping every value that is not `Markup`."""
    return Markup(TEMPLATES.get_template(template).render(values))
