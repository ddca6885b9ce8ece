"""Everything that follows one kind of attack's hits."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from operator import attrgetter, itemgetter

from ..effects.effect import SUPPLIED_BY, lost_figures
from ..effects.limits import MOST_STRENGTHS
from ..effects.situation import Situation
from ..errors import InputError, WyrdlightError
from ..rulebook.steps import AVOID, HIT
from .hitting import Aim
from .plan import BROKEN_HANDS, FURTHER_ATTACK, Blows, Hit, Sequel, Volley
from .retries import RETRY, with_retries
from .saves import further_saves
from .sequels import sequel_of
from .step import naturally
from .wounding import Wounding, wounding

_ROLLED = Wounding(Hit((), (), 1), "roll for Strength", brief="?")
_SEQUEL = itemgetter(2)


class Harm:
    """The hits of attacks that are rolled alike.

    Args:
        kinds: The facts that each kind of hit has, with the lowest natural roll that gives them.

    Attributes:
        strengths: The odds of each Strength that the hits of a round may share.
        rolls: What to roll after an ordinary hit. Nothing is fixed when the Strength is rolled.
        defences: The target's rolls other than its armour save.
    """

    def __init__(
        self,
        situation: Situation,
        kinds: Iterable[tuple[frozenset[str], int]] = ((frozenset(), 0),),
    ) -> None:
        require_figure(situation, "strength")
        avoids = further_saves(situation, AVOID)
        self.strengths = situation.rolled("attack-strength", otherwise=0)
        if len(self.strengths.weights) > MOST_STRENGTHS:
            raise WyrdlightError(
                f"A rolled Strength has at most {MOST_STRENGTHS} values. Use fewer dice."
            )
        usual = self._woundings(situation)
        self.rolls = usual[0] if len(usual) == 1 else _ROLLED
        self.defences = [*avoids, *usual[-1].defences]
        self._hits = []
        for facts, natural in kinds:
            own = situation.after(_occasion(situation, natural), facts) if facts else situation
            woundings = self._woundings(own) if facts else usual
            saves = tuple([each.save for each in (further_saves(own, AVOID) if facts else avoids)])
            sequel, stops_at = sequel_of(own, only_new=False), ""
            if "breaks-at-once" in own.in_play and own["breaks-at-once"]:
                stops_at = BROKEN_HANDS[own.holds("off-hand-attack") or own.holds("only-hand")]
            self._hits.append([Hit(saves, *each.hit[1:4], sequel, stops_at) for each in woundings])

    def _woundings(self, situation: Situation) -> list[Wounding]:
        strengths = list(situation.rolled("attack-strength", otherwise=0).weights)
        if len(strengths) not in (1, len(self.strengths.weights)):
            raise WyrdlightError("A natural roll cannot turn a Strength into dice. Give a number.")
        found = [wounding(situation, strength) for strength in strengths]
        return found * (len(self.strengths.weights) // len(found))

    def retry(self, situation: Situation, aim: Aim) -> None:
        """Count the attacks that follow a hit that fails to wound, if any do."""
        if RETRY in situation.in_play and situation[RETRY] is not None:
            by_strength = (with_retries(situation, aim, h) for h in zip(*self._hits, strict=True))
            self._hits = [list(hits) for hits in zip(*by_strength, strict=True)]

    def volley(self, blows: Blows | None = None) -> Volley:
        """Return the hits as a plan holds them. ``blows`` are those that caused them."""
        weights = self.strengths.weights.values()
        by_strength = tuple(zip(weights, zip(*self._hits, strict=True), strict=True))
        if blows and self._gives_attacks:
            return Volley(by_strength, blows._replace(number=1))
        return Volley(by_strength)

    @cached_property
    def _gives_attacks(self) -> bool:
        return any(map(attrgetter("attacks"), self._sequels()))

    @property
    def inflicts(self) -> list[str]:
        """The marks that a hit can leave."""
        marks = (marks for sequel in self._sequels() for marks, _ in sequel.inflicts)
        return [name for each in marks for name in each if name != FURTHER_ATTACK]

    def _sequels(self) -> list[Sequel]:
        found = []
        for hit in chain(*self._hits):
            found.append(hit.sequel)
            for _, usual, criticals in hit.wounds:
                for wound, _ in ((usual, 1), *criticals):
                    found.append(wound.sequel)
                    found += map(_SEQUEL, wound.injury.results)
        return found


def _occasion(situation: Situation, natural: int) -> str:
    is_misfire = "use misfire-table" in situation.in_play and natural <= situation.whole(HIT.fumble)
    return "A misfire that hits" if is_misfire else naturally(HIT, natural)


def require_figure(situation: Situation, figure: str) -> None:
    """Ask the reader for a figure of the weapon that its source has lost."""
    weapon, name = situation.weapon, SUPPLIED_BY[figure]
    if weapon and figure in lost_figures(weapon) and situation.inputs.get(name) is None:
        raise InputError(
            name,
            f"the source gives no {figure} for {weapon['name']}. "
            "Agree on one with your opponent, and give it here as a number.",
        )
