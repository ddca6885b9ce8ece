"""Draws an answer: what to roll and the chance, the charts, and the reasons."""

from collections.abc import Iterator

from ..model import Json
from ..rulebook import Rulebook, Rules
from ..text import plain
from .blocks import block
from .chances import chance_text
from .markup import Html, join, rule_link, tag


def headline(answer: Json) -> Html:
    """Return what stays in view: the roll and the chance."""
    display = answer["display"]
    chance = display.get("chance")
    odds = None
    if chance is not None:
        odds = tag("p", chance_text(chance), tag("span", display["chance_label"]), class_="wl-odds")
    return join(tag("p", display["headline"], class_="wl-roll"), odds)


def charts(answer: Json, root: str) -> Html:
    """Return the answer's bars, tables and plots."""
    return join(block(shown, root) for shown in answer["display"]["blocks"])


def reasons(answer: Json, rulebook: Rulebook, root: str) -> Html:
    """Return each step with its rule, and what the answer assumes or leaves out."""

    def lines(key: str) -> Html:
        items = (tag("li", _line(line, rulebook, root)) for line in answer[key])
        return tag("ul", items, class_="wl-why")

    def sections() -> Iterator[Html]:
        for key, title in (("not_calculated", "Not calculated"), ("assumed", "Assumed figures")):
            if answer[key]:
                yield tag("section", tag("h3", title), lines(key), class_="wl-notice", data_key=key)
        if answer["trace"]:
            yield tag("section", tag("h3", "Why"), lines("trace"), data_key="trace")
        if count := len(answer["not_applied"]):
            summary = tag("summary", f"Rules that do not apply here ({count})")
            yield tag("details", summary, lines("not_applied"), data_key="not_applied")

    return join(sections())


def _line(line: Json, rulebook: Rulebook, root: str) -> Html:
    entry = rulebook.entries.get(line.get("rule") or "")
    return join(
        tag("span", line["text"]), " ", entry and rule_link(root, entry["id"], entry["name"])
    )


def rulings(depends_on: list[Json], summary: str, rules: Rules, root: str) -> Html:
    """Return a switch for each ruling that the answer depends on, with what each option gives."""
    switches = [_switch(each, summary, rules, root) for each in depends_on]
    title = "This answer depends on " + ("rulings" if len(switches) > 1 else "a ruling")
    return tag("section", tag("h3", title), switches) if switches else Html()


def _switch(dependence: Json, summary: str, rules: Rules, root: str) -> Html:
    name, rule = dependence["ruling"], rules.patched[dependence["rule"]]
    others = {other["option"]: other["summary"] for other in dependence["options"]}

    def choice(option: Json) -> Html:
        radio = tag(
            "input",
            type="radio",
            name=f"answer {name}",
            value=option["id"],
            checked=option["id"] == dependence["chosen"],
            autocomplete="off",
        )
        gives = tag("small", others.get(option["id"], summary))
        words = tag("span", plain(option["text"], rule, rules.patched), " ", gives)
        return tag("label", radio, words, class_="wl-check")

    legend = tag("legend", dependence["question"], " ", rule_link(root, rule["id"], rule["name"]))
    options = map(choice, rules.rulebook.rulings[name]["options"])
    return tag("fieldset", legend, options, data_ruling=name, data_key=name)
