"""What an answer says of its warriors: what they hold, what is assumed and what is left out."""

from collections.abc import Iterator
from typing import NamedTuple

from ..effects.workings import Line, Workings
from ..questions import choices
from ..questions.answer_types import LoadoutSwitches
from ..questions.field import Field, shortened
from ..questions.owning import free_choice, unarmed, usual_choice
from ..questions.question import Question
from ..questions.ways_to_arm import weapons_named
from ..rulebook.entries import Weapon
from ..rulebook.kinds import is_profile
from ..rulebook.values import Values, name_in, names_in

_BRIEF = 40


class Caveat(NamedTuple):
    """Something that may make an answer wrong for the warrior on the table."""

    brief: str
    sentence: str
    assumed: Line | None = None


def caveats(question: Question, workings: Workings, has_one_weapon: bool) -> list[Caveat]:
    """Return a question's caveats. A ranking, which tries every weapon, assumes none."""
    found = [Caveat(*each) for each in workings.warnings if has_one_weapon]
    found += _unknown(question)
    found += _banned(question) if question.rules.bans else ()
    found += _tables_passed_over(question, workings)
    if has_one_weapon and "owns" in question.form.fields:
        for prefix in _warriors(question):
            is_apart = prefix and not question.form.fields[prefix + "owns"].inherits
            values = question.values(prefix, (lambda field: False) if is_apart else None)
            found += [*_assumed(question, prefix, values), *_unowned(question, prefix, values)]
            found += _choice_assumed(question, prefix, values)
    return list(dict.fromkeys(found))


def holding(switches: list[LoadoutSwitches]) -> str:
    """Return what each warrior holds, as the end of a summary."""
    return "".join(f" {each['whose']}: {each['held'].lower()}." for each in switches)


def _warriors(question: Question) -> list[str]:
    fields = question.form.fields
    others = [p for p in sorted(question.form.prefixes) if p and p + "owns" in fields]
    is_duel = "target-owns" not in fields
    return others if is_duel else ["", *filter(question.has_side, others)]


def _whose(question: Question, field: Field, base_name: str) -> str:
    side = field.name.removesuffix(base_name)
    return name_in(question.given, side + "name") or field.group


def _unknown(question: Question) -> Iterator[Caveat]:
    for name, names in question.given.items():
        field = question.form.fields[name]
        if field.base_name in ("unknown", "target-unknown") and names:
            sentence = f"This leaves out {names} ({_whose(question, field, 'unknown')})."
            yield Caveat(f"Leaves out {shortened(str(names), _BRIEF)}", sentence)


def _banned(question: Question) -> Iterator[Caveat]:
    rules = question.rules
    for prefix in _warriors(question) if "owns" in question.form.fields else [""]:
        values = question.values(prefix)
        for field in question.form.fields.values():
            if field.source and not field.prefix:
                value = values.get(field.name)
                for name in value if isinstance(value, tuple) else (value,) if value else ():
                    entry = choices.find(rules, field.source, str(name))
                    if entry and (ban := rules.ban_on(entry)):
                        yield Caveat(f"{entry['name']} is banned", f"{entry['name']} is {ban}.")


def _tables_passed_over(question: Question, workings: Workings) -> Iterator[Caveat]:
    rules = question.rules
    for key in sorted(workings.applied & rules.entries.keys()):
        for version in rules.other_versions(table := rules.entries[key]):
            theirs = f"{version['name']} ({rules.rulebook.packs[version['pack']]['title']})"
            sentence = f"These are the odds of the usual {table['name']}, not of {theirs}."
            yield Caveat(f"Leaves out the table {shortened(version['name'], _BRIEF)}", sentence)


def _assumed(question: Question, prefix: str, values: Values) -> Iterator[Caveat]:
    field, given = question.form.fields[prefix + "weapon"], question.given
    is_picked = field.name in given or (field.inherits and "weapon" in given)
    profile = question.rules.find("profile", name_in(values, "profile"))
    if profile and values["owns"] is None and not is_picked:
        for weapon in weapons_named(question.rules, (name_in(values, "weapon"),)):
            what = f"{weapon['name'].partition(',')[0]} assumed"
            whose = f" for {prefix[:1].upper()}" * bool(prefix)
            line = weapon["id"], f"No weapon was given{whose}, so {profile['name']} has this one."
            yield Caveat(what + whose, f"{what}{whose}.", line)


def _left_to_choose(question: Question, values: Values, whose: str = "") -> list[Weapon]:
    """Return the weapons on offer to a warrior who still has just what its list starts it with."""
    rules = question.rules
    profile = rules.find("profile", name_in(values, whose + "profile"))
    if not profile or not is_profile(profile):
        return []
    owned = weapons_named(rules, names_in(values, whose + "owns"))
    is_unnamed = profile["name"].startswith(name_in(values, whose + "name"))
    is_as_hired = owned and is_unnamed and owned == usual_choice(rules, profile)
    return free_choice(rules, profile) if is_as_hired else []


def _choice_assumed(question: Question, prefix: str, values: Values) -> Iterator[Caveat]:
    is_shot = question.form.sources["weapon"] == "missile"
    for whose in () if is_shot else ("", "target-"):
        offered = _left_to_choose(question, values, whose)
        if offered and not name_in(values, whose + "weapon"):
            owned = weapons_named(question.rules, names_in(values, whose + "owns"))
            who = _whose(question, question.form.fields[f"{prefix}{whose}owns"], "owns")
            what = " + ".join(each["name"] for each in owned) + " assumed"
            what += f" for {who}" * bool(prefix or whose)
            others = ", ".join(e["name"].partition(",")[0] for e in offered if e not in owned)
            line = owned[0]["id"], f"{who} has a choice of weapons. The others: {others}."
            yield Caveat(what, f"{what}.", line)


def _unowned(question: Question, prefix: str, values: Values) -> Iterator[Caveat]:
    rules = question.rules
    for whose in ("", "target-"):
        field = question.form.fields.get(f"{prefix}{whose}owns")
        if field and values[whose + "owns"] is not None:
            owned = [*names_in(values, whose + "owns"), *names_in(values, whose + "equipment")]
            offered = _left_to_choose(question, values, whose)
            for name in (name_in(values, whose + hand) for hand in ("weapon", "off-hand")):
                if name in owned:
                    owned.remove(name)
                elif name != unarmed(rules) and rules.find("weapon", name) not in offered:
                    for weapon in weapons_named(rules, (name,)):
                        what, who = (
                            weapon["name"].partition(",")[0],
                            _whose(question, field, "owns"),
                        )
                        line = weapon["id"], f"It was picked, though {who} is not said to own it."
                        yield Caveat(f"{what} not owned", f"{what} is not owned by {who}.", line)
