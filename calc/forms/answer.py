"""Draws an answer: what to roll and the chance, the charts, and the reasons."""

from collections.abc import Iterator
from functools import lru_cache

from ..questions.answer_types import Answer, Dependence, Findings, HandInBrief, Reason, Reasons
from ..questions.blocks import BAR_LETTERS
from ..questions.reasons import by_heading
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Option
from ..rulebook.text import plain
from .blocks import block, long_fractions
from .chances import chance_text
from .loadouts import chosen_for
from .markup import Html, join, rule_link, tag

# A longer note does not fit a phone's line, so it runs on from the headline.
_LONGEST_NOTE = 48
# What is lost by breaking a line between words.
_RAGGED_EDGE = 5
_SHORT_STEPS = {"wound": "wd", "save": "sv"}


def headline(answer: Answer[Findings]) -> Html:
    """Return what stays in view, in two lines: the roll and the chance."""
    display = answer["display"]
    chance = display.get("chance")
    odds = None
    if chance is not None:
        odds = tag("p", chance_text(chance), tag("span", display["chance_label"]), class_="wl-odds")
    hands = display.get("hands")
    # Rolls that are told apart by hand name their weapons already.
    if aside := display["caveat"] or ("" if hands else chosen_for(display["loadouts"])):
        odds = join(odds, tag("p", aside, class_="wl-caveat"))
    if hands:
        return join(_hands(hands), odds)
    return join(_roll(display["headline"], display.get("note"), chance is not None), odds)


def _roll(words: str, note: str | None, has_odds: bool) -> Html:
    """The stylesheet sizes the type by the letters that one line has to hold."""
    letters = len(words) if note else len(words) // 2 + _RAGGED_EDGE
    wraps = has_odds and len(words) > BAR_LETTERS
    gap = tag("br") if note and len(note) <= _LONGEST_NOTE and not wraps else " "
    below = join(gap, tag("span", note)) if note else None
    return tag("p", words, below, class_="wl-roll", style=f"--letters:{letters}")


def _hands(hands: list[HandInBrief]) -> Html:
    def step(name: str, roll: str) -> Html:
        label, score = tag("i", f"{name} ", data_short=_SHORT_STEPS.get(name, name)), tag("b", roll)
        return join(score, " ", label) if roll == "no" else join(label, score, " ")

    def row(hand: HandInBrief) -> Html:
        steps = (step(*each) for each in hand["rolls"].items())
        extras = tag("em", hand["extras"]) if hand["extras"] else None
        return tag("span", tag("span", hand["name"]), " ", tag("span", steps, extras))

    def length(hand: HandInBrief) -> int:
        return len(" ".join([*map(" ".join, hand["rolls"].items()), hand["extras"]]).strip())

    letters = max(len(hand["name"]) for hand in hands) + max(map(length, hands))
    style = f"--letters:{letters}"
    return tag("p", map(row, hands), class_="wl-roll", data_hands=len(hands), style=style)


def charts(answer: Answer[Findings], root: str) -> Html:
    """Return the answer's bars, tables and plots."""
    blocks = [*answer["display"]["blocks"], *answer["display"].get("asides", ())]
    return join((block(shown, root) for shown in blocks), long_fractions(blocks))


def reasons(answer: Reasons, rulebook: Rulebook, root: str) -> Html:
    """Return each step with its rule, and what the answer assumes or leaves out."""

    def lines(reasons: list[Reason]) -> Html:
        return join(
            join(
                tag("h4", heading) if heading else None,
                tag("ul", (_line(line, rulebook, root) for line in found), class_="wl-why"),
            )
            for heading, found in by_heading(reasons).items()
        )

    def sections() -> Iterator[Html]:
        for key, title, found in (
            ("not_calculated", "Not calculated", answer["not_calculated"]),
            ("assumed", "Assumed figures", answer["assumed"]),
        ):
            if found:
                yield tag(
                    "section", tag("h3", title), lines(found), class_="wl-notice", data_key=key
                )
        if answer["trace"]:
            yield tag("section", tag("h3", "Why"), lines(answer["trace"]), data_key="trace")
        if count := len(answer["not_applied"]):
            summary = tag("summary", f"Rules that do not apply here ({count})")
            yield tag("details", summary, lines(answer["not_applied"]), data_key="not_applied")

    return join(sections())


def _line(line: Reason, rulebook: Rulebook, root: str) -> Html:
    entry = rulebook.entries.get(line.get("rule") or "")
    return _item(line["text"], root, (entry["id"], entry["name"]) if entry else None)


@lru_cache(maxsize=256)
def _item(text: str, root: str, rule: tuple[str, str] | None) -> Html:
    """An edit leaves most lines as they were."""
    return tag("li", tag("span", text), " ", rule_link(root, *rule) if rule else None)


def rulings(depends_on: list[Dependence], summary: str, rules: Rules, root: str) -> Html:
    """Return a switch for each ruling that changes what is shown, with what each option gives."""
    switches = [_switch(each, summary, rules, root) for each in depends_on if each["gives"]]
    title = "This answer depends on " + ("rulings" if len(switches) > 1 else "a ruling")
    return tag("section", tag("h3", title), switches) if switches else Html()


def _switch(dependence: Dependence, summary: str, rules: Rules, root: str) -> Html:
    name, rule = dependence["ruling"], rules.patched[dependence["rule"]]

    def choice(option: Option) -> Html:
        radio = tag(
            "input",
            type="radio",
            name=f"answer {name}",
            value=option["id"],
            checked=option["id"] == dependence["chosen"],
            autocomplete="off",
        )
        gives = tag("small", dependence["gives"].get(option["id"], summary))
        words = tag("span", plain(option["text"], rule, rules.patched), " ", gives)
        return tag("label", radio, words, class_="wl-check")

    legend = tag("legend", dependence["question"], " ", rule_link(root, rule["id"], rule["name"]))
    options = map(choice, rules.rulebook.rulings[name]["options"])
    return tag("fieldset", legend, options, data_ruling=name, data_key=name)
