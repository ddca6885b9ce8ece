"""Describing a calculator's form, so that a page or a command can ask for its inputs."""

from collections.abc import Iterable

from ..effects.clauses import read_clause
from ..effects.effect import EVERYWHERE, SUPPLIED_BY, lost_figures
from ..questions import choices
from ..questions.calculator import Calculator
from ..questions.catalogue import OF_THE_WEAPON
from ..questions.field import Field, as_json
from ..questions.owned_inputs import in_play
from ..questions.question import Question
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.text import plain
from ..untyped import Json

_HOLDERS = {"skills": "has", "target-skills": "target-has"}
_LOST = {name: figure for figure, name in SUPPLIED_BY.items()}


def described_fields(calculator: Calculator, question: Question) -> list[Json]:
    """Return the inputs that bear on a question. A weapon's own appear once it is chosen."""
    rules, given, form = question.rules, question.given, question.form
    defaults = {prefix: _defaults(question, prefix) for prefix in form.prefixes}
    fixed: dict[str, Json] = rules.derived(("described", form.calculator), dict)
    described = []
    for field in fitted_fields(calculator, question):
        name = field.name
        if field.unlisted and name not in given:
            continue
        if name not in fixed:
            fixed[name] = _described(question, form.fields[name])
        own, inherited = defaults[field.prefix]
        default = (inherited if field.inherits else own).get(field.base_name, field.default)
        if field.default != form.fields[name].default:
            default = field.default
        fitted = {"default": _shown(field, default), "help": field.help, "common": field.common}
        described.append(fixed[name] | fitted)
    return described


def fitted_fields(
    calculator: Calculator, question: Question, names: Iterable[str] | None = None
) -> list[Field]:
    """Return some or all of a form's inputs, `unlisted` where they do not bear on the question."""
    rules, form = question.rules, question.form
    fields = list(form.fields.values()) if names is None else [form.fields[n] for n in names]
    sides = {prefix: question.values(prefix) for prefix in {field.prefix for field in fields}}
    met = {prefix: in_play(question, values) for prefix, values in sides.items()}
    return [
        calculator.adapt(_fitted(rules, f, sides[f.prefix], met[f.prefix]), question)
        for f in fields
    ]


def inputs_of_weapon(question: Question, prefix: str) -> set[str]:
    """Return the names, with no prefix, of the inputs that only a warrior's weapon asks for."""
    values = question.values(prefix)
    brought = in_play(question, values) - in_play(question, values | {"weapon": None})
    fields = question.form.fields.values()
    return {*OF_THE_WEAPON, *(f.base_name for f in fields if not brought.isdisjoint(f.owners))}


def _defaults(question: Question, prefix: str) -> tuple[Json, Json]:
    """Return what a warrior's inputs are when they are not given, which a profile may change.

    The second is for the inputs that start from the one of the same name with no prefix.
    """
    given, usual = question.given, question.form.defaults
    own = question.profile_fills(prefix)
    shared = question.profile_fills("") | given if prefix else {}
    return usual | own, usual | shared | own


def _shown(field: Field, default: object) -> object:
    if field.kind == "flag":
        return bool(default)
    return as_json(default or () if field.kind == "list" else default)


def _fitted(rules: Rules, field: Field, values: Json, met: set[str]) -> Field:
    if field.base_name in _LOST and not field.unlisted:
        weapon = rules.find("weapon", values.get("weapon") or "")
        if weapon is None or _LOST[field.base_name] not in lost_figures(weapon):
            return field._replace(unlisted=True)
        why = " ".join(plain(text, weapon, rules.patched) for text in weapon.get("missing", ()))
        why = why or "The source does not give it."
        return field._replace(common=True, help=f"{why} Agree on a figure with your opponent.")
    if field.source and not choices.offered(rules, field.source):
        return field._replace(unlisted=True)
    if not field.owners or field.unlisted:
        return field
    owners = [rules.entries[owner] for owner in field.owners if owner in rules.entries]
    if any(owner["id"] in met for owner in owners):
        return field._replace(common=field.common or not field.prefix)
    return field._replace(unlisted=not any(_asks_everyone(o, field.base_name) for o in owners))


def _asks_everyone(owner: Entry, name: str) -> bool:
    general = [effect for effect in owner.get("effects", ()) if effect.get("side") == "any"]
    clauses = [clause for effect in general for clause in effect.get("when", ())]
    is_read = any(atom.name == name for clause in clauses for atom in read_clause(clause))
    return is_read or owner["type"] in EVERYWHERE


def _described(question: Question, field: Field) -> Json:
    """Return a field as the packs alone decide it."""
    is_number = field.most is not None
    return {
        "name": field.name,
        "label": field.label,
        "kind": field.kind,
        "default": None,
        "minimum": field.minimum if is_number else None,
        "maximum": field.most,
        "step": 1 if is_number else None,
        "help": field.help,
        "accepts": _accepts(question.rules, field),
        "group": field.group,
        "common": field.common,
        "options": options_of(question, field),
    }


def _accepts(rules: Rules, field: Field) -> str:
    return (
        rules.derived(("accepts", field.source, field.kind), lambda: choices.accepts(rules, field))
        if field.source
        else field.accepts
    )


def options_of(question: Question, field: Field) -> list[Json]:
    """Return what a choice or a list offers."""
    rules = question.rules
    if not field.source:
        return [{"id": each, "label": _label(each)} for each in field.options]
    key = "options", question.form.calculator, field.name
    return rules.derived(key, lambda: _entry_options(question, field))


def _label(option: str) -> str:
    return option.replace("-", " ").capitalize()


def _entry_options(question: Question, field: Field) -> list[Json]:
    rules = question.rules
    entries = choices.offered(rules, field.source)
    if holder := _HOLDERS.get(field.source):
        # In a duel a warrior is also the target.
        holders = _HOLDERS.values() if "target-race" not in question.form.fields else [holder]
        entries = [e for e in entries if any(choices.bears_on(rules, e, h) for h in holders)]
    if field.source != "profile":
        entries = sorted(entries, key=lambda entry: entry["name"].casefold())
    options = []
    for entry in entries:
        name = choices.public_name(rules, entry)
        option = {"id": name, "label": entry["name"]}
        if field.source == "profile":
            option["group"] = entry.get("warband", "Others")
            if field.kind == "choice":
                fills = question.form.fills(field.base_name, name).items()
                option["fills"] = {field.prefix + key: as_json(value) for key, value in fills}
        options.append(option)
    return options
