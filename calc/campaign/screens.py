"""The page of the sequence, which leads with the one thing that is due."""

from collections.abc import Iterator, Sequence

from ..forms.markup import Child, Html, join, rule_link, tag
from ..questions.links import query
from ..rulebook import Rules
from ..rulebook.campaign import steps
from ..rulebook.text import counted
from ..warband.after import chores
from ..warband.events import Event
from ..warband.rating import shown_rating
from ..warband.record import Kept, Warband
from ..warband.screens.parts import address, button, link, muted, row, sends, to_do
from . import untracked
from .asking import GO_ON
from .controls import controls
from .opening import told
from .paying import TRADE
from .sequence import KIND, Due, due

_ROSTER = "warbands.html"
_LINES_SHOWN = 4


def screen(rules: Rules, kept: Kept, shown: int, last: Event | None) -> Html:
    """Return the page for a warband, or the choice of one."""
    warband = next((each for each in kept["warbands"] if each["id"] == shown), None)
    if warband is None:
        return _choice(kept, shown)
    if warband["after"]:
        return _sequence(rules, warband, last)
    is_fresh = last is not None and last["kind"] == KIND
    form = untracked.form(rules, warband)
    if not is_fresh:
        return join(_standing(rules, warband), muted("Nothing is owed."), form)
    onward = row(
        link("The roster", _roster(warband), "wl-primary"),
        link("Field in a battle", f"battle.html?{query({'warband': warband['id']})}"),
    )
    ready = tag("h2", "Ready for the next battle", tabindex=-1)
    return join(
        _standing(rules, warband),
        _last(warband, last),
        tag("section", ready, onward, class_="wl-card ab-card"),
        tag("details", tag("summary", "Record a battle played without the tracker"), form),
    )


def _choice(kept: Kept, shown: int) -> Html:
    def one(warband: Warband) -> Html:
        owed = told(warband["after"][0]["report"]) if warband["after"] else "Nothing is owed"
        words = join(tag("span", warband["name"]), tag("small", owed))
        return link(words, f"?{query({'warband': warband['id']})}", "ab-option")

    warbands = sorted(kept["warbands"], key=lambda each: not each["after"])
    return join(
        tag("p", "That warband is not on this device.", class_="wl-notice") if shown else None,
        tag("h2", "Which warband?" if warbands else "No warband is kept yet", tabindex=-1),
        tag("div", map(one, warbands), class_="ab-options")
        if warbands
        else link("My warbands", _ROSTER),
    )


def _roster(warband: Warband, view: str = "") -> str:
    return _ROSTER + address(warband=warband["id"], view=view)


def _standing(rules: Rules, warband: Warband) -> Html:
    figures = f"{warband['gold']} gc", counted(warband["wyrdstone"], "shard")
    words = " · ".join((*figures, f"rating {shown_rating(rules, warband)}"))
    name = tag("a", warband["name"], href=_roster(warband))
    return tag("p", name, tag("span", words), class_="ab-standing")


def _lines(lines: Sequence[str]) -> Html | None:
    return tag("ul", (tag("li", each) for each in lines), class_="ab-lines") if lines else None


def _last(warband: Warband, last: Event | None, earlier: Sequence[str] = ()) -> Html | None:
    """Return what has just happened, and the way to take it back."""
    if last is None:
        return None
    lines = [*earlier, *last["text"].splitlines()]
    said = _lines(lines[-_LINES_SHOWN:])
    if hidden := lines[:-_LINES_SHOWN]:
        more = tag("summary", counted(len(hidden), "earlier line"))
        said = join(tag("details", more, _lines(hidden)), said)
    undo = button("Undo", sends("undo", warband=warband["id"], event=last["id"], also=[]))
    return tag("div", tag("div", said), undo, class_="ab-last", data_key=f"last-{last['id']}")


def _sequence(tonight: Rules, warband: Warband, last: Event | None) -> Html:
    sequence, now = warband["after"][0], due(tonight, warband)

    def act(do: str, **arguments: object) -> str:
        return sends(do, warband=warband["id"], move=sequence["moves"], **arguments)

    if now is None or now.question is None:
        finish = button("Finish", act("answer", answer=GO_ON), look="wl-primary")
        return join(_standing(tonight, warband), _last(warband, last), finish)
    rules, question, lines = now.sitting.rules, now.question, now.sitting.lines
    is_under_way = bool(now.answers and last and last["kind"] == KIND)
    # A step for some warriors alone shares the number of the step before it.
    numbered = [each.get("for") != "warrior" for each in steps(rules)]
    number = sum(numbered[: steps(rules).index(now.step) + 1]) or 1
    card = tag(
        "section",
        tag(
            "p",
            f"Step {number} of {sum(numbered)}: ",
            rule_link("", now.step["id"], now.step["name"]),
            class_="ab-step",
        ),
        tag("h2", question.title, tabindex=-1),
        None if is_under_way else _lines(lines),
        tag("p", question.hint) if question.hint else None,
        _other_versions(rules, question.rule),
        _trade(warband) if question.name == TRADE else None,
        controls(question, act),
        _reading(now),
        class_="wl-card ab-card",
        data_key=f"{sequence['report']['battle']}-{sequence['moves']}-{question.name}",
    )
    whole = button("Skip this step", act("skip", what="step"))
    return join(
        _standing(rules, warband),
        _last(warband, last, lines[: now.told] if is_under_way else ()),
        card,
        to_do(chores([sequence]), link("Open the roster", _roster(warband))),
        row(None if now.is_alone else button("Skip this one", act("skip", what="task")), whole),
        _about(warband, now),
    )


def _other_versions(rules: Rules, rule: str) -> Iterator[Html]:
    table = rules.current(rule)
    for version in rules.other_versions(table) if table else ():
        theirs = f"{version['name']} ({rules.rulebook.packs[version['pack']]['title']})"
        yield tag(
            "p",
            "This is the usual table, not ",
            rule_link("", version["id"], theirs),
            ". To play that one, roll at the table, skip this, and correct the roster.",
            class_="wl-notice",
        )


def _trade(warband: Warband) -> Html:
    links = (
        link("Hire", _roster(warband, "hire")),
        link("Buy, sell and share out", _roster(warband)),
    )
    return join(muted("Hire and equip on the roster, and come back here."), row(links))


def _reading(now: Due) -> Html | None:
    assert now.question
    rule, links = now.sitting.rules.patched.get(now.question.rule), list[Html]()
    if rule and rule is not now.step:
        links.append(rule_link("", rule["id"], rule["name"]))
    if now.question.calculator:
        links.append(tag("a", "Open the calculator", href=now.question.calculator))
    return tag("p", links, class_="ab-reading") if links else None


def _about(warband: Warband, now: Due) -> Iterator[Child]:
    rules, report = now.sitting.rules, now.sitting.report
    if later := len(warband["after"]) - 1:
        yield muted(f"The sequence after {counted(later, 'later battle')} follows this one.")
    if missing := [each for each in report["rules"] if each not in rules.rulebook.packs]:
        yield tag(
            "p", f"This site lacks the battle's packs: {', '.join(missing)}.", class_="wl-notice"
        )
    if now.sitting.list is None:
        yield muted("This warband follows no official list, so no list's own results apply.")
    items = (
        tag("li", rule_link("", e["id"], e["name"]), aria_current="step" if e is now.step else None)
        for e in steps(rules)
    )
    packs = ", ".join(rules.rulebook.packs[each]["title"] for each in rules.packs)
    about = muted(f"{told(report)}. Played with {packs}. You can leave, and come back any day.")
    yield tag("details", tag("summary", "All the steps"), about, tag("ol", items))
