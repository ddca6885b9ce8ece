"""One warrior's attacks in one round of close combat."""

from fractions import Fraction

from ..dice import Odds, at_least, either
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from .attack import Attack, Hand, extras_of, with_stand_in
from .harm import BROKE, Harm, Hurt, side_effects, slain, suffer, untouched
from .hitting import Blows, Parry, land, parry_of, take_aim
from .injuries import STUNNED
from .tests import passes

MELEE = ("melee", "attack")
MAIN_HAND, OFF_HAND = range(2)


class Melee(Attack):
    """A round of blows, main hand first.

    Args:
        warrior: The warrior, with the facts of ``MELEE`` told.
        may_parry: False once the target has spent its parry on someone else.
    """

    def __init__(self, warrior: Situation, may_parry: bool = True) -> None:
        self._warrior = warrior
        self._consulted: list[Situation] = []
        self._chains: dict[Situation, list[Situation]] = {}
        self._groups: list[Blows] = []
        self._may_parry = may_parry
        self._parry: Parry | None = None
        self._strikes = Fraction(1)
        main = warrior.weapon or warrior.entry("unarmed")
        first = self._striking(main, MAIN_HAND, first=True)
        self._leading_hand = MAIN_HAND
        if only := self._only_weapon(first):
            inputs = {**warrior.inputs, "weapon": warrior.inputs["off-hand"], "off-hand": None}
            self._warrior = Situation(
                warrior.rules, inputs, warrior.facts, warrior.workings, voice=warrior.voice
            )
            main, self._leading_hand = only, OFF_HAND
            first = self._striking(main, MAIN_HAND, first=True)
        super().__init__(first)
        self._slays = self.allowed and self._plan(main)
        self._landed = land(self._groups, self._parry)
        beside = side_effects(self._landed, self.harms)
        self.effects |= {name: self._strikes * chance for name, chance in beside.items()}
        self._consulted[0].remark()

    def _only_weapon(self, first: Situation) -> Entry | None:
        """Return the off hand's weapon if the main hand is empty, since it then does the work."""
        name = first.inputs.get("off-hand")
        if not name or first.weapon is not first.entry("unarmed") or first.holds("pinning"):
            return None
        off = first.rules.find("weapon", name)
        return off if off and off["kind"] == "melee" else None

    def _plan(self, main: Entry | None) -> bool:
        """Line up the blows. Return whether the target is taken out with no dice."""
        first = self.situation
        attacks = first.whole("attacks")
        self.count = within_reason(attacks and attacks + first.whole("extra-attacks"), "attacks")
        if not self.count:
            self.words = "No attacks"
            return False
        self._check_nerve()
        if first.holds("slain"):
            self.hit, self.words = Fraction(1), "Out of action, with no dice"
            return True
        self._add(first, main, MAIN_HAND, self.count)
        aim = self._groups[0].aim
        self.hit, self.needed = aim.chance, aim.needed
        self.to_hit, self.words = aim.words, self.hands[0].words
        self.extras = self.hands[0].extras
        name = first.inputs.get("off-hand")
        off = first.rules.find("weapon", name) if name else self._consulted[0].entry("spare-hand")
        if off and off["type"] == "weapon":
            second = self._striking(off, OFF_HAND, first=True)
            extra = within_reason(second.whole("off-hand-attacks"), "off-hand attacks")
            if extra and not second.effects("forbid"):
                self._add(second, off, OFF_HAND, extra)
                self.count += extra
        return False

    def _check_nerve(self) -> None:
        """Work out the chance that the blows are struck at all."""
        situation = self.situation
        if stalls := at_least(situation.score("stalls-on")):
            self.effects["does_not_fight"] = stalls
            self._strikes = 1 - stalls
        if situation.holds("pinning"):
            own, theirs = passes(situation, "strength"), passes(situation, "strength", "target-")
            tries = self._strikes
            self._strikes *= own * (1 - theirs)
            self.effects["pinned"] = self._strikes
            self.effects["held_down"] = tries * own * theirs
            self.effects["gets_up"] = tries * (1 - own) * theirs

    def _striking(self, weapon: Entry | None, hand: int, first: bool) -> Situation:
        facts = set(self._warrior.facts)
        if hand == OFF_HAND:
            facts.add("off-hand-attack")
        if first:
            facts.add("first-strike")
        chain = with_stand_in(self._warrior.but(facts, weapon))
        self._consulted += chain
        self._chains[chain[-1]] = chain
        return chain[-1]

    def _add(self, first: Situation, weapon: Entry | None, hand: int, number: int) -> None:
        self._add_group(first, hand, number)
        if number > 1 and self.asked("first-strike"):
            self._groups[-1] = self._groups[-1]._replace(number=1)
            self._add_group(self._striking(weapon, hand, first=False), hand, number - 1)
            opening, rest = self.hands[-2:]
            if opening.weapon is rest.weapon and opening.words == rest.words:
                self.hands[-2:] = [opening._replace(lines=opening.lines + rest.lines)]
            else:
                self.hands[-2] = opening._replace(attacks=1)

    def _add_group(self, situation: Situation, hand: int, number: int) -> None:
        aim, harm = take_aim(situation), Harm(situation, max(hand, self._leading_hand))
        parryable = aim.needed is not None and self._can_be_parried(situation, harm)
        self._groups.append(Blows(number, aim, parryable))
        self.harms.append(harm)
        lines = [line for each in self._chains[situation] for line in each.said]
        is_off = OFF_HAND in (hand, self._leading_hand)
        extras = extras_of(harm, aim.rerolls, parryable) if aim.chance else ()
        self.hands.append(Hand(is_off, situation.weapon, number, aim, harm.rolls, lines, extras))

    def _can_be_parried(self, situation: Situation, harm: Harm) -> bool:
        parry = parry_of(situation) if self._may_parry else None
        if parry is None or situation.holds("unparryable"):
            return False
        limit = situation.number("parry-limit")
        if (
            parry != "forces-reroll"
            and limit is not None
            and min(harm.by_strength.weights) >= limit
        ):
            situation.say(situation.source("parry-limit"), "The blow is too strong to parry.")
            return False
        self._parry = parry
        return True

    def asked(self, fact: str) -> bool:
        """Return whether any blow has depended on a fact."""
        return any(situation.asked(fact) for situation in self._consulted)

    def against(self, wounds: int) -> Odds[Hurt]:
        hurt = slain() if self._slays else suffer(self._landed, self.harms, wounds)
        return either(self._strikes, hurt, untouched(wounds))

    def effects_of(self, hurt: Odds[Hurt]) -> dict[str, Fraction]:
        effects = dict(self.effects)
        if any(state.critical >= BROKE for state in hurt.weights):
            effects["weapon_broken"] = hurt.chance(lambda state: state.critical >= BROKE)
        if self.situation.holds("drops-light"):
            effects["light_dropped"] = hurt.chance(lambda state: state.injury >= STUNNED)
        return effects
