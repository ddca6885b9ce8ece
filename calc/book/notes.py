"""What a changed entry says of each change."""

import json
from collections.abc import Container, Iterable

from ..forms.markup import Html, join, rule_link, tag
from ..rulebook import Rules
from ..rulebook.text import plain
from .changes import Change, Changes, changes
from .prose import Prose


def holds(rules: Rules, conditions: Iterable[str]) -> bool:
    """Return whether the rulings meet conditions such as ``a/b=on or a/c=on``."""
    clauses = ([each.split("=") for each in clause.split(" or ")] for clause in conditions)
    return all(any(rules.option(name) == option for name, option in each) for each in clauses)


def counting(rules: Rules, entry_id: str, every: Iterable[Change]) -> list[Change]:
    """Return the changes to an entry that count, weakest first. ``changes.js`` picks the same."""
    place = {pack: number for number, pack in enumerate(rules.packs)}
    own = place.get(entry_id.partition("/")[0], -1)
    found = [
        change
        for change in every
        if change["pack"] in place
        and not place.keys() & change["unless"]
        and (change["kind"] != "shared" or place[change["pack"]] > own)
        and holds(rules, change["when"])
    ]
    found.sort(key=lambda change: (change["kind"] == "patched", place[change["pack"]]))
    last = {change["sets"]: change for change in found}
    return [
        each for each in found if each["text"] and (not each["sets"] or last[each["sets"]] is each)
    ]


class Notes:
    """Writes the notes of one game, or with none, every note for a page to choose from."""

    def __init__(self, prose: Prose) -> None:
        self._prose, rulebook = prose, prose.rulebook
        self.changes: Changes = changes(rulebook, prose.rules.packs if prose.rules else None)

    def of(
        self,
        entry_id: str,
        root: str | None = None,
        *,
        is_brief: bool = False,
        unshown: Container[str] = (),
    ) -> Html:
        """Write an entry's notes. They have links if ``root`` leads to the top of the site.

        Args:
            unshown: The figures whose changes go unsaid.
        """
        # A page says in its own way that its entry is replaced.
        every = [each for each in self.changes.get(entry_id, ()) if each["kind"] != "replaced"]
        every = [each for each in every if each["sets"] not in unshown]
        shown = counting(self._prose.game, entry_id, every)
        is_fixed = self._prose.rules is not None
        notes = [
            tag(
                "span",
                tag("b", change["lead"] + ("" if is_brief else ".")),
                None if is_brief else (" ", self.words(change, root)),
                " ",
                class_="wl-change",
                data_change=None if is_fixed else _for_the_page(change),
                hidden=change not in shown,
            )
            for change in (shown if is_fixed else every)
        ]
        if is_fixed:
            return join(notes)
        return tag(
            "span",
            notes,
            data_changes=entry_id,
            data_linked=root is not None,
            class_="wl-brief" if is_brief else None,
        )

    def words(self, change: Change, root: str | None) -> Html:
        """Write what a change is, after the name of the rule that makes it."""
        prose = self._prose
        if change["sets"]:
            return join(change["text"])
        by, written = prose.entries[change["by"]], prose.rulebook.entries
        is_summary = change["text"] == plain(by["summary"], written[by["id"]], written)
        name = by["name"] if root is None else rule_link(root, by["id"], by["name"])
        return join(name, ": ", prose.unlinked(by["summary"], by) if is_summary else change["text"])


def _for_the_page(change: Change) -> str:
    asked = {key: change.get(key) for key in ("kind", "pack", "when", "unless", "sets")}
    silent = {} if change["text"] else {"text": ""}
    return json.dumps({key: v for key, v in asked.items() if v} | silent, separators=(",", ":"))
