"""Several attackers strike one target in turn, so that one can finish what another floored."""

from ..dice import Odds, certain
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..questions.answer_types import GangFindings
from ..questions.attacks import melee_fields
from ..questions.blocks import as_written, bars, outcome_bars, table
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.catalogue import BUILT_IN, WARRIOR
from ..questions.field import Field
from ..questions.form_fields import prefixed
from ..questions.hands import head_by_hand, roll_rows
from ..questions.loadouts import Score, arm, severity
from ..questions.question import Question
from ..rolls.attack import outcomes
from ..rolls.duel import TARGET_STATES
from ..rolls.melee import MELEE, Melee
from ..rolls.plan import OUT_OF_ACTION, PARRIED, Hurt, lasting
from ..rulebook import Rules
from ..rulebook.text import counted, percent
from ..rulebook.values import Values, name_in, whole_in

_OTHERS = {"b-": "Second attacker", "c-": "Third attacker", "d-": "Fourth attacker"}
_TARGETS_GEAR = ("target-weapon", "target-off-hand", "target-equipment")
_OWN_SITUATION = ("charging", "charged", "has-light")


def _is_own(field: Field) -> bool:
    return field.group == WARRIOR or field.name in _OWN_SITUATION


def _fields(rules: Rules) -> list[Field]:
    count = BUILT_IN["count"]._replace(common=True)
    melee = melee_fields(rules)
    declared = [f._replace(unlisted=True) for f in melee if f.owners and f.group != "Target"]
    own = [*filter(_is_own, melee), count, *declared]
    others = [field for prefix, group in _OTHERS.items() for field in prefixed(own, prefix, group)]
    return [count, *melee, *others]


def _usual_count(question: Question) -> int:
    """Return how many are alike unless it is given: a gang, or one if others are filled in."""
    return 1 if any(map(question.has_side, _OTHERS)) else whole_in(question.form.defaults, "count")


def _adapt(field: Field, question: Question) -> Field:
    if field.base_name != "count":
        return field
    return field._replace(default=1 if field.prefix else _usual_count(question))


def _attackers(question: Question) -> list[Values]:
    count = whole_in(question.given, "count") or _usual_count(question)
    attackers: list[Values] = [question.values()] * count
    for prefix in filter(question.has_side, _OTHERS):
        values = question.values(prefix, shares=lambda field: not _is_own(field))
        attackers += [values] * (whole_in(question.given, prefix + "count") or 1)
    return attackers


class _Turn:
    """One kind of attacker, against the target in whatever state the others left it."""

    def __init__(self, rules: Rules, values: Values, workings: Workings) -> None:
        self._rules, self._values, self._workings = rules, values, workings
        self._melees: dict[tuple[str, int], Melee] = {}
        self._results: dict[Hurt, Odds[Hurt]] = {}

    def melee(self, hurt: Hurt) -> Melee:
        given, parried = name_in(self._values, "target-state"), hurt.marks.count(PARRIED)
        states = list(TARGET_STATES.values())
        state = max(given, TARGET_STATES.get(hurt.injury, given), key=states.index)
        if (state, parried) not in self._melees:
            values = {**self._values, "target-state": state}
            situation = Situation(self._rules, values, MELEE, self._workings)
            self._melees[state, parried] = Melee(situation, parried)
        return self._melees[state, parried]

    @property
    def melees(self) -> list[Melee]:
        return list(self._melees.values())

    def __call__(self, hurt: Hurt) -> Odds[Hurt]:
        if hurt.injury == OUT_OF_ACTION:
            return certain(hurt)
        if hurt not in self._results:
            after = self.melee(hurt).against(hurt.wounds, lasting(hurt.marks))
            self._results[hurt] = after.map(
                lambda h: Hurt(h.wounds, max(h.injury, hurt.injury), lasting(h.marks, PARRIED))
            ).reduced()
        return self._results[hurt]


def _run(rules: Rules, question: Question, workings: Workings) -> Result[GangFindings]:
    gang = _attackers(question)
    # The others' best hands and their blows depend only on what the target holds.
    others: dict[tuple[object, ...], tuple[Values, _Turn]] = {}

    def behind(first: Values, own: Values) -> tuple[Values, _Turn]:
        key = id(own), first["target-weapon"], first["target-off-hand"]
        if key not in others:
            target = {name: first[name] for name in _TARGETS_GEAR} | {"target-owns": None}
            values = arm(rules, question.form, {**own, **target}, workings.aside()).values
            others[key] = values, _Turn(rules, values, workings.aside())
        return others[key]

    def score(first: Values, record: Workings) -> Score:
        leading, hurt = (
            _Turn(rules, first, record),
            certain(Hurt(max(whole_in(first, "wounds"), 1))),
        )
        for own in gang:
            hurt = hurt.then(leading if own is gang[0] else behind(first, own)[1])
        return severity(hurt)

    first, switches = arm(rules, question.form, gang[0], workings, score)
    attackers = [first if own is gang[0] else behind(first, own)[0] for own in gang]
    return _in_turn(rules, attackers, workings)._replace(loadouts=switches)


def _in_turn(rules: Rules, attackers: list[Values], workings: Workings) -> Result[GangFindings]:
    turns = {id(values): _Turn(rules, values, workings) for values in attackers}
    start = Hurt(max(whole_in(attackers[0], "wounds"), 1))
    hurt, after = certain(start), {}
    for number, values in enumerate(attackers, 1):
        hurt = hurt.then(turns[id(values)])
        after[str(number)] = hurt.chance(lambda state: state.injury == OUT_OF_ACTION)
    ends, running = as_written(outcomes(hurt)), as_written(after)
    kinds = {_whose(attackers, key): turn for key, turn in turns.items()}
    opening = {whose: turn.melee(start) for whose, turn in kinds.items()}
    banned = {whose: melee.words for whose, melee in opening.items() if not melee.allowed}
    allowed = len(banned) < len(kinds)
    answer: GangFindings = {"allowed": allowed, "outcomes": ends, "out_of_action_after": running}
    if not allowed:
        return not_allowed(answer, " ".join(dict.fromkeys(banned.values())))
    _head_reasons(kinds, workings)
    headline = f"{counted(len(attackers), 'attacker')} in turn"
    chance = ends["out_of_action"]
    labels = {n: f"Attacker {n}" for n in running}
    rolls = [row for whose, melee in opening.items() for row in roll_rows(whose, melee)]
    blocks = [
        *outcome_bars(ends, {}),
        bars("Out of action after", running, labels),
        table("Until the target is floored", ("Who", "Roll"), rolls),
    ]
    summary = f"{headline}: out of action {percent(chance)} of the time."
    summary += "".join(f" {whose}: not allowed. {why}" for whose, why in banned.items())
    note = f"{', '.join(banned)}: not allowed" if banned else ""
    return Result(answer, summary, headline, chance, "out of action", blocks, note)


def _whose(attackers: list[Values], key: int) -> str:
    places = [number for number, values in enumerate(attackers, 1) if id(values) == key]
    return f"Attackers {places[0]}–{places[-1]}" if len(places) > 1 else f"Attacker {places[0]}"


def _head_reasons(kinds: dict[str, _Turn], workings: Workings) -> None:
    for whose, turn in kinds.items():
        head_by_hand(workings, turn.melees, whose if len(kinds) > 1 else "")
    # What is true of every attacker is said once.
    workings.headings = {
        line: titles for line, titles in workings.headings.items() if titles != list(kinds)
    }


GANG = Calculator(
    "gang",
    "Ganging up",
    "Several warriors strike one target in turn. Will one finish what another floors?",
    _fields,
    _run,
    companions=("melee",),
    adapt=_adapt,
)
