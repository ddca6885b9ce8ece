"""One warrior's shots in one shooting phase."""

from fractions import Fraction

from ..dice import Odds, at_most, certain, either, even, every_time
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.text import counted
from .attack import Attack, extras_of, join_words, with_stand_in
from .harm import Harm, Hurt, require_figure, side_effects, suffer, untouched
from .hitting import Landed, take_aim
from .tests import passes

SHOOTING = ("shooting", "attack")
_NO_HITS = certain(0)


class Shooting(Attack):
    """Every shot of a phase, at one target."""

    def __init__(self, warrior: Situation) -> None:
        situation = with_stand_in(warrior)[-1]
        require_figure(situation, "range")
        super().__init__(situation)
        self._landed: Odds[Landed] = certain((0,))
        # The chance of each mishap in one firing.
        self._mishaps: dict[str, Fraction] = {}
        shots = self._shots() if self.allowed else None
        if shots:
            self._fire(shots)
        if situation.weapon and situation.number("reach") is None:
            situation.leave_out(situation.weapon, "Its pack gives no range, so none is applied.")
        situation.remark()

    def _shots(self) -> Odds[int] | None:
        situation = self.situation
        chosen = situation.inputs.get("shots")
        shots = situation.rolled("usual-shots")
        if chosen:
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
        fires = self._goes_off()
        if situation.holds("lobbed"):
            lands, words, rerolls = self._lob(fires), "Roll for scatter", False
        else:
            aim = take_aim(situation)
            lands, words, rerolls, self.needed = aim.chance, aim.words, aim.rerolls, aim.needed
            if backfires := fires * at_most(situation.score("backfire-on")):
                self._mishap("misfire", backfires)
                self._mishap("thrower_hit", backfires)
        self.hit = fires * lands
        hits = self._die("hits-die", self.hit) or situation.rolled("hits")
        one_firing = either(lands, hits, _NO_HITS)
        if bullets := self._die("shots-die", fires):
            one_firing = _sum_of(bullets, one_firing)
        landed = _sum_of(shots, either(fires, one_firing, _NO_HITS))
        self._landed = landed.map(lambda count: (0, count))
        self.harms = [Harm(situation)]
        self.to_hit = words
        self.extras = extras_of(self.harms[0], rerolls) if lands else ()
        self.words = join_words(words, self.harms[0].rolls.words)
        self.effects = side_effects(self._landed, self.harms)
        for name, chance in self._mishaps.items():
            self.effects[name] = 1 - every_time(1 - chance, shots)

    def _mishap(self, name: str, chance: Fraction) -> None:
        if chance:
            self._mishaps[name] = self._mishaps.get(name, 0) + chance

    def _goes_off(self) -> Fraction:
        situation = self.situation
        ready = Fraction(1)
        for characteristic in ("initiative", "strength"):
            if situation.holds(f"{characteristic}-test-first"):
                ready *= passes(situation, characteristic)
        if ready != 1:
            self._mishap("not_thrown", 1 - ready)
        if fails := at_most(situation.score("misfire-on")):
            self._mishap("misfire", ready * fails)
            ready *= 1 - fails
        return ready

    def _die(self, role: str, is_rolled: Fraction) -> Odds[int] | None:
        """Return the number that a special die gives. A face with no number is a misfire."""
        if self.situation.entry(role) is None:
            return None
        faces = _faces(self.situation.required(role, "die"))
        self._mishap("misfire", is_rolled * faces.chance(lambda face: isinstance(face, str)))
        return faces.map(lambda face: 0 if isinstance(face, str) else int(face))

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

    def against(self, wounds: int) -> Odds[Hurt]:
        return suffer(self._landed, self.harms, wounds) if self.harms else untouched(wounds)


def _faces(die: Entry) -> Odds[int | str]:
    return even(die["die"]["faces"])


def _sum_of(times: Odds[int], each: Odds[int]) -> Odds[int]:
    """Return the odds of the total, when something is rolled a number of times."""
    within_reason(max(times.weights) * max(each.weights), "hits")
    totals = [_NO_HITS, each]
    while len(totals) <= within_reason(max(times.weights), "shots"):
        totals.append(totals[-1].then(lambda so_far: each.map(lambda more: so_far + more)))
    return times.then(lambda count: totals[max(count, 0)]).map(lambda hits: max(hits, 0))
