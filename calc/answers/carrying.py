"""Putting one calculator's question to another.

Inputs are matched by what they mean, which is not always their name: ``toughness`` is the target's
in a fight, and the warrior's own in a trap. What the next form has no place for is held, for the
form after it.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..effects.light import nearest_lights
from ..questions import choices
from ..questions.catalogue import OF_THE_WEAPON
from ..questions.field import Field
from ..questions.links import input_text
from ..questions.owning import unarmed
from ..questions.question import Form, Question
from ..rolls.duel import DEFENCES
from ..rulebook import Rules
from ..rulebook.values import Value, name_in, number_in
from .asking import form_of
from .describing import inputs_of_weapon

Typed = Mapping[str, str]

_ALONE = {"light-distance": "own-light-distance"}
_OTHER_MEANINGS = {
    "bottle": _ALONE | {"leadership": "leader-leadership"},
    "psychology": _ALONE | {"frenzied": "frenzy", "distance": "creature-distance"},
    "hazards": _ALONE | {name: f"own-{name}" for name in DEFENCES},
}
_DUEL = "duel"
_MISSILE = "missile-"
_PROFILES = {"profile", "target-profile"}
# A duel and a round of close combat work these out from each other.
_OF_THE_CHARGE = {"charger", "charging", "charged"}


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
        self._places = places_of(question.rules, question.form)
        self._held = {key: text for key, text in held.items() if text and key not in self._places}
        self._shown = _values(question)
        form = question.form
        # In a duel, an input with no prefix was given for both warriors.
        sides = form.prefixes if form.calculator == _DUEL else ("",)
        names = {side + name for side in sides for name in question.given} & form.fields.keys()
        self._given = {_meaning(form, form.fields[name]) or "" for name in names}

    def to(self, calculator: str, preset: Typed | None = None) -> Carried:
        """Return the question for a calculator. A `preset` fills what the question does not say."""
        form = form_of(self._rules, calculator)
        places = places_of(self._rules, form)
        shown = self._shown | self._derived(form, places)
        inputs = dict(preset or {})
        inputs |= {places[key].name: text for key, text in self._held.items() if key in places}
        followed = self._follow_weapon(form, places, shown, inputs)
        if inputs:
            said = {places[meaning].name for meaning in shown.keys() & places.keys()}
            inputs = {name: text for name, text in inputs.items() if name not in said}
        profiles = {places[key].name: shown.get(key) for key in places.keys() & _PROFILES}
        usual = _values(Question(self._rules, form, profiles | inputs, forgiving=True))
        differing = {meaning for meaning, _ in shown.items() - usual.items()}
        for meaning in sorted((differing | self._given | _PROFILES) & shown.keys() & places.keys()):
            value = shown[meaning]
            is_news = meaning in self._given or not _is_blank(value) or usual.get(meaning)
            if value is not None and is_news:
                inputs[places[meaning].name] = input_text(value) or "none"
        return Carried(inputs, *self._left_behind(places, followed))

    def _left_behind(
        self, places: Mapping[str, Field], followed: str | None
    ) -> tuple[dict[str, str], list[str]]:
        held = {meaning: text for meaning, text in self._held.items() if meaning not in places}
        labels = []
        for meaning in self._shown.keys() - places.keys() - {*_OF_THE_CHARGE, followed}:
            value = self._shown[meaning]
            # Even at its default, a warrior's Leadership must not come back as the leader's.
            if meaning in self._given or (meaning == "leadership" and "models" in places):
                held[meaning] = input_text(value) or "none"
                if not _is_blank(value) and meaning != "first-round":
                    labels.append(self._places[meaning].label)
        return dict(sorted(held.items())), sorted(labels)

    def _derived(self, form: Form, places: Mapping[str, Field]) -> dict[str, Value]:
        """Return what the question implies for inputs that it does not have, or has otherwise."""
        shown, origin = self._shown, self._question.form.calculator
        found: dict[str, Value] = {}
        if form.calculator == _DUEL != origin:
            found["charger"] = (
                "a" if shown.get("charging") else "b" if shown.get("charged") else None
            )
            is_bare = not shown.get("target-weapon") and shown.get("target-owns") is None
            if is_bare and (bare := unarmed(self._rules)):
                found["target-weapon"] = bare
            for meaning, field in self._places.items():
                if field.shared:
                    found[f"target-{meaning}"] = shown.get(meaning)
        elif origin == _DUEL != form.calculator:
            charger = shown["charger"]
            found = {"charging": charger == "a", "charged": charger == "b"}
            found["first-round"] = bool(charger) or self._held.get("first-round") == "1"
        if origin == "bottle" != form.calculator:
            found |= self._from_bottle()
        elif form.calculator == "bottle" and shown.get("leader-leadership") is None:
            found["leader-leadership"] = shown.get("leadership")
        if "light-distance" in shown and "light-distance" not in places:
            apart, is_lit = number_in(shown, "distance") or 0, bool(shown.get("target-has-light"))
            found["own-light-distance"] = nearest_lights(shown, apart, False, is_lit)[0]
        return found

    def _from_bottle(self) -> dict[str, Value]:
        """Unless another warrior was in the question, it is about whoever leads the warband."""
        shown, leader = self._shown, self._shown["leader-leadership"]
        tester = shown["next-leadership"] if shown["leader-down"] else leader
        found: dict[str, Value] = {} if "leadership" in self._held else {"leadership": tester}
        is_leader = self._held.get("leadership", input_text(tester)) == input_text(leader)
        return found | {"leader-leadership": None if is_leader else leader}

    def _follow_weapon(
        self,
        form: Form,
        places: Mapping[str, Field],
        shown: dict[str, Value],
        inputs: dict[str, str],
    ) -> str | None:
        """Take a weapon that both shoots and strikes across, or else leave its inputs with it.

        Returns:
            The meaning of the weapon that went across, if one did.
        """
        own, other = (_weapon_meaning(each) for each in (self._places, places))
        if own is None or other is None or own == other:
            return None
        field, name = places[other], name_in(shown, own)
        entry = choices.find(self._rules, self._places[own].source, name)
        fits = entry and entry is choices.find(self._rules, field.source, name)
        if fits and other not in self._held:
            shown[other] = name
            for each in OF_THE_WEAPON:
                inputs.pop(field.prefix + each, None)
            return own
        for each in inputs_of_weapon(self._question, self._places[own].prefix):
            shown.pop(each, None)
        return None


def _values(question: Question) -> dict[str, Value]:
    """Return what a form shows, by meaning."""
    form = question.form

    def inputs() -> list[tuple[str, str, str]]:
        places = places_of(question.rules, form).items()
        return [(meaning, field.prefix, field.base_name) for meaning, field in places]

    def read(prefixes: Iterable[str]) -> dict[str, Value]:
        sides = {prefix: question.values(prefix) for prefix in prefixes}
        every = question.rules.derived(("inputs by meaning", form.calculator), inputs)
        return {meaning: sides[prefix][name] for meaning, prefix, name in every if prefix in sides}

    prefixes = form.prefixes if form.calculator == _DUEL else ("",)
    if not question.given:
        return question.rules.derived(("usual values", form.calculator), lambda: read(prefixes))
    # A further attacker or target is there only as far as it is filled in.
    given = ((_meaning(form, form.fields[name]), value) for name, value in question.given.items())
    return read(prefixes) | {meaning: value for meaning, value in given if meaning}


def _is_blank(value: object) -> bool:
    return value is None or value is False or value == ()


def _weapon_meaning(places: Mapping[str, Field]) -> str | None:
    return next((each for each in ("weapon", _MISSILE + "weapon") if each in places), None)


def places_of(rules: Rules, form: Form) -> dict[str, Field]:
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
