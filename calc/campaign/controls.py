"""A question as controls. ``after-battle.js`` reads their ``data-`` attributes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from ..forms.chances import bar, chance_text
from ..forms.markup import Html, join, tag
from ..rulebook.text import written
from ..warband.screens.parts import button
from .asking import LUCK, Chance, Option, Question

# A die with more faces than a row can hold is typed.
_MOST_FACES = 10
# A longer table stands below the dice, which stay in view.
_SHORT_TABLE = 7
_SEARCHED_FROM = 40

Act = Callable[..., str]


def controls(question: Question, act: Act) -> Iterator[Html]:
    """Yield a question's chances, and the ways to answer it."""
    is_short = len(question.chances) <= _SHORT_TABLE
    if question.chances and is_short:
        yield _chances(question.chances)
    if question.options:
        yield _options(question.options, act)
    elif question.dice:
        yield _dice(question.dice, act("answer"))
    else:
        boxes = (stepper(e.name, f"n{n}", e.least, e.most) for n, e in enumerate(question.numbers))
        send = tag("button", "Go on", class_="wl-button wl-primary")
        yield tag("form", boxes, send, data_do=act("answer"), data_sends="answer")
    if question.can_be_rolled:
        luck = f"{max(len(question.dice), 1)} {LUCK}"
        yield button("Roll", act("roll"), look="wl-primary", data_luck=luck)
    if not is_short:
        yield _chances(question.chances)


def stepper(words: str, name: str, least: int, most: int) -> Html:
    """Return a labelled number between two buttons."""

    def step(by: int, sign: str, said: str) -> Html:
        return tag("button", sign, type="button", data_step=by, aria_label=f"{said}: {words}")

    bounds = {"min": least, "max": most, "value": least, "id": f"ab-{name}"}
    box = tag("input", type="number", inputmode="numeric", name=name, required=True, **bounds)
    steps = tag("span", step(-1, "−", "Less"), box, step(1, "+", "More"), class_="wl-stepper")
    return tag("div", tag("label", words, for_=f"ab-{name}"), steps, class_="ab-number")


def _dice(dice: Sequence[int], action: str) -> Html:
    """Each die has a row of its own, so that a second tap on a face changes nothing."""

    def die(number: int, sides: int) -> Html:
        name = f"Die {number}" if dice[1:] else "The die"
        if sides > _MOST_FACES:
            return stepper(f"{name}, a D{sides}", f"d{number}", 1, sides)
        faces = (
            tag(
                "button",
                str(face),
                type="button",
                class_="wl-button",
                aria_pressed="false",
                value=face,
            )
            for face in range(1, sides + 1)
        )
        return tag("div", faces, class_="ab-faces", role="group", aria_label=name, data_die=True)

    is_typed = max(dice) > _MOST_FACES
    words = "Tap your dice, one in each row." if dice[1:] else "Tap your die."
    return tag(
        "form",
        None if is_typed else tag("p", words, class_="wl-muted"),
        (die(number, sides) for number, sides in enumerate(dice, 1)),
        tag("button", "Go on", class_="wl-button") if is_typed else None,
        data_do=action,
        data_sends="answer",
    )


def _options(options: Sequence[Option], act: Act) -> Html:
    def one(option: Option) -> Html:
        chance = None if option.chance is None else tag("span", chance_text(written(option.chance)))
        best = tag("span", "Best", class_="wl-badge") if option.is_advised else None
        detail = tag("small", option.detail) if option.detail else None
        look = "ab-option" if options[1:] else "wl-primary"
        words = join(tag("span", option.name), best, chance, detail)
        return button(words, act("answer", answer=option.value), look=look)

    def grouped() -> Iterator[Html]:
        for name, found in groupby(options, key=lambda each: each.group):
            buttons = tag("div", map(one, found), class_="ab-options")
            yield tag("details", tag("summary", name), buttons) if name else buttons

    box = tag("input", type="search", placeholder="Find by name", aria_label="Find by name")
    return join(box if len(options) >= _SEARCHED_FROM else None, grouped())


def _chances(chances: Sequence[Chance]) -> Html:
    longest = float(max(each.chance for each in chances)) or 1
    has_rolls = any(each.rolls for each in chances)
    rows = (
        tag(
            "tr",
            tag("td", each.rolls) if has_rolls else None,
            tag(
                "th",
                each.name,
                tag("small", each.detail) if each.detail else None,
                bar(written(each.chance), scale=longest),
                scope="row",
            ),
            tag("td", chance_text(written(each.chance))),
        )
        for each in chances
    )
    return tag("table", tag("tbody", rows), class_="ab-chances", aria_label="Chances")
