"""What a worked example expects, in sentences."""

from collections.abc import Iterator, Mapping

from ...questions.question import Question
from ...rulebook.text import label, percent, plain, show_figure
from ...rulebook.values import name_in

# For a key that is true or false: its sentence, and the word that goes in it for each.
_VERDICTS = {
    "allowed": ("It is {}.", "allowed", "not allowed"),
    "sees": ("The warrior {} the target.", "sees", "cannot see"),
    "may_shoot": ("The warrior {}.", "may shoot", "may not shoot"),
    "may_run": ("The warrior {}.", "may run", "may not run"),
    "may_charge": ("The warrior {} the target.", "may charge", "may not charge"),
    "full_charge": ("A charge covers {}.", "its full distance", "Movement only"),
    "test_to_charge": ("A charge needs {}.", "a Leadership test", "no test"),
    "silhouette": ("The target {} as a silhouette.", "shows", "does not show"),
    "lit": ("The warrior is {}.", "lit", "unlit"),
    "target_lit": ("The target is {}.", "lit", "unlit"),
    "must_test": ("{} is due.", "A test", "No test"),
    "may_leave": ("The warband {} by choice.", "may leave", "may not leave"),
}
# For a figure: its sentence, how the figure is written, and what is said when there is none.
_FIGURES = {
    "needs": ("It needs {} to hit.", "{}+", "no roll"),
    "wound_needs": ("It needs {} to wound.", "{}+", ""),
    "save_needs": ("The target has {}.", "a {}+ save", "no save"),
    "target": ("The test is on {}.", "Leadership {}", ""),
    "attacks": ("The warrior makes {}.", "{} attack{s}", ""),
    "dice": ("The dice to roll number {}.", "{}", ""),
    "shots": ("The warrior takes {}.", "{} shot{s}", ""),
    "initiative": ("The warrior strikes at {}.", "Initiative {}", ""),
    "pace": ("A run or a charge covers {}.", "{} × Movement", ""),
    "spell_range": ("Spells that need sight reach {}.", "{}″", "as far as usual"),
    "shooting_modifier": ("The dark gives {} to shoot.", "{signed}", ""),
    "melee_modifier": ("The dark gives {} to hit in close combat.", "{signed}", ""),
    "leadership_modifier": ("The dark gives {} to Leadership.", "{signed}", ""),
}
_CHANCES = {
    "hit": "to hit",
    "pass": "to pass",
    "a_wins": "that A wins",
    "b_wins": "that B wins",
    "neither": "that neither wins",
    "dead_in_the_end": "of death once every further roll is made",
    "dead_at_most": "of death if every fight and captor goes badly",
    "location": "of a location",
    "found": "to find it",
}
_LISTS_OF_CHANCES = ("outcomes", "effects", "swept", "locations")
_HIGHEST_FACE = 6

Sentence = tuple[str, str, str]


def results(question: Question, expected: Mapping[str, object]) -> Iterator[Sentence]:
    """Yield each expected part of an answer, split around the words that matter."""
    for path, value in expected.items():
        sentence, figure = _result(question, path, value)
        before, _, after = sentence.rpartition("{}")
        yield before, figure, after


def _result(question: Question, path: str, value: object) -> tuple[str, str]:
    *within, key = path.split(".")
    if within and within[-1] in _LISTS_OF_CHANCES:
        end = f"being swept {key}″" if within[-1] == "swept" else f"“{_outcome(question, key)}”"
        return f"The chance of {end} is {{}}.", _chance(value)
    if question.form.calculator == "cast" and path in ("target", "pass"):
        if path == "pass":
            return "The chance to cast is {}.", _chance(value)
        return "It needs {} to cast.", "no roll" if value is None else f"{value}+"
    if question.form.calculator == "rarity" and path == "needs":
        return "It needs {} to find.", f"{value}+"
    if within == ["shards"]:
        return f"The chance of {key} shard{'s' * (key != '1')} is {{}}.", _chance(value)
    if within == ["sales"]:
        return f"Selling {key} brings {{}}.", f"{value} gc"
    if within == ["gains"]:
        return f"The chance to raise {key.replace('_', ' ')} is {{}}.", _chance(value)
    if within == ["survival"]:
        return f"The chance to pass {key} tests in a row is {{}}.", _chance(value)
    if path in _CHANCES:
        return f"The chance {_CHANCES[path]} is {{}}.", _chance(value)
    if path in _VERDICTS and isinstance(value, bool):
        sentence, yes, no = _VERDICTS[path]
        return sentence, yes if value else no
    if path == "strike_order" and isinstance(value, int):
        return "The warrior strikes {}.", _strike_order(value)
    if path in _FIGURES:
        return _figure(path, value)
    steps = (f"row {int(s) + 1}" if s.isdecimal() else label(s) for s in path.split("."))
    return f"The answer for “{', '.join(steps)}” is {{}}.", _plainly(question, value)


def _figure(key: str, value: object) -> tuple[str, str]:
    sentence, written, none = _FIGURES[key]
    if value is None:
        return (sentence, none) if none else (f"There is {{}} for “{label(key)}”.", "no figure")
    if key == "needs" and isinstance(value, int) and value > _HIGHEST_FACE:
        return sentence, str(value)
    signed = show_figure(value, "+") if value else "no modifier"
    return sentence, written.format(show_figure(value), signed=signed, s="s" * (value != 1))


def _strike_order(order: int) -> str:
    if order > 0:
        return "first, even before a charger" if order > 1 else "first"
    return "last" if order else "in order of Initiative"


def _outcome(question: Question, key: str) -> str:
    """Return an end state by the name of its row, if it is the result of a table."""
    rules, stem = question.rules, key.removeprefix("any_")
    hazard = rules.find("hazard", name_in(question.values(), "hazard"))
    for row in hazard.get("rows", ()) if hazard and hazard["procedure"] == "table" else ():
        if hazard and row.get("outcome") == stem and "name" in row:
            return plain(row["name"], hazard, rules.patched, row) + " at least once" * (stem != key)
    return label(key)


def _chance(value: object) -> str:
    top, slash, bottom = str(value).partition("/")
    if top.isdecimal() and (bottom.isdecimal() and int(bottom) if slash else True):
        return f"{value} ({percent(str(value))})" if slash else percent(top)
    return show_figure(value, "%")


def _plainly(question: Question, value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if not isinstance(value, str):
        return show_figure(value)
    entry = question.rules.entries.get(value) or question.rules.find("weapon", value)
    return str(entry["name"]) if entry else _chance(value) if "/" in value else label(value)
