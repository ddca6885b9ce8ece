"""One warrior's shots in one shooting phase."""

from fractions import Fraction
from functools import lru_cache

from ..dice import Odds, at_most, certain, either, even, every_time
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..rulebook import Rules
from ..rulebook.entries import Entry, Figure
from ..rulebook.steps import MISFIRE, READY
from ..rulebook.text import counted
from ..rulebook.values import Values, whole_in
from .attack import Attack, Extra, extras_of, join_words, with_stand_in
from .harm import Harm, require_figure
from .hitting import Aim, take_aim
from .landing import TALLY, as_odds, as_weights
from .misfires import with_misfires
from .plan import Blows, Hurt, Plan, Weights
from .step import by_chance, take

SHOOTING = ("shooting", "attack")
_NO_HITS = certain(0)
_ALWAYS = Fraction(1)
_ONE: Weights = ((1, 1),)
_BEFORE_FIRING = frozenset(
    key for step in (READY, MISFIRE) for key in (step.needed, step.test, step.passes, step.fails)
)


def shoot(rules: Rules, values: Values, workings: Workings, *facts: str) -> "Shooting":
    """Return a warrior's shots."""
    return Shooting(Situation(rules, values, (*SHOOTING, *facts), workings))


class Shooting(Attack):
    """Every shot of a phase, at one target."""

    def __init__(self, warrior: Situation) -> None:
        situation = with_stand_in(warrior)[-1]
        require_figure(situation, "range")
        super().__init__(situation)
        if "owns" in situation.inputs and not situation.weapon:
            self.allowed, self.words = False, "The warrior has no missile weapon."
            situation.say(situation.entry("unarmed"), self.words)
        # The chance of each mishap in one firing.
        self._mishaps: dict[str, Fraction] = {}
        self._aim: Aim | None = None
        self._shots = self._number_of_shots() if self.allowed else None
        if self._shots:
            self._fire(self._shots)
        if situation.weapon and situation.number("reach") is None:
            situation.leave_out(situation.weapon, "Its pack gives no range, so none is applied.")
        situation.remark()

    def _number_of_shots(self) -> Odds[int] | None:
        situation = self.situation
        shots = situation.rolled("usual-shots")
        if chosen := whole_in(situation.inputs, "shots"):
            most = max(*shots.weights, situation.whole("shots-allowed"))
            if chosen > most:
                self.allowed = False
                self.words = f"Only {counted(most, 'shot')} can be fired here."
                situation.say(situation.weapon, self.words)
                return None
            shots = certain(chosen)
        self.count = within_reason(max(shots.weights), "shots")
        situation.settle("shots", self.count)
        return shots

    def _fire(self, shots: Odds[int]) -> None:
        situation = self.situation
        fires = _ALWAYS if situation.in_play.keys().isdisjoint(_BEFORE_FIRING) else self._goes_off()
        if situation["lobbed"]:
            aim = Aim(by_chance(self._lob(fires)), None, "Roll for scatter", "")
        else:
            aim = take_aim(situation)
            if "use misfire-table" in situation.in_play:
                aim, mishaps = with_misfires(situation, aim)
                for name, chance in mishaps.items():
                    self._mishap(name, fires * chance)
            if situation["backfire-on"]:
                backfires = fires * at_most(situation.score("backfire-on"))
                self._mishap("misfire", backfires)
                self._mishap("thrower_hit", backfires)
        self._aim, self.needed, self.to_hit = aim, aim.needed, aim.words
        self.hit = aim.chance if fires is _ALWAYS else fires * aim.chance
        hits = self._die("hits-die", self.hit) or tuple(situation.rolled("hits").weights.items())
        bullets = self._die("shots-die", fires) or _ONE
        blows = aim.blows(1)
        fired = fires.numerator, fires.denominator
        landed = _landed(tuple(shots.weights.items()), fired, bullets, blows, hits)
        harm = Harm(situation, aim.kinds)
        self.harms, self.plan = [harm], Plan(landed, (harm.volley(blows),))
        self.words = join_words(aim.words, harm.rolls.words)

    @property
    def extras(self) -> tuple[Extra, ...]:
        return extras_of(self.harms[0], self._aim) if self._aim and self._aim.chance else ()

    def effects_of(self, hurt: Odds[Hurt]) -> dict[str, Fraction]:
        shots = self._shots or _NO_HITS
        mishaps = {name: 1 - every_time(1 - each, shots) for name, each in self._mishaps.items()}
        return super().effects_of(hurt) | mishaps

    def _mishap(self, name: str, chance: Fraction) -> None:
        if chance:
            self._mishaps[name] = self._mishaps.get(name, 0) + chance

    def _goes_off(self) -> Fraction:
        situation = self.situation
        roll = take(situation, READY)
        ready = Fraction(0) if situation[READY.fails] else roll.chance if roll else _ALWAYS
        self._mishap("not_thrown", 1 - ready)
        if misfire := take(situation, MISFIRE):
            self._mishap("misfire", ready * misfire.chance)
            ready *= 1 - misfire.chance
        return ready

    def _die(self, role: str, is_rolled: Fraction) -> Weights | None:
        """Return the number that a special die gives. A face with no number is a misfire."""
        if self.situation.entry(role) is None:
            return None
        faces = _faces(self.situation.required(role, "die"))
        self._mishap("misfire", is_rolled * faces.chance(lambda face: isinstance(face, str)))
        return as_weights(faces.map(lambda face: 0 if isinstance(face, str) else int(face)))

    def _lob(self, fires: Fraction) -> Fraction:
        """Return the chance that the blast covers the target."""
        situation = self.situation
        true = _faces(situation.required("scatter-die", "die")).chance_of("hit")
        distances = _faces(situation.required("distance-die", "die"))
        misfires = distances.chance(lambda face: isinstance(face, str))
        self._mishap("on_target", fires * true * (1 - misfires))
        self._mishap("misfire", fires * misfires)
        self._mishap("dud", fires * (1 - true) * misfires)
        self._mishap("thrower_hit", fires * true * misfires)
        width = situation.number("template")
        if not width:
            return true * (1 - misfires)
        radius, share = Fraction(width, 2), situation.number("scatter-share") or 1
        situation.note_distance(radius)
        near = distances.chance(lambda face: not isinstance(face, str) and face * share <= radius)
        beside_thrower = (situation.number("distance") or 0) <= radius
        return true * (1 if beside_thrower else 1 - misfires) + (1 - true) * near


def _faces(die: Entry) -> Odds[Figure]:
    return even(die["die"]["faces"])


@lru_cache(maxsize=256)
def _landed(
    shots: Weights, fires: tuple[int, int], bullets: Weights, blows: Blows, hits: Weights
) -> Weights:
    """Return each tally of hits. A shot that fires has some bullets, and each that lands hits."""
    within_reason(max(max(shots)[0], 0) * max(max(bullets)[0], 0) * max(hits)[0], "hits")
    units = {TALLY ** (1 + face.kind): face.weight for face in blows.faces}
    lands = Odds({**units, 0: blows.total - sum(units.values())}, blows.total)
    one_bullet = lands.then(lambda unit: as_odds(hits).map(lambda count: max(count, 0) * unit))
    one_firing = either(Fraction(*fires), _sum_of(as_odds(bullets), one_bullet), _NO_HITS)
    return as_weights(_sum_of(as_odds(shots), one_firing))


def _sum_of(times: Odds[int], each: Odds[int]) -> Odds[int]:
    """Return the odds of the total, when something is rolled a number of times."""
    totals = [_NO_HITS, each]
    while len(totals) <= within_reason(max(times.weights), "shots"):
        totals.append(totals[-1].then(lambda so_far: each.map(so_far.__add__)))
    return times.then(lambda count: totals[max(count, 0)])
