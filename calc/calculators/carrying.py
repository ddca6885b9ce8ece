"""Putting one calculator's question to another.

Inputs are matched by what they mean, which is not always their name: ``toughness`` is the target's
in a fight, and the warrior's own in a trap. What the next form has no place for is held, for the
form after it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.duel import DEFENCES
from ..engine.light import nearest_lights
from ..engine.situation import Situation
from ..inputs.catalogue import OF_THE_WEAPON
from ..inputs.field import Field
from ..links import typed
from ..model import Json
from ..rulebook import Rules
from . import choices
from .asking import form_of
from .describing import inputs_of_weapon
from .question import Form, Question

Typed = Mapping[str, str]

_ALONE = {"light-distance": "own-light-distance"}
_OTHER_MEANINGS = {
    "bottle": _ALONE | {"leadership": "leader-leadership"},
    "psychology": _ALONE | {"frenzied": "frenzy", "distance": "creature-distance"},
    "hazards": _ALONE | {name: f"own-{name}" for name in DEFENCES},
}
_DUEL = "duel"
_MISSILE = "missile-"
_PROFILES = ("profile", "target-profile")
# A duel and a round of close combat work these out from each other.
_OF_THE_CHARGE = {"charger", "charging", "charged", "first-round"}


class Carried(NamedTuple):
    """A question as another calculator takes it.

    Attributes:
        inputs: What its form must be given to ask the same, as a link writes it.
        held: What the reader gave that it has no place for, by meaning.
        left_out: The labels of the inputs among those that were on screen.
    """

    inputs: dict[str, str]
    held: dict[str, str]
    left_out: list[str]


class Carrier:
    """Reads a question once, for every calculator that it may go to.

    Args:
        held: What earlier calculators had no place for.
    """

    def __init__(self, question: Question, held: Typed) -> None:
        self._question, self._rules = question, question.rules
        self._places = _places(question.rules, question.form)
        self._values = {prefix: question.values(prefix) for prefix in question.form.prefixes}
        self._held = {meaning: text for meaning, text in held.items() if text}
        self._shown: Json = {}
        self._given: set[str] = set()
        for meaning, field in self._places.items():
            self._held.pop(meaning, None)
            # A further attacker or target is there only as far as it is filled in.
            is_extra = field.prefix and question.form.calculator != _DUEL
            if field.name in question.given or (not is_extra and field.base_name in question.given):
                self._given.add(meaning)
            elif is_extra:
                continue
            self._shown[meaning] = self._values[field.prefix][field.base_name]

    def to(self, calculator: str, preset: Typed | None = None) -> Carried:
        """Return the question for a calculator. A `preset` fills what the question does not say."""
        form = form_of(self._rules, calculator)
        places = _places(self._rules, form)
        shown = self._shown | self._derived(form, places)
        inputs = dict(preset or {})
        for meaning, text in self._held.items():
            if meaning in places:
                inputs[places[meaning].name] = text
        self._follow_weapon(form, places, shown, inputs)
        profiles = {
            places[each].name: shown[each] for each in _PROFILES if each in shown and each in places
        }
        arrival = Question(self._rules, form, inputs | profiles, forgiving=True)
        usual = {prefix: arrival.profile_fills(prefix) for prefix in form.prefixes}
        for meaning, value in shown.items():
            if field := places.get(meaning):
                default = usual[field.prefix].get(field.base_name, form.defaults[field.base_name])
                is_same = value == default or (_is_blank(value) and _is_blank(default))
                inputs.pop(field.name, None)
                if value is not None and (meaning in self._given or not is_same):
                    inputs[field.name] = typed(value) or "none"
        return Carried(inputs, *self._left_behind(places))

    def _left_behind(self, places: Mapping[str, Field]) -> tuple[dict[str, str], list[str]]:
        held = {meaning: text for meaning, text in self._held.items() if meaning not in places}
        labels = []
        for meaning in self._shown.keys() - places.keys() - _OF_THE_CHARGE:
            value = self._shown[meaning]
            # Even at its default, a warrior's Leadership must not come back as the leader's.
            if meaning in self._given or (meaning == "leadership" and "models" in places):
                held[meaning] = typed(value) or "none"
                labels += [self._places[meaning].label] * (not _is_blank(value))
        return dict(sorted(held.items())), sorted(labels)

    def _derived(self, form: Form, places: Mapping[str, Field]) -> Json:
        """Return what the question implies for inputs that it does not have, or has otherwise."""
        shown, origin = self._shown, self._question.form.calculator
        found: Json = {}
        if form.calculator == _DUEL != origin:
            found["charger"] = (
                "a" if shown.get("charging") else "b" if shown.get("charged") else None
            )
            if not shown.get("target-weapon") and (bare := unarmed(self._rules)):
                found["target-weapon"] = bare
            for meaning, field in self._places.items():
                if field.shared:
                    found[f"target-{meaning}"] = shown.get(meaning)
        elif origin == _DUEL != form.calculator:
            charger = shown["charger"]
            found = {"charging": charger == "a", "charged": charger == "b"}
            found["first-round"] = bool(charger)
        if origin == "bottle" != form.calculator:
            found |= self._from_bottle()
        elif form.calculator == "bottle" and shown.get("leader-leadership") is None:
            found["leader-leadership"] = shown.get("leadership")
        if "light-distance" in shown and "light-distance" not in places:
            apart, is_lit = shown.get("distance") or 0, bool(shown.get("target-has-light"))
            found["own-light-distance"] = nearest_lights(shown, apart, False, is_lit)[0]
        return found

    def _from_bottle(self) -> Json:
        """Unless another warrior was in the question, it is about whoever leads the warband."""
        shown, leader = self._shown, self._shown["leader-leadership"]
        tester = shown["next-leadership"] if shown["leader-down"] else leader
        found: Json = {} if "leadership" in self._held else {"leadership": tester}
        is_leader = self._held.get("leadership", typed(tester)) == typed(leader)
        return found | {"leader-leadership": None if is_leader else leader}

    def _follow_weapon(
        self, form: Form, places: Mapping[str, Field], shown: Json, inputs: dict[str, str]
    ) -> None:
        """Take a weapon that both shoots and strikes across, or else leave its inputs with it."""
        own, other = (_weapon_meaning(each) for each in (self._places, places))
        if own is None or other is None or own == other:
            return
        field, name = places[other], shown[own]
        entry = name and choices.find(self._rules, self._places[own].source, name)
        if entry and entry is choices.find(self._rules, field.source, name):
            shown[other] = name
            for each in OF_THE_WEAPON:
                inputs.pop(field.prefix + each, None)
        else:
            for each in inputs_of_weapon(self._question, self._places[own].prefix):
                shown.pop(each, None)


def unarmed(rules: Rules) -> str | None:
    """Return the weapon to name for a warrior who has none, where a blank would mean the usual."""

    def find() -> str | None:
        entry = Situation(rules, {}).entry("unarmed")
        return choices.public_name(rules, entry) if entry else None

    return rules.derived("unarmed", find)


def _is_blank(value: object) -> bool:
    return value is None or value is False or value == ()


def _weapon_meaning(places: Mapping[str, Field]) -> str | None:
    return next((each for each in ("weapon", _MISSILE + "weapon") if each in places), None)


def _places(rules: Rules, form: Form) -> dict[str, Field]:
    """Return a form's inputs by what they mean."""

    def find() -> dict[str, Field]:
        meanings = ((_meaning(form, field), field) for field in form.fields.values())
        return {meaning: field for meaning, field in meanings if meaning}

    return rules.derived(("places", form.calculator), find)


def _meaning(form: Form, field: Field) -> str | None:
    name = field.base_name
    if form.calculator == _DUEL:
        return _meaning_in_duel(form, field)
    if field.prefix:
        return f"{form.calculator}-{field.name}"
    if name in ("weapon", *OF_THE_WEAPON) and form.sources.get("weapon") == "missile":
        return _MISSILE + name
    return _OTHER_MEANINGS.get(form.calculator, {}).get(name, name)


def _meaning_in_duel(form: Form, field: Field) -> str | None:
    """A is the warrior of every other calculator, and B its target."""
    name = field.base_name
    if not form.fields[name].unlisted:
        return None if field.prefix else name
    if field.prefix == "a-":
        return f"own-{name}" if name in DEFENCES else name
    if field.prefix == "b-":
        return name if name in DEFENCES else f"target-{name}"
    return None
