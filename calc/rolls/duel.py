"""Two warriors fighting round after round, as a chain of states."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..dice import Odds, certain, either, even
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..rulebook import Rules
from ..rulebook.values import Value, Values, name_in, whole_in
from .chain import Ending, solve
from .leadership import take_test
from .melee import MELEE, Melee
from .patience import Work
from .plan import BROKEN_HANDS, KNOCKED_DOWN, OUT_OF_ACTION, STUNNED, UNHARMED, Hurt, Marks, lasting

SIDES_OF_DUEL = ("A", "B")
TARGET_STATES = {UNHARMED: "standing", KNOCKED_DOWN: "knocked-down", STUNNED: "stunned"}
# The target's inputs that have no ``target-`` before them.
DEFENCES = ("toughness", "wounds", "save", "helmet", "parry")


class Fighter(NamedTuple):
    """What can change about a warrior in a duel."""

    wounds: int
    injury: int
    hands: tuple[str | None, str | None]
    was_floored: bool = False
    has_struck: bool = False
    stupid: bool = False
    used: Marks = ()


class Round(NamedTuple):
    """A round about to begin, in the turn of one side."""

    fighters: tuple[Fighter, Fighter]
    turn: int
    is_first: bool


Fighters = tuple[Fighter, Fighter]
# A round to come, or the side that has won.
State = Round | int


class Duel:
    """Works out each side's blows once for each way that the fight can stand.

    Attributes:
        leaves_out_flight: Whether the odds take it that a fear test is passed.
    """

    def __init__(
        self, rules: Rules, sides: Sequence[Values], charger: int | None, workings: Workings
    ) -> None:
        self._rules, self._sides, self._charger, self._workings = rules, sides, charger, workings
        # Recovery is built into every turn, so its rule is looked up only to be named.
        Situation(rules, {}, ("duel",), workings).entry("recovery")
        self._melees: dict[tuple[object, ...], Melee] = {}
        self._orders: dict[object, tuple[int, int]] = {}
        self._blows: dict[object, Odds[Hurt]] = {}
        self._strikes: dict[object, Odds[Fighters | int]] = {}
        self._fights: dict[object, Odds[Fighters | int]] = {}
        self.leaves_out_flight = False
        first, second = (
            Fighter(
                max(whole_in(side, "wounds"), 1),
                UNHARMED,
                (name_in(side, "weapon") or None, name_in(side, "off-hand") or None),
            )
            for side in sides
        )
        self._fresh = first, second
        self._fear = [self._fear_test(who) for who in (0, 1)]
        self._stays_alert = [self._stupidity_test(who) for who in (0, 1)]
        self._remembers = [self._remembered(who) for who in (0, 1)]

    def ending(self) -> Work[Ending[State]]:
        """Return who wins, and after how many rounds."""
        turns = (0, 1) if self._charger is None else (self._charger,)
        start: Odds[State] = even(Round(self._fresh, turn, True) for turn in turns)
        return solve(start, self._play)

    def every_melee(self, who: int) -> list[Melee]:
        """Return a warrior's blows in each way that the fight has been found to stand."""
        return [melee for key, melee in self._melees.items() if key[0] == who]

    def usual_melees(self, who: int) -> list[Melee]:
        """Return a warrior's first and later blows, while nothing has befallen either side."""
        own, target = self._fresh[who], self._fresh[1 - who]
        fear = (
            "passed" if self._fear[who].chance_of("passed") else next(iter(self._fear[who].weights))
        )
        later = own._replace(has_struck="has-struck" in self._remembers[who])
        keys = (
            _melee_key(who, True, fear, own, target),
            _melee_key(who, False, None, later, target),
        )
        return [self._melees[key] for key in keys if key in self._melees]

    def _situation(
        self, who: int, fighters: Fighters, first: bool, *facts: str, fear: str | None = None
    ) -> Situation:
        inputs = facing(self._inputs(who, fighters), self._inputs(1 - who, fighters))
        inputs |= {"target-state": TARGET_STATES[fighters[1 - who].injury], "fear": fear}
        inputs |= {"first-round": first, "charging": first and self._charger == who}
        inputs["charged"] = first and self._charger == 1 - who
        memory = {
            "later-round": not first,
            "was-floored": fighters[who].was_floored,
            "has-struck": fighters[who].has_struck,
        }
        told = (*MELEE, "duel", *facts, *filter(memory.get, memory))
        return Situation(self._rules, inputs, told, self._workings, voice=f"{SIDES_OF_DUEL[who]}: ")

    def _inputs(self, who: int, fighters: Fighters) -> dict[str, Value]:
        fighter = fighters[who]
        inputs = {**self._sides[who], "stupid": fighter.stupid}
        inputs["weapon"], inputs["off-hand"] = fighter.hands
        # A light that was also a weapon is lost with it.
        if any(map(self._burns, self._fresh[who].hands)):
            inputs["has-light"] = any(map(self._burns, fighter.hands))
        return inputs

    def _burns(self, name: str | None) -> bool:
        weapon = self._rules.find("weapon", name) if name else None
        return bool(weapon and "radius" in weapon["figures"])

    def _fear_test(self, who: int) -> Odds[str | None]:
        situation = self._situation(who, self._fresh, True)
        test = situation.entry("fear-test") if situation.holds("tests-for-fear") else None
        result = take_test(situation, test, "duel") if test else None
        if result is None or not result.is_due:
            return certain(None)
        if situation.holds("flees-from-fear"):
            self.leaves_out_flight = True
            return certain("passed")
        return either(result.chance, certain("passed"), certain("failed"))

    def _stupidity_test(self, who: int) -> Fraction:
        situation = self._situation(who, self._fresh, False)
        test = situation.entry("stupidity-test") if situation.holds("tests-for-stupidity") else None
        result = take_test(situation, test, "duel") if test else None
        return result.chance if result and result.is_due else Fraction(1)

    def _remembered(self, who: int) -> set[str]:
        """Return the parts of a warrior's past that any rule asks about."""
        rounds = [
            Melee(Situation(self._rules, each.inputs, each.facts, Workings(is_worded=False)))
            for each in (self._situation(who, self._fresh, first) for first in (True, False))
        ]
        return {
            fact for fact in ("was-floored", "has-struck") if any(r.asked(fact) for r in rounds)
        }

    def _play(self, state: State) -> Odds[State] | None:
        if isinstance(state, int):
            return None
        turn, fighter = state.turn, state.fighters[state.turn]
        stood = turn if fighter.injury == KNOCKED_DOWN else None
        recovered = fighter._replace(injury=KNOCKED_DOWN if fighter.injury == STUNNED else UNHARMED)
        alert, stupid = (
            certain(_with(state.fighters, turn, recovered._replace(stupid=failed)))
            for failed in (False, True)
        )
        ready = either(self._stays_alert[turn], alert, stupid)
        fought = ready.then(lambda fighters: self._fight(fighters, state.is_first, stood))
        return fought.map(lambda end: end if isinstance(end, int) else Round(end, 1 - turn, False))

    def _fight(self, fighters: Fighters, first: bool, stood: int | None) -> Odds[Fighters | int]:
        key = fighters, first, stood
        if key not in self._fights:
            self._fights[key] = self._exchange_blows(fighters, first, stood)
        return self._fights[key]

    def _exchange_blows(
        self, fighters: Fighters, first: bool, stood: int | None
    ) -> Odds[Fighters | int]:
        def in_turn(who: int) -> Odds[Fighters | int]:
            struck = self._strike(who, fighters, first)
            return struck.then(
                lambda end: (
                    certain(end) if isinstance(end, int) else self._strike(1 - who, end, first)
                )
            )

        if any(fighter.injury for fighter in fighters):
            return in_turn(0)
        places = [self._place(who, fighters, first, stood == who) for who in (0, 1)]
        return even(who for who in (0, 1) if places[who] == max(places)).then(in_turn)

    def _place(self, who: int, fighters: Fighters, first: bool, stood: bool) -> tuple[int, int]:
        key = who, first, stood, fighters[0].hands, fighters[1].hands
        if key not in self._orders:
            situation = self._situation(who, fighters, first, *["just-stood"] * stood)
            self._orders[key] = situation.whole("strike-order"), situation.whole("initiative")
        return self._orders[key]

    def _strike(self, who: int, fighters: Fighters, first: bool) -> Odds[Fighters | int]:
        if fighters[who].injury:
            return certain(fighters)
        key = who, fighters, first
        if key not in self._strikes:
            fear = self._fear[who] if first else certain(None)
            self._strikes[key] = fear.then(lambda result: self._strike_after(result, *key))
        return self._strikes[key]

    def _strike_after(
        self, fear: str | None, who: int, fighters: Fighters, first: bool
    ) -> Odds[Fighters | int]:
        own, target = fighters[who], fighters[1 - who]
        key = _melee_key(who, first, fear, own, target)
        if key not in self._melees:
            self._melees[key] = Melee(self._situation(who, fighters, first, fear=fear))
        melee = self._melees[key]
        struck = key, target.wounds, target.used
        if struck not in self._blows:
            hurt = melee.against(target.wounds, target.used)
            kept = hurt.map(lambda h: h._replace(marks=lasting(h.marks, *BROKEN_HANDS)))
            self._blows[struck] = kept.reduced()
        if "has-struck" in self._remembers[who] and melee.count:
            own = own._replace(has_struck=True)
        return self._blows[struck].map(lambda hurt: self._after(who, own, target, hurt, melee))

    def _after(
        self, who: int, own: Fighter, target: Fighter, hurt: Hurt, melee: Melee
    ) -> Fighters | int:
        if hurt.injury == OUT_OF_ACTION:
            return who
        if any(broken := [hand in hurt.marks for hand in BROKEN_HANDS]):
            own = self._without(own, broken)
        target = Fighter(hurt.wounds, *target[1:-1], lasting(hurt.marks))
        if hurt.injury >= KNOCKED_DOWN:
            floored = "was-floored" in self._remembers[1 - who]
            target = target._replace(injury=hurt.injury, was_floored=floored)
            if hurt.injury == STUNNED and melee.situation.holds("drops-light"):
                target = self._without(target, list(map(self._burns, target.hands)))
        return (target, own) if who else (own, target)

    def _without(self, fighter: Fighter, is_lost: list[bool]) -> Fighter:
        main, off = (
            None if lost else name for name, lost in zip(fighter.hands, is_lost, strict=True)
        )
        spare = self._rules.find("weapon", off) if off and not main else None
        return fighter._replace(
            hands=(off, None) if spare and spare["kind"] == "melee" else (main, off)
        )


def facing(own: Values, target: Values) -> dict[str, Value]:
    """Return the inputs of one duellist's blows against the other."""
    inputs = {**own, **{f"target-{name}": value for name, value in target.items()}}
    return inputs | {name: target[name] for name in DEFENCES}


def _melee_key(
    who: int, first: bool, fear: str | None, own: Fighter, target: Fighter
) -> tuple[object, ...]:
    return who, first, fear, own[1:-1], target.injury, target.hands, target.stupid


def _with(fighters: Fighters, who: int, fighter: Fighter) -> Fighters:
    return (fighters[0], fighter) if who else (fighter, fighters[1])
