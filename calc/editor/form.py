"""A form that is drawn and read in one pass: each method adds a control and returns its value."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ..forms.markup import Child, Html, join, tag
from ..packs.nodes import Steps
from ..rulebook.entries import Entry
from .desk import Desk

Values = dict[str, str]
# Each option's words by its value, under the heading of its group.
Menu = Mapping[str, Mapping[str, str]]

WHOLE_FORM = ""


def as_written(typed: str) -> str:
    """Return typed words as a pack's text, in which a brace would start a figure."""
    return typed.replace("{", "{{").replace("}", "}}")


def as_typed(written: object) -> str:
    """Return a pack's text as it was typed."""
    return str(written or "").replace("{{", "{").replace("}}", "}")


class Form:
    """One form's controls, and what was typed into them.

    Attributes:
        slug: The id of the entry that is being changed, or nothing for a new one.
        fields: The control behind each part of the record that the form makes.
        mistakes: What is wrong by each control's name, of what the checks cannot know.
    """

    def __init__(self, desk: Desk, values: Values, slug: str = "") -> None:
        self.desk, self.values, self.slug = desk, values, slug
        self.fields: dict[Steps, str] = {}
        self.mistakes: dict[str, str] = {}
        self._parts: list[Child] = []

    def html(self) -> Html:
        """Return the controls."""
        return join(self._parts)

    def typed(self, name: str) -> str:
        """Return a control's value, without adding the control."""
        return self.values.get(name, "").strip()

    def numbers(self, pattern: str, most: int) -> list[int]:
        """Return the numbers of a repeated control's filled copies, and of one more."""
        found = (re.fullmatch(pattern, name) for name in self.values if self.typed(name))
        filled = sorted({int(each[1]) for each in found if each})
        return [*filled, max(filled, default=-1) + 1][:most]

    def add(self, *children: Child) -> None:
        """Add something to read."""
        self._parts.append(join(children))

    @contextmanager
    def within(self, element: str, *first: Child, **attributes: object) -> Iterator[None]:
        """Put the next controls inside an element."""
        outer, self._parts = self._parts, []
        yield
        self._parts = [*outer, tag(element, first, self._parts, **attributes)]

    def _control(self, name: str, label: str, control: Html, hint: str, *paths: Steps) -> None:
        self.fields |= dict.fromkeys(paths, name)
        words = tag("label", label, for_=f"hr-{name}")
        small = tag("small", hint, id=f"hr-{name}-hint")
        problem = tag("p", class_="wl-problem", id=f"hr-{name}-problem", data_problem=name)
        self.add(tag("div", words, control, small, problem, class_="hr-field", id=f"hr-{name}-box"))

    def _named(self, name: str) -> dict[str, object]:
        described = f"hr-{name}-hint hr-{name}-problem"
        return {"name": name, "id": f"hr-{name}", "aria_describedby": described}

    def text(
        self,
        name: str,
        label: str,
        *paths: Steps,
        hint: str = "",
        needed: str = "",
        is_long: bool = False,
    ) -> str:
        """Add a box to type in. ``needed`` is what to say if it is left empty."""
        value, named = self.values.get(name, ""), self._named(name)
        if is_long:
            control = tag("textarea", "\n", value, rows=4, **named)
        else:
            control = tag("input", type="text", value=value, autocomplete="off", **named)
        self._control(name, label, control, hint, *(paths or [(name,)]))
        if needed and not value.strip():
            self.mistakes[name] = needed
        return value.strip()

    def menu(self, name: str, label: str, menu: Menu, *paths: Steps, hint: str = "") -> str:
        """Add a menu, which starts on its first option."""
        every = [value for options in menu.values() for value in options]
        chosen = self.typed(name) if self.typed(name) in every else every[0]

        def group(title: str, options: Mapping[str, str]) -> Html:
            rows = [tag("option", w, value=v, selected=v == chosen) for v, w in options.items()]
            return tag("optgroup", rows, label=title) if title and rows else join(rows)

        control = tag("select", (group(*each) for each in menu.items()), **self._named(name))
        self._control(name, label, control, hint, *paths)
        return chosen

    def tick(self, name: str, label: str, hint: str = "") -> bool:
        """Add a tick box."""
        is_on = bool(self.typed(name))
        box = tag("input", type="checkbox", name=name, checked=is_on)
        words = tag("span", label, tag("small", hint) if hint else None)
        self.add(tag("label", box, words, class_="wl-check", id=f"hr-{name}-box"))
        return is_on

    def pick(
        self, name: str, label: str, among: str, *paths: Steps, is_needed: bool = True
    ) -> Entry | None:
        """Add a button that opens a list of entries to search."""
        entry = self.desk.rules.patched.get(self.typed(name))
        button = tag(
            "button",
            entry["name"] if entry else "Choose…",
            type="button",
            class_="wl-button",
            data_pick=among,
            value=self.typed(name),
            **self._named(name),
        )
        self._control(name, label, button, "", *paths)
        if is_needed and not entry:
            self.mistakes[name] = "Choose one from the list."
        return entry
