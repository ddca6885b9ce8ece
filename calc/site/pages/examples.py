"""A worked example in sentences, with the labels of the form and the names of the rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...answers.answering import answer_to
from ...answers.asking import ask
from ...answers.examples import example_packs
from ...errors import WyrdlightError
from ...questions import choices, links
from ...questions.catalogue import LIGHT, SITUATION
from ...questions.field import Field
from ...questions.question import Question
from ...rulebook import BASE_PACK
from ...rulebook.entries import Example as WrittenExample
from ...rulebook.text import label, show_figure
from .example_results import results
from .library import Library, grouped

# How an input reads after its warrior's name, where "has" with its label would not do.
_SAID = {
    "profile": "is {a}",
    "race": "is {a}",
    "weapon": "uses “{}”",
    "off-hand": "holds “{}” in the off hand",
    "skills": "has {}",
    "leadership": "has Leadership {}",
    "save": "has a {}+ armour save",
    "attacks": "has {} Attack{s}",
    "wounds": "has {} Wound{s}",
    "shots": "takes {} shot{s}",
    "count": "is one of {} like it",
    "fear": "{lower} a fear test when charged",
    "state": "is {lower}",
    "weapon-strength": "strikes at an agreed Strength of {}",
    "weapon-range": "has an agreed range of {}",
    "template": "has a blast {} wide",
    "hero": "is a hero",
    "hatred": "hates the target",
    "frenzy": "is frenzied",
    "frenzied": "is frenzied",
    "stupid": "failed a stupidity test",
    "helmet": "wears a helmet",
    "parry": "can parry",
    "moved": "moved",
    "charging": "is charging",
    "charged": "was charged",
    "has-light": "carries a light",
    "reroll": "may reroll a failed test",
    "cover": "is in cover",
    "large-target": "is large",
    "models": "started with {} model{s}",
    "out-of-action": "has {} out of action",
    "knocked-down": "has {} knocked down",
    "equipment": "has {}",
    "stunned": "has {} stunned",
    "fleeing": "has {} fleeing",
    "losses-at-last-test": "had lost {} at its last test",
    "leader-leadership": "has Leadership {}",
    "leader-distance": "is {} away",
    "leader-down": "cannot lead",
    "next-leadership": "has a deputy with Leadership {}",
}
# Inputs that a form files under the situation or the light, but that are said of someone.
_WHOSE = {
    **dict.fromkeys(("moved", "charging", "charged", "has-light", "reroll"), "Warrior"),
    **dict.fromkeys(("cover", "large-target", "target-has-light"), "Target"),
}
_SENTENCES = {
    "first-round": "It is the first round",
    "charger": "Warrior {} charges",
    "light-distance": "The nearest other light is {} from the target",
    "own-light-distance": "The nearest other light is {} from the warrior",
    "light": "The light is “{}”",
    "hazard": "The hazard is “{}”",
    "test": "The test is “{}”",
}


class Example(NamedTuple):
    """A worked example, ready to print.

    Attributes:
        rulings: The option that it takes of each ruling that bears on it.
        results: Sentences, each as the words before its figure, the figure, and the words after.
    """

    name: str
    given: str
    why: str
    address: str
    rulings: dict[str, str]
    results: list[tuple[str, str, str]]


def example(library: Library, written: WrittenExample) -> Example:
    """Put an example into words, with a link that asks just what it asks."""
    rulebook, packs = library.rulebook, example_packs(written)
    # A club's default rulings do not change what an example was worked out under.
    options = {key: ruling["options"][0]["id"] for key, ruling in rulebook.rulings.items()}
    options |= written.get("rulings", {})
    name, given = written["calculator"], written["given"]
    question = ask(rulebook, name, given, packs, options, forgiving=True)
    try:
        _, consulted = answer_to(question)
    except WyrdlightError:
        # `wyrdlight check` is what reports an example that has no answer.
        consulted = []
    named = list(written.get("rulings", ()))
    rulings = {key: options[key] for key in (*named, *consulted)}
    bearing = [*named, *library.rulings_on(library.entries[written["rule"]])]
    others = [p for p in question.rules.packs if p not in (BASE_PACK, written["pack"])]
    sentences = list(_given(question))
    if others:
        sentences.append(f"It is played with {_listed(rulebook.packs[p]['title'] for p in others)}")
    return Example(
        written["name"],
        " ".join(f"{sentence}." for sentence in sentences),
        written["why"],
        links.calculator_address(name, links.query(given, packs, rulings)),
        {key: option for key, option in rulings.items() if key in bearing},
        list(results(question, written["expect"])),
    )


def _given(question: Question) -> Iterator[str]:
    fields = [question.form.fields[name] for name in question.given]
    for group, own in grouped(fields, _whose).items():
        said = [_said(question, field) for field in own]
        if group:
            subject = group if own[0].prefix else f"The {group.lower()}"
            had = [each.removeprefix("has ") for each in said if each.startswith("has ")]
            rest = [each for each in said if not each.startswith("has ")]
            yield f"{subject} {_listed([*rest, f'has {_listed(had)}'] if had else rest)}"
        else:
            yield from said


def _whose(field: Field) -> str:
    """Return who an input is said of, or nothing for one that is a sentence of its own."""
    if field.owners:
        return ""
    group = _WHOSE.get(field.name, field.group)
    return "" if group in (SITUATION, LIGHT) else group


def _said(question: Question, field: Field) -> str:
    value = question.given[field.name]
    shown = _shown(question, field, value)
    if field.owners or value is False:
        return _by_label(field, value, shown)
    wordings = _SAID if _whose(field) else _SENTENCES
    wording = wordings.get(field.base_name.removeprefix("target-"))
    if wording is None:
        return _by_label(field, value, shown)
    article = "an" if shown[:1] in "AEIOU" else "a"
    plural = "s" * (value != 1)
    return wording.format(shown, a=f"{article} {shown}", lower=shown.lower(), s=plural)


def _by_label(field: Field, value: object, shown: str) -> str:
    """Make a sentence of any label, such as those that packs give their own inputs."""
    words, subject = field.label, _whose(field)
    if field.kind == "flag":
        if subject:
            return f"{'counts' if value else 'does not count'} as “{words}”"
        is_sentence = value and (words.startswith("The target ") or " is " in words)
        said = words if is_sentence else f"“{words}” {'applies' if value else 'does not apply'}"
    elif subject:
        return f"has {words} {shown}"
    elif field.kind == "distance":
        said = f"The {words[:1].lower()}{words[1:]}".replace("The the ", "The ") + f" is {shown}"
    else:
        said = f"“{words}” is {shown.lower()}"
    return f"For {field.group}: {said}" if field.prefix else said


def _shown(question: Question, field: Field, value: object) -> str:
    if isinstance(value, tuple):
        return _listed(_shown(question, field, each) for each in value) or "no special rules"
    if field.source and (entry := choices.find(question.rules, field.source, str(value))):
        return str(entry["name"])
    if field.kind == "distance":
        return show_figure(value) + "″"
    return label(value).capitalize() if isinstance(value, str) else show_figure(value)


def _listed(parts: Iterable[str]) -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} and {last}" if most else last
