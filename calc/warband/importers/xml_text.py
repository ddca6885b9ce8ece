"""XML text to fields, in the shape that New Recruit gives the same tree as JSON."""

from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from ...files.limits import NESTING, PastLimit
from .draft import RosterError
from .fields import Fields
from .limits import MAX_DEPTH, MAX_VALUES


class _BoundedTree(TreeBuilder):
    _depth = 0
    _values = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._depth += 1
        self._values += 1 + len(attrs)
        if self._depth > MAX_DEPTH:
            raise PastLimit(NESTING, MAX_DEPTH)
        if self._values > MAX_VALUES:
            raise PastLimit("values", MAX_VALUES)
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def parse_xml(text: str) -> Fields:
    """Parse XML into one field, named for the root element."""
    parser = DefusedXMLParser(target=_BoundedTree(), forbid_dtd=True)
    try:
        parser.feed(text)
        root = parser.close()
    except DefusedXmlException:
        raise RosterError(
            "The file has a DOCTYPE or XML entities, as a web page may and a roster never does. "
            "Export the roster as .ros or .rosz."
        ) from None
    except (ParseError, UnicodeError) as error:
        raise RosterError(
            f"The XML is broken or cut short ({error}). Export the roster as .ros or .rosz."
        ) from None
    return Fields([(_name(root), _fields(root))])


def _fields(element: Element) -> Fields:
    containers = [(_name(box), [_fields(member) for member in box]) for box in element]
    return Fields([*element.attrib.items(), *containers, ("$text", (element.text or "").strip())])


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
