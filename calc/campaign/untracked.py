"""A battle that was played without the tracker: its short form, and the report that it makes."""

from collections.abc import Iterator

from ..effects.situation import Situation
from ..errors import ChangeError
from ..forms.markup import Html, tag
from ..rulebook import Rules
from ..rulebook.steps import mark_role
from ..warband import limits, typed
from ..warband.events import Event
from ..warband.rating import rating, unrated
from ..warband.record import Member, Warband
from ..warband.report import Opponent, Report, Showing
from ..warband.screens.parts import field, select, sends
from ..warband.units import units
from ..warband.warrior import Name
from .controls import stepper
from .opening import opened

_RESULTS = {"won": "Won", "lost": "Lost", "routed": "Routed", "drawn": "Drawn"}


def _marks(rules: Rules) -> dict[str, str]:
    effects = (effect for entry in rules.entries.values() for effect in entry.get("effects", ()))
    declared = {each["mark"]["name"]: each["mark"]["label"] for each in effects if "mark" in each}
    situation = Situation(rules, {})
    return {name: words for name, words in declared.items() if situation.claim(mark_role(name))}


def _check(words: str, name: str, is_on: bool = False, **more: object) -> Html:
    box = tag("input", type="checkbox", name=name, checked=is_on, **more)
    return tag("label", box, words, class_="wl-check")


def form(rules: Rules, warband: Warband) -> Html:
    """Return the form. It asks only what the sequence needs to know."""
    warriors = [member for unit in units(warband) for member in unit]
    scenarios = {"": "Another"} | {each["id"]: each["name"] for each in rules.of_type("scenario")}
    results = (
        tag("label", tag("input", type="radio", name="result", value=key, required=True), words)
        for key, words in _RESULTS.items()
    )
    packs = ", ".join(rules.rulebook.packs[each]["title"] for each in rules.packs[1:])
    return tag(
        "form",
        tag("h2", "Record a battle", tabindex=-1),
        tag("fieldset", tag("legend", "How did it end?"), tag("div", results, class_="ab-faces")),
        select("Scenario", "scenario", scenarios, ""),
        tag(
            "div",
            field("Opponent", "opponent", maxlength=limits.MAX_NAME),
            field("Their rating", "rating", is_number=True),
            class_="ab-pair",
        ),
        tag("fieldset", tag("legend", "Who went out of action?"), map(_out, warriors)),
        tag("fieldset", tag("legend", "Enemies taken out of action"), _kills(warriors)),
        _fold("Who stayed away", "away", warriors, by_default=True),
        (_fold(words, f"mark-{name}", warriors) for name, words in _marks(rules).items()),
        tag("p", f"It counts as played with {packs or 'the base game alone'}.", class_="wl-muted"),
        tag("button", "Record it", class_="wl-button wl-primary"),
        class_="wl-card ab-card",
        data_do=sends("record", warband=warband["id"], battle=f"untracked-{warband['logged']}"),
        data_key=f"record-{warband['battles']}",
        data_sends="form",
    )


def _out(member: Member) -> Html:
    return _check(member["name"], f"out-{member['id']}")


def _kills(warriors: list[Member]) -> Iterator[Html]:
    for member in warriors:
        if member["rank"] in ("leader", "hero"):
            yield stepper(member["name"], f"took-{member['id']}", 0, limits.MAX_WARRIORS)


def _fold(title: str, name: str, warriors: list[Member], by_default: bool = False) -> Html:
    ticked = [each for each in warriors if by_default and each["misses"]]
    boxes = (_check(e["name"], f"{name}-{e['id']}", e in ticked) for e in warriors)
    names = ", ".join(each["name"] for each in ticked)
    return tag("details", tag("summary", title + f": {names}" * bool(names)), boxes)


def recorded(
    rules: Rules, warband: Warband, battle: Name, form: dict[Name, Name], rulings: dict[Name, Name]
) -> Event:
    """Open the sequence from what the form holds."""
    result, scenario = form.get("result", ""), rules.current(form.get("scenario", ""))
    if result not in _RESULTS:
        raise ChangeError("Say how the battle ended.")
    theirs = typed.whole("rating", "A rating", form.get("rating") or "0", limits.MAX_AMOUNT)
    marks, showings = _marks(rules), []
    for member in warband["warriors"]:
        warrior, took = member["id"], f"took-{member['id']}"
        showing = Showing(
            warrior=warrior,
            out_of_action=f"out-{warrior}" in form,
            marks=[name for name in marks if f"mark-{name}-{warrior}" in form],
            took_out=typed.whole(took, "A count", form.get(took) or "0", limits.MAX_WARRIORS),
            spent=[],
        )
        if f"away-{warrior}" not in form:
            showings.append(showing)
        elif showing["out_of_action"] or showing["took_out"] or showing["marks"]:
            raise ChangeError(f"{member['name']} cannot both stay away and take part.")
    no_bonus = "" if theirs else "With no rating for the opponent, there is no underdog bonus."
    note = no_bonus or unrated(rules, warband["warriors"])
    report = Report(
        battle=battle,
        scenario=scenario["id"] if scenario else "",
        scenario_name=scenario["name"] if scenario else "",
        result="won" if result == "won" else "drawn" if result == "drawn" else "lost",
        routed=result == "routed",
        turns=0,
        rating=rating(rules, warband),
        opponents=[Opponent(name=form.get("opponent", "").strip(), rating=theirs)],
        rules=list(rules.packs[1:]),
        rulings={
            name: option
            for name, option in rulings.items()
            if name in rules.rulebook.rulings and option != rules.rulebook.default_option(name)
        },
        notes=[note] if note else [],
        warriors=showings,
    )
    return opened(rules, warband, report)
