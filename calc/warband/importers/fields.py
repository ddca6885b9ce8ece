"""A mapping from JSON, YAML or XML, read without trusting its shape or its letter case."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...files.limits import PastLimit
from ...rulebook.text import fold
from .draft import RosterError
from .limits import MAX_ITEMS
from .values import clean, is_nothing, split_list, yes

_folded = lru_cache(maxsize=256)(fold)


class Fields:
    """Labelled values. A label given twice keeps both, so that nothing is lost unseen."""

    def __init__(self, pairs: Iterable[tuple[str, object]]) -> None:
        self.pairs = list(pairs)
        self._values: dict[str, list[object]] = {}
        for label, value in self.pairs:
            if value is not None and value != "":
                self._values.setdefault(_folded(label), []).append(value)

    def has(self, *labels: str) -> bool:
        """Whether any of the labels is there, even with no value."""
        return any(_folded(label) in labels for label, _ in self.pairs)

    def values(self, *labels: str) -> Iterator[object]:
        """Yield the values under the labels, and the members of those that are lists."""
        for label in labels:
            for value in self._values.get(label, ()):
                members = value if isinstance(value, list) else [value]
                yield from (member for member in members if member is not None and member != "")

    def text(self, *labels: str) -> str:
        """Return the one plain value of the first label that has any, or an empty string."""
        for label in labels:
            texts = list(dict.fromkeys(clean(_plain(value, label)) for value in self.values(label)))
            if len(texts) > 1:
                raise RosterError(
                    f"“{label}” is given twice in one entry, as “{texts[0]}” and “{texts[1]}”. "
                    "Keep one, or start a new entry for the second."
                )
            if texts:
                return texts[0]
        return ""

    def flag(self, label: str, owner: str) -> bool:
        """Read a yes or a no."""
        return yes(self.text(label), f"“{label}” for {owner}")

    def records(self, *labels: str) -> list["Fields"]:
        """Return the entries under the labels, refusing anything that is not an entry."""
        found = []
        for label in labels:
            for value in self.values(label):
                if isinstance(value, Fields):
                    found.append(value)
                elif not is_nothing(shown := clean(_plain(value, label)[:60])):
                    raise RosterError(f"“{label}” holds “{shown}” where a whole entry should be.")
        return found

    def names(self, *labels: str) -> list[str]:
        """Return the names in comma-separated strings, or in lists of them."""
        found: list[str] = []
        for label in labels:
            for value in self.values(label):
                if isinstance(value, Fields):
                    # YAML takes the list item "Mutation: Agile" for a mapping.
                    value = ", ".join(f"{name}: {_plain(v, label)}" for name, v in value.pairs)
                found += split_list(_plain(value, label))
                if len(found) > MAX_ITEMS:
                    raise PastLimit("weapons, skills and rules", MAX_ITEMS)
        return found


def _plain(value: object, label: str) -> str:
    if isinstance(value, (Fields, list)):
        raise RosterError(f"“{label}” holds a nested entry where a name or a number should be.")
    return str(value)
