"""Puts a warrior's view into words."""

from collections.abc import Iterator
from math import inf

from ..calculators.darkness import has_darkness
from ..effects.workings import Workings
from ..exact import exact
from ..forms.answer import reasons as drawn_reasons
from ..forms.chances import chance_text
from ..forms.markup import Child, Html, join, rule_link, tag
from ..questions import choices, reasons
from ..questions.answer_types import Reasons
from ..questions.links import calculator_address, query
from ..rolls.attack import Attack
from ..rulebook import Rules
from ..rulebook.text import inches, percent, plain, written
from ..rulebook.values import names_in
from .layout import Wall, Warrior
from .markers import side_symbol, state_class
from .pieces import example, example_entry, known_light
from .survey import Sighting, Survey, View

_MOST_NAMED = 3


def summary(survey: Survey, view: View | None) -> str:
    """Return the one line that is announced. The first light that stays dark says why."""
    dark = filter(None, (_stays_dark(survey, n) for n in range(len(survey.layout.pieces))))
    return f"{_what_is_seen(view)} {next(dark, '')}".rstrip()


def _stays_dark(survey: Survey, number: int) -> str | None:
    piece, rules = survey.layout.pieces[number], survey.rules
    if isinstance(piece, Wall) or not piece.light or number in survey.lighting.fields:
        return None
    light = known_light(rules.rulebook, piece.light)
    words = f"{light['name'] if light else piece.light} makes no light field under these rules."
    if light and light["pack"] not in rules.packs:
        words += f" Turn on {rules.rulebook.packs[light['pack']]['title']} to light it."
    return words


def _what_is_seen(view: View | None) -> str:
    if not view:
        return "The table has no warriors. Add one to see what it sees."
    name, seen = view.warrior.name, [each for each in view.sightings if each.in_sight]
    if not view.sightings:
        return f"{name} has no enemy on the table."
    if not seen:
        nearest = view.sightings[0]
        return (
            f"{name} sees no enemy. {nearest.enemy.name} is {nearest.state}, {_away(nearest)} away."
        )
    if len(seen) > _MOST_NAMED:
        return f"{name} sees {len(seen)} of {len(view.sightings)} enemies."
    return f"{name} sees {'; '.join(map(_in_brief, seen))}."


def _away(sighting: Sighting) -> str:
    return inches(exact(sighting.distance))


def _in_brief(sighting: Sighting) -> str:
    shape = " in silhouette" * (sighting.state == "silhouetted")
    shot = sighting.shot
    chance = f", {percent(shot.hit)} to hit" if shot and shot.allowed else ""
    return f"{sighting.enemy.name}{shape} at {_away(sighting)}{chance}"


def report(survey: Survey, view: View | None) -> Html:
    """Return the viewer's own standing, a card for each enemy, and what the map leaves out."""
    remarks = [tag("p", remark) for remark in dict.fromkeys(_remarks(survey))]
    return join(
        _view(survey, view) if view else None,
        tag("div", remarks, class_="wl-notice", data_key="remarks") if remarks else None,
    )


def _view(survey: Survey, view: View) -> Html:
    badges = survey.layout.badges
    eyes = "any distance" if view.sight == inf else inches(exact(view.sight))
    watchers = ", ".join(warrior.name for warrior in view.seen_by)
    facts = {
        "Sight": f"{eyes.capitalize()} into the dark" + ". Stands in light" * view.lit,
        "Run": _run(view),
        "Seen by": watchers or "No enemy",
    }
    return join(
        tag("h2", _badge(view.warrior, badges[view.number]), view.warrior.name),
        tag("dl", (join(tag("dt", k), tag("dd", v)) for k, v in facts.items()), class_="mp-facts"),
        (_card(survey.rules, view, each, badges[each.number]) for each in view.sightings),
        _own_reasons(survey, view),
    )


def _own_reasons(survey: Survey, view: View) -> Html | None:
    why = _why(survey.rules, view.workings)
    title = tag("summary", "The rules for its sight and its run")
    return tag("details", title, why, data_key="own", class_="mp-own") if why else None


def _badge(warrior: Warrior, badge: str) -> Html:
    return tag(
        "svg",
        side_symbol(warrior.side, badge),
        viewBox="-15 -15 30 30",
        class_="mp-symbol",
        aria_hidden="true",
    )


def _run(view: View) -> str:
    reach = inches(view.run_inches)
    return {
        "anywhere": f"Yes, {reach}",
        "in light": f"Only along a lit path, up to {reach}",
        "enemy near": "No, an enemy in sight is too near",
        "nowhere": "No" if view.lit else "No, not in the dark",
    }[view.run]


def _card(rules: Rules, view: View, sighting: Sighting, badge: str) -> Html:
    state = tag("span", f"{sighting.state.capitalize()}, {_away(sighting)}", class_="mp-state")
    rows = [("Shoot", _shot(sighting)), ("Charge", _charge(sighting))] if sighting.in_sight else []
    head = tag(
        "summary",
        tag(
            "span",
            _badge(sighting.enemy, badge),
            tag("b", sighting.enemy.name),
            " ",
            state,
            class_="mp-who",
        ),
        tag(
            "span",
            (join(tag("i", name), " ", tag("span", text), " ") for name, text in rows),
            class_="mp-facts",
        )
        if rows
        else None,
    )
    body: list[Child] = [_why(rules, sighting.workings)]
    if sighting.state == "behind a wall":
        body.append(
            tag(
                "p", "There is no line of sight. The map does not look for a charge round the wall."
            )
        )
    elif not sighting.in_sight:
        body.append(tag("p", f"{view.warrior.name} can neither shoot nor charge this enemy."))
    if sighting.shot_inputs:
        shot = query(sighting.shot_inputs, rules.packs[1:], rules.options)
        address = calculator_address("shooting", shot)
        body.append(
            tag("p", tag("a", "Work out this shot's wounds", href=address, class_="wl-button"))
        )
    return tag(
        "details",
        head,
        body,
        class_=f"mp-enemy {state_class(sighting)}",
        data_key=sighting.number,
    )


def _odds(attack: Attack) -> Child:
    if not attack.allowed:
        return f"No. {attack.words}"
    return join(
        f"{attack.to_hit}, " if attack.needed and attack.hit else "Hits ",
        chance_text(written(attack.hit)),
    )


def _shot(sighting: Sighting) -> Child:
    return _odds(sighting.shot) if sighting.shot else sighting.no_shot


def _charge(sighting: Sighting) -> Child:
    charge = sighting.charge
    if not charge or not charge.blows:
        return f"No, it reaches only {inches(charge.reach)}" if charge else "No"
    test = ", after a Leadership test" * charge.needs_test
    return join(f"Yes{test}. ", _odds(charge.blows))


def _why(rules: Rules, workings: Workings) -> Html:
    lines: Reasons = {
        "trace": reasons.trace(rules, workings),
        "assumed": reasons.lines(reasons.assumed(rules, workings)),
        "not_calculated": reasons.lines(workings.left_out),
        "not_applied": [],
    }
    return drawn_reasons(lines, rules.rulebook, "")


def _remarks(survey: Survey) -> Iterator[Html]:
    rules = survey.rules
    entry = example_entry(rules.rulebook)
    if entry and survey.layout.pieces == example(rules).pieces and entry["pack"] in rules.packs:
        about = plain(entry["summary"], rules.patched[entry["id"]], rules.patched)
        yield join(
            rule_link("", entry["id"], entry["name"]),
            f". {about} Tap the other guard, or drag anyone.",
        )
    if not survey.layout.table.bases:
        switch = {"data_do": "set", "data_field": "bases", "data_value": "1"}
        yield join(
            "This map measures from centre to centre. ",
            tag("button", "Measure between bases", type="button", class_="wl-button", **switch),
        )
    if not has_darkness(rules):
        yield join("No darkness rules are on, so only walls and hiding keep anyone from sight.")
    for rule, text in reasons.assumed(rules, survey.lighting.workings):
        yield join(rule_link("", rule, rules.patched[rule]["name"]), f". {text}")
    for number, piece in enumerate(survey.layout.pieces):
        if dark := _stays_dark(survey, number):
            yield join(dark)
        if isinstance(piece, Warrior):
            if piece.unknown:
                yield join(f"The map leaves out {piece.unknown} ({piece.name}).")
            named = [("race", piece.race), ("missile", piece.weapon)]
            for kind, source in (("skills",) * 2, ("equipment",) * 2, ("owns", "owned")):
                named += [(source, name) for name in names_in(piece.kit(), kind)]
            for source, name in named:
                if name and not choices.find(rules, source, name):
                    yield join(f"These rules have no “{name}”, so it is left out for {piece.name}.")
