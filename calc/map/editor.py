"""The form for the selected piece and the table."""

from ..forms.form import form
from ..forms.long_fields import picker
from ..forms.markup import Html, join, tag
from ..questions import choices
from ..questions.answer_types import Choice, FieldDescription, FormDescription, Picks, PlainValue
from ..questions.links import input_text
from .bases import base_width
from .fields import FIELDS, GRID, TURN
from .layout import Lamp, Piece, Warrior
from .limits import MAX_NAME_CHARACTERS
from .markers import SHAPES
from .pieces import every_light
from .survey import Survey

_GROUPS = {
    "": ("race", "light", "facing", "weapon", "hiding"),
    "Profile": ("side", "movement", "ws", "bs", "initiative", "base"),
    "Position": ("x", "y", "x2", "y2"),
    "Table": ("width", "depth", "bases"),
}
_STEPS = {
    "base": 5,
    "facing": TURN,
    "width": 6,
    "depth": 6,
    **dict.fromkeys(_GROUPS["Position"], GRID),
}


def editor(survey: Survey, selected: int | None) -> tuple[Html, dict[str, str]]:
    """Return the form, and what each of its fields holds."""
    layout = survey.layout
    piece = None if selected is None else layout.pieces[selected]
    values = {**layout.table._asdict(), **(piece._asdict() if piece else {})}
    values |= {
        name: int(at) for name, at in values.items() if isinstance(at, float) and at % 1 == 0
    }
    if isinstance(piece, Warrior) and layout.table.bases:
        values["base"] = base_width(survey.rules, piece)
    else:
        values.pop("base", None)
    beam = None if selected is None else survey.lighting.fields.get(selected)
    if not (beam and beam.width):
        values.pop("facing", None)
    fields = [
        _described(survey, name, values[name], piece, group)
        for group, names in _GROUPS.items()
        for name in names
        if name in values
    ]
    name_box = _name(piece) if isinstance(piece, Warrior) else None
    description = FormDescription(
        name="map", title="", purpose="", rules=[], companions=[], fields=fields
    )
    picks = Picks(side="", role="warrior", title="", summary="")
    html = join(
        picker(picks, {}) if name_box else None, form(description, values, survey.rules), name_box
    )
    return html, {name: input_text(value) for name, value in values.items()}


def _kind(piece: Piece | None) -> str:
    return "light" if isinstance(piece, Lamp) else type(piece).__name__.lower()


def _name(warrior: Warrior) -> Html:
    box = tag(
        "input",
        id="in-name",
        name="name",
        value=warrior.name,
        maxlength=MAX_NAME_CHARACTERS,
        aria_describedby="in-name-problem",
    )
    label, problem = (
        tag("label", FIELDS["name"].label, for_="in-name"),
        tag("p", id="in-name-problem", class_="wl-problem"),
    )
    return tag(
        "div", label, box, problem, class_="wl-field mp-name", data_key="name", data_kind="text"
    )


def _described(
    survey: Survey, name: str, value: PlainValue, piece: Piece | None, group: str
) -> FieldDescription:
    """Describe a field as a calculator would, for the same renderer."""
    field, table = FIELDS[name], survey.layout.table
    may_be_none = isinstance(piece, Warrior) and name in ("light", "weapon")
    return {
        "name": name,
        "label": field.label,
        "kind": field.kind,
        "help": field.help,
        "accepts": field.accepts,
        "group": group or f"This {_kind(piece)}",
        "common": not group,
        "minimum": field.minimum,
        "default": None if may_be_none else False if field.kind == "flag" else value,
        "maximum": {"x": table.width, "y": table.depth}.get(name.removesuffix("2"), field.most),
        "step": _STEPS.get(name, 1),
        "options": _options(survey, name, str(value)) if field.kind == "choice" else [],
    }


def _options(survey: Survey, name: str, value: str) -> list[Choice]:
    rules, source = survey.rules, FIELDS[name].source
    if not source:
        labels = {side: f"{side.upper()} ({shape})" for side, (shape, _) in SHAPES.items()}
    else:
        entries = every_light(rules.rulebook) if name == "light" else choices.offered(rules, source)
        labels = {entry["slug"]: entry["name"] for entry in entries}
        if value and value not in labels:
            heir = choices.find(rules, source, value)
            labels[value] = (
                f"{value} (as {heir['name']})" if heir else f"{value} (not in these rules)"
            )
    return [{"id": key, "label": labels[key]} for key in sorted(labels, key=labels.__getitem__)]
