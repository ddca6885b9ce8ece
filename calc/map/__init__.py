"""The darkness map: a table of warriors, lights and walls, and who can see whom."""

from typing import TypedDict

from ..answers.asking import SetUp, requested_packs
from ..errors import InputError
from ..forms.form import dark_packs, pack_switches
from ..forms.markup import Html, join
from ..rulebook import Rulebook
from .drawing import board
from .editor import editor
from .edits import Action, Editing
from .layout import LayoutError
from .link import read_layout, write_layout
from .pieces import example
from .report import report, summary
from .survey import Survey

__all__ = ["handle"]


class MapRequest(SetUp, total=False):
    """What the page sends."""

    layout: str | None
    selected: int | None
    actions: list[Action]


class Problem(TypedDict):
    """Why an action was refused. ``input`` is the field at fault, or nothing."""

    input: str
    text: str


class MapReply(TypedDict):
    """The layout before and after the actions, the page's ``slots`` and the form's ``values``."""

    before: str
    layout: str
    selected: int | None
    packs: list[str]
    summary: str
    slots: dict[str, Html]
    values: dict[str, str] | None
    problems: list[Problem]


def handle(rulebook: Rulebook, request: MapRequest) -> MapReply:
    """Apply a page's ``actions`` to its ``layout``, or to the example, and draw the result.

    An action that is refused changes nothing, and is named in ``problems``.

    Raises:
        LayoutError: The layout cannot be read.
    """
    rules = rulebook.choose(requested_packs(rulebook, "darkness", request), request.get("rulings"))
    text = request.get("layout")
    editing = Editing(rules, read_layout(text) if text else example(rules), request.get("selected"))
    before, actions = write_layout(editing.layout), request.get("actions", [])
    problems: dict[str, str] = {}
    for action in actions:
        if "field" in action:
            problems.pop(action["field"], None)
        try:
            editing.apply(action)
        except InputError as error:
            problems[error.name] = error.problem
        except LayoutError as error:
            problems[""] = str(error)
    if editing.remark:
        problems.setdefault("", editing.remark)
    layout, selected = editing.layout, editing.selected
    survey = Survey(rules, layout)
    view = None if layout.viewer is None else survey.view(layout.viewer)
    packs = list(rules.packs[1:])
    slots = {"board": board(survey, view, selected), "report": report(survey, view)}
    values = None
    # The form can wait until a dragged piece is let go.
    if not actions or actions[-1]["do"] != "drag":
        slots["editor"], values = editor(survey, selected)
        slots["packs"] = join(pack_switches(rulebook, packs), dark_packs(rules))
    return {
        "before": before,
        "layout": write_layout(layout),
        "selected": selected,
        "packs": packs,
        "summary": summary(survey, view),
        "slots": slots,
        "values": values,
        "problems": [{"input": name, "text": problem} for name, problem in problems.items()],
    }
