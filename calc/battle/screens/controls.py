"""The tracker's controls. ``data-do`` holds the action that a control sends when it is used."""

import json
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ...forms.markup import Child, Html, join, rule_link, tag
from ...rulebook.entries import Entry
from ...warband.limits import MAX_NAME

# An action's name under ``do``, and its arguments.
Action: TypeAlias = Mapping[str, object]


def sends(action: Action) -> str:
    """Write an action exactly as the page's ``JSON.stringify`` would."""
    return json.dumps(action, separators=(",", ":"), ensure_ascii=False)


def icon(name: str) -> Html:
    """Draw one of the page's symbols."""
    return tag(
        "svg",
        tag("use", href=f"#bt-icon-{name}"),
        class_="wl-icon",
        viewBox="0 0 24 24",
        aria_hidden="true",
    )


def button(
    label: Child, action: Action | None = None, *, primary: bool = False, **more: object
) -> Html:
    """Return a button that sends an action, or does what its other attributes say."""
    style = "wl-button wl-primary" if primary else "wl-button"
    attributes = {"type": "button", "class_": style, "data_do": action and sends(action)} | more
    return tag("button", label, **attributes)


def toggle(label: Child, on: bool, action: Action | None, **more: object) -> Html:
    """Return a switch, which sends the state that it is not in as ``value``."""
    return button(
        [tag("span", class_="bt-tick", aria_hidden="true"), label],
        action and {**action, "value": not on},
        primary=False,
        class_="wl-button bt-toggle",
        aria_pressed=str(on).lower(),
        **more,
    )


def choices(
    label: str, options: Iterable[tuple[Child, Action, bool, str | None]], style: str
) -> Html:
    """Return a row of buttons, each a face, an action, whether it is chosen and a spoken name."""
    every = list(options)
    stop = next((index for index, option in enumerate(every) if option[2]), 0)
    buttons = (
        button(
            face,
            action,
            aria_pressed=str(chosen).lower(),
            aria_label=spoken,
            tabindex=None if index == stop else -1,
        )
        for index, (face, action, chosen, spoken) in enumerate(every)
    )
    return tag("div", buttons, role="toolbar", aria_label=label, class_=style)


def field(label: str, control: Html) -> Html:
    """Put a label over a control."""
    return tag("label", tag("span", label), control, class_="bt-field")


def text_input(value: str, action: Action | None = None, **more: object) -> Html:
    """Return a line of text that is sent when it changes, or with its form."""
    sent = action and sends(action)
    return tag("input", value=value, maxlength=MAX_NAME, data_do=sent, autocomplete="off", **more)


def select(
    options: Iterable[tuple[str, str]], chosen: str, action: Action | None, **more: object
) -> Html:
    """Return a list of values and their labels, sent when it changes or with its form."""
    items = (
        tag("option", label, value=value, selected=value == chosen) for value, label in options
    )
    return tag("select", items, data_do=action and sends(action), **more)


def stepper(label: str, value: str, action: Action | None, least: int = 0, **more: object) -> Html:
    """Return a number between a minus and a plus. It takes text too, since Movement can be dice."""
    less, extra = (
        tag("button", sign, type="button", data_by=by, aria_label=f"{label}: {word}", tabindex=-1)
        for sign, by, word in (("−", -1, "one less"), ("+", 1, "one more"))
    )
    box = text_input(value, action, aria_label=label, data_least=least, **more)
    row = tag("span", less, box, extra, class_="wl-stepper")
    return tag("div", tag("span", label, aria_hidden="true"), row, class_="bt-field")


def file_button(label: str, job: str, **more: object) -> Html:
    """Return a button that asks for a file."""
    picker = tag("input", type="file", class_="wl-hidden-visually", data_job=job, **more)
    return tag("label", label, picker, class_="wl-button bt-file")


def row(*children: Child) -> Html:
    """Lay buttons side by side."""
    return tag("div", children, class_="bt-row")


def onward(control: Html) -> Html:
    """Keep the button that moves on in view."""
    return tag("div", control, class_="bt-onward")


def hint(*children: Child) -> Html:
    """Return a quiet line of explanation."""
    return tag("p", children, class_="bt-hint")


def warning(*children: Child) -> Html:
    """Return a line that needs attention."""
    return tag("p", icon("warning"), tag("span", children), class_="bt-warning")


def fold(title: str, *children: Child, opened: bool = False) -> Html:
    """Fold something rarely needed away."""
    return tag("details", tag("summary", title), children, open=opened)


def link(entry: Entry, text: str | None = None) -> Html:
    """Link to a rule's page."""
    return rule_link("", entry["id"], text or entry["name"])


def heading(text: Child, **more: object) -> Html:
    """Return a panel's or a sheet's heading, which takes the focus on arrival."""
    return tag("h2", text, tabindex=-1, **more)


def card(title: Child, *children: Child, **more: object) -> Html:
    """Return a box with a heading."""
    return tag("div", tag("h3", title), children, **{"class_": "bt-card"} | more)


def sheet(title: str, back: str, *children: Child) -> Html:
    """Return a sheet: a heading with the way back, and its content."""
    close = button(icon("back"), data_open=back, aria_label="Back")
    return join(tag("div", close, heading(title), class_="bt-head"), children)
