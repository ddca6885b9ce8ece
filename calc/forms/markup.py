"""Builds HTML and SVG in which all text is escaped, without the weight of a template engine."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias


class Html(str):
    """Text that is already safe markup."""

    __slots__ = ()

    def __html__(self) -> str:
        """Tell the site's templates not to escape it again."""
        return self


Child: TypeAlias = "str | Iterable[Child] | None"

_VOID = frozenset({"input", "br"})


def escape(text: str) -> str:
    """Make text safe inside an element or a double-quoted attribute."""
    # Most text needs nothing, and in the browser a method call costs far more than ``in``.
    if "&" in text or "<" in text or ">" in text or '"' in text:
        text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return text.replace('"', "&quot;")
    return text


def join(*children: Child) -> Html:
    """Join children, escaping plain text. ``None`` is skipped and iterables are flattened."""
    return Html(_joined(children))


def _joined(children: Iterable[Child]) -> str:
    markup = ""
    for child in children:
        if type(child) is Html:
            markup += child
        elif isinstance(child, str):
            markup += escape(child)
        elif child is not None:
            markup += _joined(child)
    return markup


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def tag(element: str, /, *children: Child, **attributes: object) -> Html:
    """Build an element.

    ``class_`` becomes ``class`` and ``aria_label`` becomes ``aria-label``. An attribute that is
    ``True`` has no value, and one that is ``False`` or ``None`` is left out.
    """
    opening = element
    for key, value in attributes.items():
        if value is True:
            opening += f" {_attribute_name(key)}"
        elif value is not None and value is not False:
            opening += f' {_attribute_name(key)}="{escape(str(value))}"'
    if element in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{_joined(children)}</{element}>")


def rule_address(entry_id: str) -> str:
    """Return the address of an entry's page, from the top of the site."""
    return f"rules/{entry_id}.html"


def rule_link(root: str, entry_id: str, text: str) -> Html:
    """Link to an entry's page. ``root`` leads to the top of the site."""
    return tag("a", text, href=root + rule_address(entry_id))
