"""A pack as one YAML file. Only this module needs PyYAML, which a browser fetches on demand."""

import json
import math
import re

import yaml

from ..errors import WyrdlightError
from ..packs import value_formats
from ..packs.device import PackSource
from ..packs.problems import PackError, Place, Report
from ..packs.schema import ONE_FILE, definition
from ..packs.source import shaped
from ..packs.yaml_file import read_fields

_HEADING = "# House rules for Wyrdlight. Open this file on a site's House rules page, or build it\n"
_HEADING += "# into a site with: wyrdlight build --pack FILE\n"
_MOST_SAID = 5
# At the start of a line, one of these would be taken for a slip in the indentation.
_ODD_SPACE = re.compile(r"[^\S \n]")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Quote a text that, bare, would be read as a number."""
        try:
            is_bare = isinstance(value_formats.value(text), str)
        except value_formats.Unreadable:
            is_bare = False
        style = "|" if "\n" in text else None if is_bare else "'"
        style = '"' if _ODD_SPACE.search(text) else style
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def to_yaml(source: PackSource) -> str:
    """Return the file, with the pack's own fields first."""
    ordered = {key: source[key] for key in definition(ONE_FILE)["properties"] if key in source}
    text = yaml.dump(
        ordered | source, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=math.inf
    )
    return _HEADING + text


def from_yaml(text: str, name: str) -> PackSource:
    """Return the source in a file, with its values typed. Its references are not checked."""
    report = Report()
    try:
        node = read_fields(text, name, report)
        if not report.problems and not (isinstance(node, dict) and "format" in node):
            raise WyrdlightError(
                f"{name} is not a set of house rules. It takes a link or a file from this page, "
                "or a pack's pack.yaml with its rules added at the end."
            )
        whole = shaped(node, ONE_FILE, Place(name, 1), report) if node else {}
        report.raise_any()
    except PackError as error:
        raise WyrdlightError("\n".join(map(str, error.problems[:_MOST_SAID]))) from None
    source: PackSource = json.loads(json.dumps(whole))
    return source
