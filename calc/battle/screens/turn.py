"""The first panel during a battle: the steps of the turn, and what is due in each."""

from ...forms.markup import Child, Html, join, tag
from .. import turn_steps, turns
from ..bottle import helping, morale
from ..concealed import way_out_is_held
from ..game import Game
from ..leadership import Test
from ..model_queries import on_table
from ..sides import next_turn, order
from ..state import Step
from ..wording import named
from .controls import button, card, fold, heading, hint, icon, link, row, toggle, warning
from .fragments import briefing, calculator_link, chances, reminder
from .meter import meter, share_down
from .rules_sheet import notice
from .staying import risk

_VERDICTS: dict[Step, tuple[str, str]] = {
    "rally": ("Rallied", "Flees on"),
    "panic": ("Held", "Flees"),
    "stupidity": ("Passed", "Failed"),
}
_SKIPS: dict[Step, str] = {
    "rally": "Nobody else may rally",
    "panic": "Nobody else has to test",
    "stupidity": "Nobody else has to test",
}
_DURING_PLAY = ("frenzy-test", "fear-test", "all-alone-test")


def panel(game: Game) -> Html:
    """Return the turn."""
    turn, now = game.battle["turn"], turn_steps.current(game)
    length = game.scenario_figure("turns")
    count = f"Turn {turn['number']}" + (f" of {length}" if length else "")
    scores = (card(w["name"], meter(game, w)) for w in map(game.warband, order(game.battle)))
    return join(
        heading([tag("small", count, _light(game)), " ", game.active["name"]]),
        notice(game),
        tag("ol", _steps(game, now), class_="bt-steps"),
        None if now else _play(game),
        _scenario(game),
        tag("div", scores, class_="bt-scores"),
    )


def _scenario(game: Game) -> Html | None:
    if game.scenario is None:
        return None
    aims = reminder(game, game.scenario), briefing(game, "objective", "victory")
    return fold(f"Scenario: {game.scenario['name']}", aims)


def _light(game: Game) -> Child:
    night = game.scenario_figure("night_turns")
    if night is None:
        return None
    if game.dawn:
        return [" ", tag("span", icon("day"), "Daylight")]
    last = night == game.battle["turn"]["number"]
    return [" ", tag("span", icon("night"), "Last turn of night" if last else "Night")]


def _title(game: Game, step: Step) -> Child:
    rule = turn_steps.rule_of(game, step)
    return link(rule) if rule else step.capitalize()


def _steps(game: Game, now: Step | None) -> list[Html]:
    finished = {each["step"]: each["text"] for each in game.battle["turn"]["finished"]}
    items, passed = [], True
    for step in turn_steps.order(game):
        title = _title(game, step)
        if step == now:
            passed = False
            content = tag("h3", title, tabindex=-1), _due(game, step)
            items.append(tag("li", content, aria_current="step", id=f"bt-step-{step}"))
        elif passed or step in finished:
            note = tag("span", finished.get(step) or "Nothing due")
            items.append(tag("li", icon("done"), title, " ", note))
        else:
            items.append(tag("li", icon("later"), title, " ", tag("span", "To come")))
    return items


def _due(game: Game, step: Step) -> Child:
    if step == "recovery":
        return tag("p", turns.recovery_words(game)), row(
            button("Done", {"do": "recover"}, primary=True)
        )
    if step == "bottle":
        return _bottle(game)
    rolled = game.battle["turn"]["results"]
    skip = _SKIPS[step] if rolled else _SKIPS[step].replace(" else", "")
    return (
        _cause_of_panic(game) if step == "panic" else None,
        reminder(game, turn_steps.rule_of(game, step), named=False),
        hint(" ".join(rolled)) if rolled else None,
        (_test(step, test) for test in turn_steps.tests_due(game, step)),
        row(button(skip, {"do": "skip", "step": step})),
    )


def _cause_of_panic(game: Game) -> Html:
    fleeing = on_table(game.active, "fleeing")
    causes = [named(fleeing, "is fleeing.", "are fleeing.")] if fleeing else []
    causes += ["The leader has fallen."] if turn_steps.leader_just_fell(game.active) else []
    return tag("p", " ".join(causes))


def _test(step: Step, test: Test) -> Html:
    action = {"do": "roll", "step": step, "models": [model["id"] for model in test.models]}
    passed, failed = _VERDICTS[step]
    who = named(test.models)
    return tag(
        "div",
        tag("p", tag("b", who)),
        chances(test),
        row(button(passed, action | {"passed": True}), button(failed, action | {"passed": False})),
        role="group",
        aria_label=who,
        class_="bt-test",
    )


def _bottle(game: Game) -> Child:
    state = morale(game, game.active)
    assert state is not None
    return (
        tag("p", f"{share_down(state)}, so the warband must test."),
        hint("The leader cannot lead the test.") if state.leaderless else None,
        chances(state.test),
        _help(game),
        _no_way_out(game),
        row(
            button("Passed", {"do": "bottle", "passed": True}, primary=True),
            button("Failed", {"do": "bottle", "passed": False}),
        ),
        row(
            button("Leave without a test", {"do": "leave"}) if state.may_leave else None,
            calculator_link(game, "bottle", state.inputs, "Why?"),
        ),
        risk(game) if state.may_leave else None,
    )


def _help(game: Game) -> Child:
    """Offer to mark what the chance counts on, so that the next test does not."""
    return [
        tag(
            "div",
            hint(f"This counts on {each.item['name']}, which works once."),
            toggle("Used", False, {"do": "use", "model": model["id"], "name": each.item["name"]}),
            class_="bt-beside",
        )
        for model, each in helping(game, game.active)
    ]


def _no_way_out(game: Game) -> Html | None:
    if way_out_is_held(game, game.active):
        return None
    return warning("No rearguard holds the way out: the warband cannot rout as usual.")


def _play(game: Game) -> Html:
    turn = game.battle["turn"]
    state = morale(game, game.active)
    may_leave = state is not None and state.may_leave
    coming = next_turn(game)
    following = game.warband(coming[1])["name"] if coming else ""
    over = turns.is_last_turn(game)
    spent = [each["name"] for each in game.battle["warbands"] if not on_table(each)]
    is_decided = len(game.sides) - len(spent) <= 1
    end = {"do": "end-turn", "number": turn["number"], "side": turn["side"]}
    reminders = [reminder(game, game.role(role)) for role in _DURING_PLAY]
    return card(
        "Move, shoot and fight",
        reminder(game, game.role("tunnel-routing")) if game.active["retreat"] else None,
        (warning(f"{name}: nobody is left on the table.") for name in spent if is_decided),
        row(button("End the battle", {"do": "finish"}, primary=True))
        if is_decided and not over
        else None,
        row(
            button(
                "End the battle" if over else f"Next: {following}",
                end,
                primary=over or not is_decided,
            )
        ),
        _no_way_out(game) if may_leave else None,
        risk(game) if may_leave else None,
        row(button("Leave the field by choice", {"do": "leave"})) if may_leave else None,
        fold(
            "Other tests, and corrections",
            reminders,
            hint("Tap a model’s name for its chance in any test."),
            row(
                button("Check for tests again", {"do": "check-again"}),
                button("End the battle now", {"do": "finish"}),
            ),
        ),
    )
