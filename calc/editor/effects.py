"""The part of a form that says "this modifier to that roll when…"."""

from typing import NamedTuple

from ..packs import value_formats
from ..packs.nodes import Steps
from ..rulebook.entries import Plain
from ..rulebook.steps import STEPS
from . import menus
from .desk import Record, mapping, records, texts
from .form import Form, Values, as_written
from .limits import MOST_CONDITIONS, MOST_EFFECTS

# A tick box of the pack's own must not take the name of a calculator's input.
_OWN_INPUT = "house-"
_LONGEST_NAME = 60


class Effects(NamedTuple):
    """Some effects with all that they need of their entry, and a sentence for each."""

    written: list[Plain]
    figures: Record
    inputs: dict[str, Record]
    calculators: list[str]
    sentences: list[str]

    def fields(self) -> Record:
        """Return the fields that the entry gains."""
        inputs: list[Plain] = [*self.inputs.values()]
        calculators: list[Plain] = [*dict.fromkeys(self.calculators)]
        record: Record = {"figures": self.figures, "inputs": inputs, "effects": self.written}
        return record | {"calculators": calculators[:1] if len(calculators) > 2 else calculators}


def ask_effects(form: Form, is_held: bool, is_needed: bool = False) -> Effects:
    """Add a group of controls for each effect, and one that starts another."""
    found = Effects([], {}, {}, [], [])
    for number in form.numbers(r"e([0-9]{1,3})-roll", MOST_EFFECTS):
        name, path = f"e{number}", ("effects", len(found.written))
        is_first = not found.written
        label = "What does it change?" if is_first else "What else does it change?"
        label = "Does it change a roll?" if is_first and is_held else label
        blank = "Choose…" if is_needed and is_first else "No" if is_first else "Nothing else"
        with form.within("div", id=f"hr-{name}", class_="hr-effect"):
            roll = form.menu(f"{name}-roll", label, menus.rolls(is_held, blank), path)
            if roll:
                _ask_effect(form, name, roll, is_held, found)
            elif is_needed and is_first:
                form.mistakes[f"{name}-roll"] = "Choose the roll that it changes."
    return found


def _ask_effect(form: Form, name: str, chosen: str, is_held: bool, found: Effects) -> None:
    roll, place = chosen.removeprefix(menus.ENEMY), len(found.written)
    step, path = STEPS.get(roll), ("effects", place)
    effect: Record = {"roll" if step else "change": roll}
    figure = f"amount_{place + 1}" if place else "amount"
    with form.within("div", class_="hr-pair"):
        how = form.menu(f"{name}-how", "How?", menus.operations(roll))
        operation, _, word = how.partition("=")
        effect[operation] = word or figure
        if not word:
            hint = menus.OPERATIONS[how].hint
            found.figures[figure] = _ask_amount(
                form, name, hint, ("figures", figure), (*path, operation)
            )
    if is_held:
        is_targets = bool(step and step.by_target) == (roll == chosen)
        effect["side"] = "target" if is_targets else "warrior"
    whose = "the" if not is_held else "its holder's" if roll == chosen else "the enemy's"
    amount = f"{{{figure}:+}}" if operation == "add" else f"{{{figure}}}"
    amount += "+" * (operation == "needs" and not (step and step.under))
    sentence = menus.OPERATIONS[how].sentence.format(f"{whose} {menus.title_of(roll)}", amount)
    clauses, said = _ask_conditions(form, name, roll, path, found)
    found.written.append(effect | {key: [*each] for key, each in clauses.items() if each})
    asked_in = menus.calculators_of(roll)
    found.calculators.extend([each for each in asked_in if each in clauses["when"]] or asked_in)
    found.sentences.append(f"{sentence[0].upper()}{sentence[1:]}{said}.")


def _ask_amount(form: Form, name: str, hint: str, *paths: Steps) -> str:
    needed = f"Give a number. {hint}"
    typed = form.text(f"{name}-amount", "Amount", *paths, hint=hint, needed=needed)
    try:
        return str(value_formats.whole(typed))
    except value_formats.Unreadable:
        form.mistakes.setdefault(f"{name}-amount", f"Give a whole number. {hint}")
        return typed


def _ask_conditions(
    form: Form, effect: str, roll: str, path: Steps, found: Effects
) -> tuple[dict[str, list[str]], str]:
    """Return an effect's clauses, for and against, and the end of its sentence."""
    clauses: dict[str, list[str]] = {"when": [], "unless": []}
    words: dict[str, list[str]] = {"when": [], "unless": []}
    for number in form.numbers(rf"{effect}-if([0-9]{{1,3}})", MOST_CONDITIONS):
        name, is_first = f"{effect}-if{number}", not any(clauses.values())
        menu = menus.conditions(form.desk.without, roll, "Always" if is_first else "Nothing more")
        options = {clause: said for group in menu.values() for clause, said in group.items()}
        if (kept := form.typed(name)) not in options:
            # Its pack is off tonight, or the roll has been changed. It must not go unseen.
            options[kept] = kept.replace("-", " ").capitalize()
            menu = {**menu, "Not asked for this roll tonight": {kept: options[kept]}}
        with form.within("div", id=f"hr-{name}-all", class_="hr-condition"):
            clause = form.menu(name, "When?" if is_first else "And when?", menu)
            if clause:
                clause, said = _completed(form, name, clause, options[clause], roll, found)
                key = "unless" if form.tick(f"{name}-not", "Only when this is not so") else "when"
            if clause:
                form.fields[*path, key] = name
                clauses[key].append(clause)
                words[key].append(as_written(said[:1].lower() + said[1:]))
    joined = {"when": " and ".join(words["when"]), "unless": " or ".join(words["unless"])}
    return clauses, "".join(f", {key} {said}" for key, said in joined.items() if said)


def _completed(
    form: Form, name: str, clause: str, said: str, roll: str, found: Effects
) -> tuple[str, str]:
    """Ask for the rest of a condition that names an entry, or is a tick box of the pack's own.

    Until that is given, there is no clause.
    """
    if clause == menus.OWN_BOX:
        said = form.text(
            f"{name}-words",
            "Your words",
            ("inputs", len(found.inputs)),
            hint="Such as “There is fog”. The calculators get a tick box for it.",
            needed="Say when it counts.",
        )
        if not said:
            return "", ""
        slug = value_formats.slug_of(said) or said.encode().hex()
        clause = _OWN_INPUT + slug[:_LONGEST_NAME].strip("-")
        before = texts(found.inputs.get(clause, {}).get("calculators"))
        asked_in: list[Plain] = [*dict.fromkeys([*before, *menus.calculators_of(roll)])]
        found.inputs[clause] = {"name": clause, "label": said, "calculators": asked_in}
    elif holder := menus.HOLDERS.get(clause.removesuffix(":")):
        entry = form.pick(f"{name}-entry", "Which?", holder[1])
        return (clause + entry["id"], f"{holder[0]} {entry['name']}") if entry else ("", "")
    return clause, said


def values_of(record: Record) -> Values:
    """Return an entry's effects as a form holds them."""
    values: Values = {}
    labels = {each.get("name"): str(each.get("label")) for each in records(record.get("inputs"))}
    for number, effect in enumerate(records(record.get("effects"))):
        name, roll = f"e{number}", str(effect.get("roll") or effect.get("change"))
        is_targets = roll in STEPS and STEPS[roll].by_target
        is_enemys = "side" in effect and (effect["side"] == "target") != is_targets
        values[f"{name}-roll"] = menus.ENEMY * is_enemys + roll
        for how in menus.OPERATIONS:
            operation, _, word = how.partition("=")
            if operation in effect and (not word or word == effect[operation]):
                amount = mapping(record.get("figures")).get(str(effect[operation]), "")
                sign = "+" * (operation == "add" and isinstance(amount, int) and amount > 0)
                values |= {f"{name}-how": how, f"{name}-amount": f"{sign}{amount}"}
        clauses = [(key, each) for key in ("when", "unless") for each in texts(effect.get(key))]
        for place, (key, clause) in enumerate(clauses):
            control, (holder, colon, entry) = f"{name}-if{place}", clause.partition(":")
            values[control] = menus.OWN_BOX if clause in labels else holder + colon
            values[f"{control}-entry"], values[f"{control}-words"] = entry, labels.get(clause, "")
            values[f"{control}-not"] = "on" * (key == "unless")
    return values
