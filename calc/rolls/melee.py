"""One warrior's attacks in one round of close combat."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import Odds, certain, either
from ..effects.limits import MOST_ROLLS, within_reason
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from ..rulebook.steps import PIN, READY, STALL
from ..rulebook.values import Values, name_in
from .attack import Attack, Hand, with_stand_in
from .harm import Harm
from .hitting import Aim, parries_of, parry_against, take_aim
from .landing import land
from .plan import OUT_OF_ACTION, PARRIED, STUNNED, Blows, Hurt, Marks, Plan, Weights
from .step import characteristic_test, take, words_of

MELEE = ("melee", "attack")
_ALWAYS = Fraction(1)
_BEFORE_STRIKING = frozenset(
    key for step in (READY, STALL, PIN) for key in (step.needed, step.test, step.passes, step.fails)
)


class Blow(NamedTuple):
    """What one attack rolls, how many such hits may be parried, and what a parry leaves."""

    situation: Situation
    aim: Aim
    harm: Harm
    parries: int
    parried: dict[int, Weights] | None


def strike(
    rules: Rules, values: Values, workings: Workings, *facts: str, known: list[Blow] | None = None
) -> "Melee":
    """Return a warrior's blows."""
    return Melee(Situation(rules, values, (*MELEE, *facts), workings), known=known)


class Melee(Attack):
    """A round of blows, main hand first.

    Args:
        warrior: The warrior, with the facts of ``MELEE`` told.
        parried: How many parries the target has spent on others. Given, they go on being counted.
        known: The blows of this same question with other hands, to reuse and to add to.
            One that is reused leaves nothing in the workings.
    """

    def __init__(
        self, warrior: Situation, parried: int | None = None, known: list[Blow] | None = None
    ) -> None:
        self._warrior, self._known = warrior, known
        self._consulted: list[Situation] = []
        self._groups: list[Blows] = []
        self._parried, self._parries = parried or 0, 0
        self._strikes = _ALWAYS
        self._mishaps: dict[str, Fraction] = {}
        main = warrior.weapon or warrior.entry("unarmed")
        first = self._striking(main, "first-strike")
        if only := self._only_weapon(first[-1]):
            inputs = {**warrior.inputs, "weapon": warrior.inputs["off-hand"], "off-hand": None}
            facts = (*warrior.facts, "only-hand")
            self._warrior = Situation(
                warrior.rules, inputs, facts, warrior.workings, voice=warrior.voice
            )
            main, first = only, self._striking(only, "first-strike")
        super().__init__(first[-1])
        self._slays = self.allowed and self._line_up(main, first)
        if self._groups:
            volleys = tuple(map(Harm.volley, self.harms, self._groups))
            is_counted = parried is not None or any(volley.further for volley in volleys)
            left = max(self._parries - self._parried, 0)
            self.plan = Plan(land(tuple(self._groups), left, is_counted), volleys, self._parries)
        self._consulted[0].remark()

    def _only_weapon(self, first: Situation) -> Entry | None:
        """Return the off hand's weapon if the main hand is empty, since it then does the work."""
        name = name_in(first.inputs, "off-hand")
        if not name or first.weapon is not first.entry("unarmed") or first.applying(PIN.test):
            return None
        off = first.rules.find("weapon", name)
        return off if off and off["kind"] == "melee" else None

    def _line_up(self, main: Entry | None, chain: list[Situation]) -> bool:
        """Line up the blows. Return whether the target is taken out with no dice."""
        first = self.situation
        attacks = first.whole("attacks")
        self.count = within_reason(attacks and attacks + first.whole("extra-attacks"), "attacks")
        if not self.count:
            self.words = "No attacks"
            return False
        if not first.in_play.keys().isdisjoint(_BEFORE_STRIKING):
            self._check_nerve()
        if first["slain"]:
            self.hit, self.words = _ALWAYS, "Out of action, with no dice"
            return True
        self._add(chain, main, self.count)
        aim = self.hands[0].aim
        self.hit, self.needed = aim.chance, aim.needed
        self.to_hit, self.words = aim.words, self.hands[0].words
        name = name_in(first.inputs, "off-hand")
        off = first.rules.find("weapon", name) if name else self._consulted[0].entry("spare-hand")
        if off and is_weapon(off):
            second = self._striking(off, "off-hand-attack", "first-strike")
            extra = within_reason(second[-1].whole("off-hand-attacks"), "off-hand attacks")
            if extra and not second[-1].effects("forbid"):
                self._add(second, off, extra, "off-hand-attack")
                self.count += extra
        if "own-blows" in first.in_play:
            self._add_own_blows()
        return False

    def _add_own_blows(self) -> None:
        for effect in self.situation.applying("own-blows"):
            number = self.situation.amount(effect)
            if isinstance(number, int) and within_reason(number, "attacks") > 0:
                self._add_group(self._striking(effect.entry, "own-blow")[:1], number)
                self.count += number

    def _check_nerve(self) -> None:
        """Work out the chance that the blows are struck at all."""
        situation = self.situation
        ready, stall = take(situation, READY), take(situation, STALL)
        self._strikes = (ready.chance if ready else _ALWAYS) * (1 - stall.chance if stall else 1)
        if situation[READY.fails]:
            self._strikes = Fraction(0)
        if self._strikes != 1:
            self._mishaps["does_not_fight"] = 1 - self._strikes
        for name in sorted(words_of(situation, PIN.test, "test")):
            own, theirs = (
                characteristic_test(situation, name, each).chance for each in (False, True)
            )
            tries = self._strikes
            self._strikes *= own * (1 - theirs)
            self._mishaps["pinned"] = self._strikes
            self._mishaps["held_down"] = tries * own * theirs
            self._mishaps["gets_up"] = tries * (1 - own) * theirs

    def _striking(self, weapon: Entry | None, *facts: str) -> list[Situation]:
        chain = with_stand_in(self._warrior.but((*self._warrior.facts, *facts), weapon))
        self._consulted += chain
        return chain

    def _add(self, first: list[Situation], weapon: Entry | None, number: int, *facts: str) -> None:
        self._add_group(first, number)
        if number > 1 and self.asked("first-strike"):
            self._groups[-1] = self._groups[-1]._replace(number=1)
            self._add_group(self._striking(weapon, *facts), number - 1)
            opening, rest = self.hands[-2:]
            if opening.weapon is rest.weapon and opening.words == rest.words:
                self.hands[-2:] = [opening._replace(lines=opening.lines + rest.lines)]
            else:
                self.hands[-2] = opening._replace(attacks=1)

    def _blow(self, situation: Situation) -> Blow:
        for blow in self._known or ():
            if situation.weapon is blow.situation.weapon and situation.repeats(blow.situation):
                self._consulted.append(blow.situation)
                return blow
        aim = take_aim(situation)
        harm = Harm(situation, aim.kinds)
        harm.retry(situation, aim)
        parries = min(parries_of(situation), MOST_ROLLS) if aim.needed is not None else 0
        parried = None
        if parries > self._parried:
            parried = parry_against(situation, aim, min(harm.strengths.weights))
        blow = Blow(situation, aim, harm, 0 if parried is None else parries, parried)
        if self._known is not None:
            self._known.append(blow)
        return blow

    def _add_group(self, chain: list[Situation], number: int) -> None:
        situation = chain[-1]
        _, aim, harm, parries, parried = self._blow(situation)
        self._parries = max(self._parries, parries)
        self._groups.append(aim.blows(number, parried))
        self.harms.append(harm)
        lines = [line for each in chain for line in each.said]
        is_off = not situation.facts.isdisjoint(("off-hand-attack", "only-hand"))
        left = max(parries - self._parried, 0)
        is_own = "own-blow" in situation.facts
        self.hands.append(Hand(is_off, situation.weapon, number, aim, harm, lines, left, is_own))

    def asked(self, fact: str) -> bool:
        """Return whether any blow has depended on a fact."""
        return any(situation.asked(fact) for situation in self._consulted)

    def against(self, wounds: int, marks: Marks = ()) -> Odds[Hurt]:
        marks = tuple(sorted((*marks, *[PARRIED] * self._parried)))
        hurt = certain(Hurt(1, OUT_OF_ACTION)) if self._slays else super().against(wounds, marks)
        if self._strikes is _ALWAYS:
            return hurt
        return either(self._strikes, hurt, certain(Hurt(max(wounds, 1), 0, marks)))

    def effects_of(self, hurt: Odds[Hurt]) -> dict[str, Fraction]:
        effects = self._mishaps | super().effects_of(hurt)
        if self.situation.holds("drops-light"):
            effects["light_dropped"] = hurt.chance(lambda state: state.injury >= STUNNED)
        return effects
