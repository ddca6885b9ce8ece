"""Describing a calculator's form, so that a page or a command can ask for its inputs."""

from collections.abc import Iterable

from ..effects.effect import EVERYWHERE, SUPPLIED_BY, lost_figures
from ..effects.situation import Situation
from ..effects.traits import brought_by
from ..questions import choices
from ..questions.answer_types import Choice, FieldDescription, Findings, PlainValue
from ..questions.calculator import Calculator
from ..questions.catalogue import OF_THE_WEAPON
from ..questions.field import Field, as_json
from ..questions.owned_inputs import in_play
from ..questions.question import Question
from ..rolls.melee import MELEE
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_list, is_profile
from ..rulebook.text import plain
from ..rulebook.values import Value, Values, name_in, names_in

_HOLDERS = {"skills": "has", "target-skills": "target-has"}
_HOLDERS |= {"equipment": "has", "target-equipment": "target-has"}
_HANDS = {whose + hand: whose for whose in ("", "target-") for hand in ("weapon", "off-hand")}
_ALWAYS_LONG = ("profile", "race", "melee", "held", "missile")
_MOST_IN_A_SELECT = 24
_LOST = {name: figure for figure, name in SUPPLIED_BY.items()}


def described_fields(
    calculator: Calculator[Findings], question: Question, brief: bool = False
) -> list[FieldDescription]:
    """Return the inputs that bear on a question. A weapon's own appear once it is chosen.

    Args:
        brief: Give a long list's ``source`` in place of its options.
    """
    rules, given, form = question.rules, question.given, question.form
    defaults = {prefix: _defaults(question, prefix) for prefix in form.prefixes}
    fixed: dict[str, FieldDescription] = rules.derived(("described", form.calculator, brief), dict)
    described: list[FieldDescription] = []
    for field in fitted_fields(calculator, question):
        name = field.name
        if field.unlisted and name not in given:
            continue
        if name not in fixed:
            is_left = brief and name != calculator.brings_pack and _is_long(rules, field)
            fixed[name] = _described(question, form.fields[name], is_left)
        own, inherited = defaults[field.prefix]
        default = (inherited if field.inherits else own).get(field.base_name, field.default)
        if field.default != form.fields[name].default:
            default = field.default
        shown = _shown(field, default)
        described.append(
            {**fixed[name], "default": shown, "help": field.help, "common": field.common}
        )
        if "owns" in form.fields and _is_left_to_the_best(question, field):
            described[-1]["blank"] = "Best owned"
        if field.source and not brief and (field.kind == "choice" or field.repeats):
            held = *names_in(given, name), given.get(name), default
            composed = _composed_options(rules, field, *held)
            described[-1]["options"] = composed + fixed[name]["options"]
    return described


def _is_long(rules: Rules, field: Field) -> bool:
    if field.kind == "list" or field.source in _ALWAYS_LONG:
        return True
    return bool(field.source) and len(choices.offered(rules, field.source)) > _MOST_IN_A_SELECT


def _composed_options(rules: Rules, field: Field, *names: Value) -> list[Choice]:
    """Return the weapons of a material that an input holds. There are too many to list them all."""
    found = (
        choices.find(rules, field.source, n) for n in dict.fromkeys(names) if isinstance(n, str)
    )
    return [
        {"id": choices.public_name(rules, entry), "label": entry["name"]}
        for entry in found
        if entry and "material" in entry
    ]


def fitted_fields(
    calculator: Calculator[Findings], question: Question, names: Iterable[str] | None = None
) -> list[Field]:
    """Return some or all of a form's inputs, `unlisted` where they do not bear on the question."""
    form = question.form
    fields = list(form.fields.values()) if names is None else [form.fields[n] for n in names]
    sides = {prefix: question.values(prefix) for prefix in {field.prefix for field in fields}}
    met = {prefix: in_play(question, values) for prefix, values in sides.items()}
    return [
        calculator.adapt(_fitted(question, f, sides[f.prefix], met[f.prefix]), question)
        for f in fields
    ]


def inputs_of_weapon(question: Question, prefix: str) -> set[str]:
    """Return the names, with no prefix, of the inputs that only a warrior's weapon asks for."""
    values = question.values(prefix)
    brought = in_play(question, values) - in_play(question, values | {"weapon": None})
    fields = question.form.fields.values()
    return {*OF_THE_WEAPON, *(f.base_name for f in fields if not brought.isdisjoint(f.owners))}


def _defaults(question: Question, prefix: str) -> tuple[Values, Values]:
    """Return what a warrior's inputs are when they are not given, which a profile may change.

    The second is for the inputs that start from the one of the same name with no prefix.
    """
    given, usual = question.given, question.form.defaults
    own = question.profile_fills(prefix)
    shared = question.profile_fills("") | given if prefix else {}
    values = question.values(prefix)
    implied = question.implied(values)
    if "first-round" in usual and not prefix and _is_opening(question.rules, values):
        implied = implied | {"first-round": True}
    return usual | own | implied, usual | implied | shared | own


def _is_opening(rules: Rules, values: Values) -> bool:
    """Return whether the rest of a question, such as a charge, makes it a first round."""
    if not (values["charging"] or values["charged"]):
        return False
    return Situation(rules, {**values, "first-round": None}, MELEE).holds("first-round")


def _is_left_to_the_best(question: Question, field: Field) -> bool:
    """Return whether a hand that is left blank holds the best that its warrior owns."""
    whose = _HANDS.get(field.base_name)
    if whose is None or (whose and question.form.sources["weapon"] == "missile"):
        return False
    values = question.values(field.prefix)
    is_open = field.base_name.endswith("weapon") or not values[whose + "weapon"]
    return is_open and bool(values[whose + "owns"])


def _shown(field: Field, default: Value) -> PlainValue:
    if field.kind == "flag":
        return bool(default)
    return as_json(default or () if field.kind == "list" else default)


def _fitted(question: Question, field: Field, values: Values, met: set[str]) -> Field:
    rules = question.rules
    if field.unlisted:
        return field
    if field.base_name in _LOST:
        weapon = rules.find("weapon", name_in(values, "weapon"))
        if weapon is None or _LOST[field.base_name] not in lost_figures(weapon):
            return _unlisted(question, field)
        why = " ".join(plain(text, weapon, rules.patched) for text in weapon.get("missing", ()))
        why = why or "The source does not give it."
        return field._replace(common=True, help=f"{why} Agree on a figure with your opponent.")
    if field.source and not _has_options(question, field):
        return _unlisted(question, field)
    if not field.owners:
        return field
    if not met.isdisjoint(field.owners):
        return field._replace(common=field.common or not field.prefix)
    key = "with no owner", question.form.calculator, field.name
    return rules.derived(key, lambda: field._replace(unlisted=not _is_for_all(rules, field)))


def _has_options(question: Question, field: Field) -> bool:
    key = "has options", question.form.calculator, field.source
    return question.rules.derived(key, lambda: any(on_offer(question, field)))


def _unlisted(question: Question, field: Field) -> Field:
    key = "unlisted", question.form.calculator, field.name
    return question.rules.derived(key, lambda: field._replace(unlisted=True))


def _is_for_all(rules: Rules, field: Field) -> bool:
    owners = [rules.entries[owner] for owner in field.owners if owner in rules.entries]
    return any(owner["type"] in EVERYWHERE for owner in owners) or (
        bool(owners) and choices.is_read_for_everyone(rules, field.base_name)
    )


def _described(question: Question, field: Field, is_left: bool) -> FieldDescription:
    """Return a field as the packs alone decide it."""
    is_number = field.most is not None
    described: FieldDescription = {
        "name": field.name,
        "label": field.label,
        "kind": field.kind,
        "default": None,
        "minimum": field.minimum if is_number else None,
        "maximum": field.most,
        "step": 1 if is_number else None,
        "help": field.help,
        "accepts": "" if is_left else _accepts(question.rules, field),
        "group": field.group,
        "common": field.common,
        "options": [] if is_left else options_of(question, field),
    }
    return described | {"source": field.source} if is_left else described


def _accepts(rules: Rules, field: Field) -> str:
    return (
        rules.derived(("accepts", field.source, field.kind), lambda: choices.accepts(rules, field))
        if field.source
        else field.accepts
    )


def options_of(question: Question, field: Field) -> list[Choice]:
    """Return what a choice or a list offers."""
    rules = question.rules
    if not field.source:
        return [{"id": each, "label": _label(each)} for each in field.options]
    key = "options", question.form.calculator, field.name
    return rules.derived(key, lambda: _entry_options(question, field))


def _label(option: str) -> str:
    return option.replace("-", " ").capitalize()


def list_of(rules: Rules, spell: Entry) -> str:
    """Return the name of the list that a spell is in."""
    lists = (each for each in rules.of_type("list") if is_list(each))
    having = (each for each in lists if any(m["id"] == spell["id"] for m in each["members"]))
    return next((each["name"] for each in having), "Others")


def on_offer(question: Question, field: Field) -> Iterable[Entry]:
    """Return the entries that an input accepts and that can change its answer."""
    rules = question.rules
    entries = choices.offered(rules, field.source)
    if field.modifies:
        return (e for e in entries if _modifies(rules, e, field.modifies))
    if field.source == "item":
        return (e for e in entries if "rarity" in e["figures"])
    if holder := _HOLDERS.get(field.source):
        # In a duel or a trap, the warrior is also the target.
        fields = question.form.fields
        is_both = "target-race" not in fields and (field.source == "skills" or "save" in fields)
        holders = ("has", "target-has") if is_both else (holder,)
        return (e for e in entries if any(choices.bears_on(rules, e, h) for h in holders))
    return entries


def _modifies(rules: Rules, entry: Entry, names: tuple[str, ...]) -> bool:
    every = (each for e in brought_by(rules, entry) for each in e.get("modifiers", ()))
    return any(each.get("to", "").startswith(names) for each in every)


def _entry_options(question: Question, field: Field) -> list[Choice]:
    rules, entries = question.rules, on_offer(question, field)
    if field.source != "profile":
        entries = sorted(entries, key=lambda e: (bool(e.get("specialist")), e["name"].casefold()))
    options: list[Choice] = []
    for entry in entries:
        name = choices.public_name(rules, entry)
        option: Choice = {"id": name, "label": entry["name"]}
        if entry.get("specialist"):
            option["group"] = "Specialist weapons"
        if entry["type"] == "spell":
            option["group"] = list_of(rules, entry)
        if is_profile(entry):
            option["group"] = entry.get("warband", "Others")
            if field.kind == "choice":
                fills = question.form.fills(field.base_name, name).items()
                option["fills"] = {field.prefix + key: as_json(value) for key, value in fills}
        options.append(option)
    return options
