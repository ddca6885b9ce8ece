"""What picking a warrior or a warband changes in a question."""

from typing import TypedDict

from ..answers.asking import form_of
from ..answers.carrying import places_of
from ..calculators import CALCULATORS
from ..errors import WyrdlightError
from ..questions.field import LONGEST_TEXT, shortened
from ..questions.links import input_text, pack_held, unpack_held
from ..questions.question import Form, Question
from ..rulebook.values import Values, names_in
from ..warband.inputs import TARGET, as_called, inputs_of
from ..warband.warrior import Warrior
from .bands import Band

# These stand among a warrior's inputs, and are about the question.
_OF_THE_QUESTION = ("count", "targets")


class Filling(TypedDict):
    """Whom was picked, the ``inputs`` to set once others are ``cleared``, and what is ``held``."""

    name: str
    inputs: dict[str, str]
    cleared: list[str]
    held: str


def by_hand(question: Question, side: str, held: str) -> Filling:
    """Return the changes that leave nobody in particular."""
    return _filling(question, side, None, held)


def with_warrior(question: Question, side: str, warrior: Warrior, held: str) -> Filling:
    """Return the changes that put a warrior in the place of whoever was there."""
    return _filling(question, side, warrior, held)


def _typed(values: Values) -> dict[str, str]:
    return {name: input_text(v) or "none" for name, v in values.items() if v is not None}


def _describing(form: Form, side: str) -> list[str]:
    """Return the inputs that describe one side's warrior, or the bottle test's warband."""
    fields, picker = form.fields, form.fields.get(side + "profile")
    if picker is None:
        return [name for name, field in fields.items() if field.group != fields["light"].group]
    large = side.removesuffix(TARGET) + "large-target" if side.endswith(TARGET) else None
    return [
        name
        for name, field in fields.items()
        if name == large or (field.group == picker.group and field.prefix == picker.prefix)
        if field.base_name not in _OF_THE_QUESTION
    ]


def _filling(question: Question, side: str, warrior: Warrior | None, packed: str) -> Filling:
    rules, form, held = question.rules, question.form, unpack_held(packed)

    def inputs(calculator: str, its_side: str) -> dict[str, str]:
        if warrior is None:
            return {}
        own, owns = inputs_of(rules, warrior, calculator, its_side), its_side + "owns"
        if owns in own:
            own[owns] = tuple(as_called(rules, warrior, each) for each in names_in(own, owns))
        return _typed(own)

    here = places_of(rules, form)
    who = next((meaning for meaning, field in here.items() if field.name == side + "profile"), "")
    # The next calculator must meet the same warrior, with the figures that this one has no use for.
    onward: dict[str, str] = {}
    for calculator in CALCULATORS if who in ("profile", "target-profile") else ():
        places = places_of(rules, other := form_of(rules, calculator))
        if who in places:
            its_side = places[who].name.removesuffix("profile")
            own, said = {*_describing(other, its_side)}, inputs(calculator, its_side)
            for meaning, field in places.items():
                if field.name in own:
                    held.pop(meaning, None)
                if field.name in said and meaning not in here:
                    onward.setdefault(meaning, said[field.name])
    return Filling(
        name=warrior["name"] if warrior else "",
        inputs=inputs(form.calculator, side),
        cleared=_describing(form, side),
        held=pack_held({meaning: text for meaning, text in (held | onward).items() if text}),
    )


def with_warband(question: Question, band: Band) -> Filling:
    """Return the changes that ask the bottle test for a warband, as the tracker would."""
    # The tracker's code is fetched only when it is needed.
    from ..battle.bottle import morale
    from ..battle.from_roster import models_of
    from ..battle.game import Game
    from ..battle.kit import light_up
    from ..battle.state import new_battle, new_warband

    rules, warband = question.rules, band.tracked or new_warband(band.title)
    warband["retreat"] = ""
    game = Game(rules.rulebook, new_battle(), list(rules.packs[1:]), rules.options)
    if band.kept:
        warband["models"] = models_of(band.kept)
    if not band.is_in_play:
        light_up(game, warband)
    state = morale(game, warband)
    if state is None:
        raise WyrdlightError(f"{band.title} has nobody who counts for this test.")
    values = {**state.inputs, "name": shortened(warband["name"], LONGEST_TEXT)}
    given = {
        name: value for name, value in values.items() if value and name in question.form.fields
    }
    cleared = _describing(question.form, "")
    return Filling(name=band.title, inputs=_typed(given), cleared=cleared, held="")
