"""Plots chance against distance, as steps, with the distances that matter marked."""

from collections.abc import Iterator
from math import ceil

from ..questions.answer_types import Curve, CurveStep, Mark, Series
from ..questions.blocks import steps_text
from ..rulebook.text import inches
from .chances import share
from .markup import Html, join, rule_link, tag

_WIDTH, _PLOT_HEIGHT = 340, 170
_LEFT, _RIGHT, _BELOW = 38, 12, 38
_LINE_HEIGHT, _LETTER_WIDTH = 15, 6.2
_MOST_TICKS = 6
# The stylesheet has this many pairs of colour and dash.
_LINE_STYLES = 6


class _Frame:
    """Turns distances and chances into places in the picture."""

    def __init__(self, series: list[Series], marks: list[Mark]) -> None:
        steps = [step for line in series for step in line["steps"]]
        self.farthest = max((float(step["to"]) for step in steps), default=0) + 1
        highest = 100 * max((share(step["chance"]) for step in steps), default=0)
        self.percent_tick = _tick(highest, (1, 2, 5, 10, 20))
        self.highest = (ceil(highest / self.percent_tick) or 1) * self.percent_tick
        self.marks = self._in_rows([mark for mark in marks if float(mark["at"]) <= self.farthest])
        self.top = 8 + _LINE_HEIGHT * max((row + 1 for row, _, _ in self.marks), default=0)
        self.bottom = self.top + _PLOT_HEIGHT

    def x(self, distance: float) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _RIGHT) * float(distance) / self.farthest, 1)

    def y(self, percentage: float) -> float:
        return round(self.bottom - _PLOT_HEIGHT * percentage / self.highest, 1)

    def _in_rows(self, marks: list[Mark]) -> list[tuple[int, float, Mark]]:
        """Give each label the lowest row where it overlaps no other, and its left edge."""
        ends: list[float] = []
        placed = []
        for mark in sorted(marks, key=lambda mark: float(mark["at"])):
            width = _LETTER_WIDTH * len(mark["label"])
            left = max(0, min(self.x(mark["at"]) - width / 2, _WIDTH - width))
            row = next((row for row, end in enumerate(ends) if end < left), len(ends))
            ends[row : row + 1] = [left + width + _LETTER_WIDTH]
            placed.append((row, round(left, 1), mark))
        return placed


def curve(shown: Curve, root: str) -> Html:
    """Return the plot, and a key that gives every line's figures in words."""
    series: list[Series] = [
        {**line, "steps": _while_possible(line["steps"])} for line in shown["series"]
    ]
    marks: list[Mark] = [
        {**m, "label": f"{m['label']} {inches(m['at'])}"} for m in shown.get("marks", ())
    ]
    frame = _Frame(series, marks)
    lines = [
        tag("path", d=_path(frame, line["steps"]), class_=_style(number))
        for number, line in enumerate(series)
    ]
    marked = "".join(f" {mark['label']}." for mark in marks)
    plot = tag(
        "svg",
        _axes(frame, shown["x_label"]),
        _marks(frame),
        reversed(lines),
        viewBox=f"0 0 {_WIDTH} {frame.bottom + _BELOW}",
        class_="wl-curve",
        role="img",
        aria_label=f"{shown['title']}.{marked} The figures follow.",
    )
    key = (_key(number, line, root) for number, line in enumerate(series))
    return join(plot, tag("ul", key, class_="wl-legend"))


def _while_possible(steps: list[CurveStep]) -> list[CurveStep]:
    """Drop the steps at the far end that have no chance, which would only squeeze the rest."""
    last = max((at for at, step in enumerate(steps) if step["chance"] != "0"), default=0)
    return steps[: last + 1]


def _tick(span: float, sizes: tuple[int, ...]) -> int:
    return next((size for size in sizes if span <= size * _MOST_TICKS), ceil(span / _MOST_TICKS))


def _axes(frame: _Frame, label: str) -> Iterator[Html]:
    for percentage in range(0, frame.highest + 1, frame.percent_tick):
        y = frame.y(percentage)
        yield tag("path", d=f"M{_LEFT} {y}H{_WIDTH - _RIGHT}", class_="wl-grid")
        yield tag("text", f"{percentage}%", x=_LEFT - 5, y=round(y + 4, 1), text_anchor="end")
    for distance in range(0, int(frame.farthest) + 1, _tick(frame.farthest, (1, 2, 3, 6, 12))):
        x = frame.x(distance)
        yield tag("text", inches(distance), x=x, y=frame.bottom + 16, text_anchor="middle")
    yield tag("text", label, x=(_WIDTH + _LEFT) // 2, y=frame.bottom + 33, text_anchor="middle")


def _marks(frame: _Frame) -> Iterator[Html]:
    # The highest first, so that no line is drawn over a label below it.
    for row, left, mark in sorted(frame.marks, key=lambda placed: -placed[0]):
        y = frame.top - 8 - _LINE_HEIGHT * row
        yield tag("path", d=f"M{frame.x(mark['at'])} {y + 3}V{frame.bottom}", class_="wl-mark")
        yield tag("text", mark["label"], x=left, y=y, class_="wl-mark")


def _path(frame: _Frame, steps: list[CurveStep]) -> str:
    heights = [frame.y(100 * share(step["chance"])) for step in steps] + [frame.bottom]
    treads = (f"H{frame.x(step['to'])}V{y}" for step, y in zip(steps, heights[1:], strict=True))
    return f"M{_LEFT} {heights[0]}{''.join(treads)}"


def _style(number: int) -> str:
    return f"wl-line wl-line-{number % _LINE_STYLES}"


def _key(number: int, line: Series, root: str) -> Html:
    stroke = tag("path", d="M0 4H32", class_=_style(number))
    name = rule_link(root, line["rule"], line["label"]) if line.get("rule") else line["label"]
    sample = tag("svg", stroke, viewBox="0 0 32 8", aria_hidden="true")
    return tag("li", sample, tag("span", name, " ", tag("small", steps_text(line["steps"]))))
