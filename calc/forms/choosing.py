"""Arranges a page's form around its warriors, and names what each long list holds.

A page carries only those names. The lists themselves come from ``picker/`` when one is opened.
"""

import re

from ..questions import choices
from ..questions.answer_types import Choice, FieldDescription, OneTap
from ..questions.catalogue import WARBAND
from ..questions.links import input_text
from ..questions.question import Question
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from ..rulebook.values import Typed

_Fields = dict[str, FieldDescription]
_TARGET = "target-"


def arranged(question: Question, described: list[FieldDescription], typed: Typed) -> _Fields:
    """Return the fields by name, with a picker for each warrior and buttons for its armour."""
    fields = {field["name"]: field for field in described}
    for name, field in fields.items():
        if "source" in field:
            names = _names(question, field, typed.get(name))
            field["chosen"] = [_named(question.rules, field["source"], each) for each in names]
            if field["source"] == "owned":
                _keep_own_names(question.rules, field["chosen"], str(typed.get(name) or ""))
    for field in described:
        if field["name"].endswith("profile") and "source" in field:
            _add_picker(question, fields, field)
        elif field["name"].rpartition("-")[2] == "save":
            _add_armour(question, fields, field)
    if "models" in fields:
        fields["name"] = _warband_picker(question, fields["models"])
    return fields


def _names(question: Question, field: FieldDescription, typed: object) -> list[str]:
    """Return what a field holds. What cannot be used stays as typed, so that it can be removed."""
    value = question.given.get(field["name"], field["default"])
    is_as_typed = field["name"] not in question.given or (
        field["kind"] == "list" and question.unused
    )
    if typed and is_as_typed:
        parts = (each.strip() for each in re.split("[,;]", str(typed)))
        return [each for each in parts if each and each != "none"]
    return input_text(value).split(",") if value else []


def _named(rules: Rules, source: str, name: str) -> Choice:
    entry = choices.find(rules, source, name) or choices.find_unused(rules, source, name)
    return {"id": name, "label": entry["name"] if entry else name}


def _keep_own_names(rules: Rules, chosen: list[Choice], typed: str) -> None:
    """Call a weapon that has several names by the one that the roster gave it."""
    for name in (each.strip() for each in typed.split(",")):
        entry = choices.find(rules, "owned", name)
        if entry and "," in entry["name"] and name != choices.public_name(rules, entry):
            for choice in [each for each in chosen if each["label"] == entry["name"]][:1]:
                choice.update({"id": name, "label": name})


def _add_picker(question: Question, fields: _Fields, field: FieldDescription) -> None:
    def labels(*names: str) -> list[str]:
        held = (fields[side + name] for name in names if side + name in fields)
        return [each["label"] for one in held for each in one.get("chosen", ())]

    side = field["name"].removesuffix("profile")
    fields.pop(side + "name", None)
    name, kind = str(question.given.get(side + "name", "")), labels("profile")
    title = name or "".join(kind)
    is_said = kind and kind[0].startswith(title)
    what = kind if kind and not is_said else [each for each in labels("race") if each != title]
    bare = ["No weapons"] if question.given.get(side + "owns") == () else []
    save = question.form.fields.get(side.removesuffix(_TARGET) + "save")
    is_its_save = save and save.group == question.form.fields[field["name"]].group
    score = question.given.get(save.name) if save and is_its_save else None
    saves = [f"Save {score}+"] if score else []
    has = ", ".join(bare + labels("owns", "equipment", "skills") + saves)
    is_target = side.endswith(_TARGET) or (side == "b-" and "charger" in fields)
    field["common"] |= side in ("", _TARGET)
    field["picks"] = {
        "side": side,
        "role": "target" if is_target else "warrior",
        "title": title,
        "summary": " · ".join(filter(None, (*what, has))) if title else "",
    }
    if title and side + "owns" in fields:
        fields[side + "owns"]["may_be_empty"] = True


def _warband_picker(question: Question, models: FieldDescription) -> FieldDescription:
    title = str(question.given.get("name", ""))
    return {
        **models,
        "name": "name",
        "label": WARBAND,
        "kind": "text",
        "default": None,
        "help": "",
        "source": "warband",
        "chosen": [{"id": title, "label": title}] if title else [],
        "picks": {"side": "", "role": "warband", "title": title, "summary": ""},
    }


def _one_tap(rules: Rules) -> list[Entry]:
    def find() -> list[Entry]:
        marked = (each for each in rules.patched.values() if each.get("one_tap"))
        found = {e["id"]: e for each in marked if (e := rules.current(each["id"]))}.values()
        return sorted(found, key=lambda e: ("armour_save" not in e["figures"], not is_weapon(e)))

    return rules.derived("one tap", find)


def _suits(rules: Rules) -> str:
    def find() -> str:
        suits = (each for each in rules.of_type("equipment") if "armour_save" in each["figures"])
        return ",".join(choices.public_name(rules, each) for each in suits)

    return rules.derived("suits", find)


def _add_armour(question: Question, fields: _Fields, save: FieldDescription) -> None:
    """Put the gear in the place of the bare number, which is folded away."""
    rules, prefix = question.rules, save["name"].removesuffix("save")
    side = prefix + _TARGET if f"{prefix}{_TARGET}equipment" in fields else prefix
    worn = fields.get(side + "equipment")
    if worn is None or not _one_tap(rules):
        return
    owns, hand = fields.get(side + "owns"), side + "off-hand"
    hands = [name for name in (side + "owns", hand) if name in fields]
    is_armed = owns and (owns["name"] in question.given or owns["chosen"])
    taps: list[OneTap] = []
    for entry in _one_tap(rules):
        name, holders = choices.public_name(rules, entry), [worn["name"]]
        if is_weapon(entry):
            holders = [*(hands if is_armed else hands[::-1]), *holders]
        elif (flag := fields.get(prefix + entry["slug"])) and flag["kind"] == "flag":
            flag.update({"hidden": True, "common": save["common"], "group": save["group"]})
            holders.append(flag["name"])
        held = (fields[each] for each in holders)
        is_on = any(
            question.given.get(each["name"]) is True
            or any(chosen["id"] == name for chosen in each.get("chosen", ()))
            for each in held
        )
        is_suit = "armour_save" in entry["figures"]
        taps.append(
            OneTap(id=name, label=entry["name"], holders=holders, is_on=is_on, is_suit=is_suit)
        )
    worn.update({"common": save["common"], "group": save["group"], "help": ""})
    worn["armour"] = {"taps": taps, "suits": _suits(rules), "save": save["name"]}
    save.update({"common": False, "help": "Only for a save that no gear gives. It counts instead."})
