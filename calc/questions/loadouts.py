"""Choosing what two warriors hold: each the best that it owns, unless the reader has picked."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate, product
from typing import NamedTuple, TypeAlias

from ..dice import Odds
from ..effects.effect import Effect
from ..effects.workings import Workings
from ..errors import InputError
from ..rolls.attack import Attack, by_injury
from ..rolls.melee import strike
from ..rolls.plan import Hurt
from ..rolls.shooting import shoot
from ..rulebook import Rules
from ..rulebook.text import written
from ..rulebook.values import Value, Values, name_in, names_in
from . import choices
from .answer_types import LoadoutFindings, LoadoutSwitches
from .catalogue import BUILT_IN
from .defences import Defences
from .owning import BRACE, braces
from .question import Form
from .ways_to_arm import (
    Hands,
    bans,
    in_words,
    is_bare_handed,
    is_wasteful,
    ways_to_fight,
    ways_to_shoot,
    weapons_named,
)

TARGET = "target-"
# How well the first warrior does. Later figures settle ties.
Score: TypeAlias = tuple[Fraction, ...]
Pair: TypeAlias = tuple[Hands, Hands]
BARRED: Score = (Fraction(-1),)


class Side:
    """One warrior's choice of hands.

    Args:
        whose: What its inputs start with in ``values``: nothing, or ``target-``.

    Attributes:
        ways: What it may switch to. There are none unless what it owns is known.
        picked: What it holds, if that is not left to be worked out.
        is_free: Whether the reader has left both hands to be worked out.
    """

    def __init__(
        self, rules: Rules, form: Form, values: Values, workings: Workings, whose: str = ""
    ) -> None:
        self.rules, self.whose = rules, whose
        self.is_shot = form.sources["weapon"] == "missile"
        self.name = name_in(values, whose + "name")
        weapon, off = (name_in(values, whose + hand) or None for hand in ("weapon", "off-hand"))
        self.picked: Hands | None = Hands(weapon, off)
        self.is_free = not weapon and not off
        self.ways: list[Hands] = []
        self._open: list[Hands] = []
        self._braces: set[str] = set()
        self._changes: dict[str, Value] = {}
        if values.get(whose + "owns") is None or (whose and self.is_shot):
            return
        owns = names_in(values, whose + "owns")
        if not whose and values.get(BRACE):
            self._braces = braces(rules, form.fields, values)
        if self.is_shot:
            self.ways = ways_to_shoot(rules, owns)
        else:
            self._line_up(values, owns, workings, is_held=bool(weapon and not off))
        if not weapon:
            fitting = [each for each in self.ways if off in (None, each.off_hand)]
            mains = (each.weapon for each in self.ways)
            self._open = fitting or [Hands(main, off) for main in dict.fromkeys(mains)]
            self.picked = None if self._open else self.picked

    def _line_up(
        self, values: Values, owns: tuple[str, ...], workings: Workings, is_held: bool
    ) -> None:
        rules, whose = self.rules, self.whose
        # A shield among the equipment needs a hand like any other.
        gear = names_in(values, whose + "equipment")
        shields = tuple(name for name in gear if rules.find("weapon", name))
        worn = tuple(name for name in gear if name not in shields)
        if shields and not is_held:
            self._changes[whose + "equipment"] = worn
        own = _own(values, whose)
        self.ways = ways_to_fight(rules, own | {"equipment": worn}, owns + shields, workings)

    @property
    def in_play(self) -> list[Hands]:
        """The ways that it may end up with."""
        return [self.picked] if self.picked else self._open

    def keep(self, wanted: Callable[[list[Hands]], list[Hands]]) -> None:
        """Drop the ways that are not worth trying."""
        self.ways = wanted(self.ways)
        if not self.picked:
            self._open = wanted(self._open)

    def inputs(self, hands: Hands) -> dict[str, Value]:
        """Return the inputs of the warrior with some hands."""
        brace = {BRACE: not self._braces.isdisjoint(hands)} if self._braces else {}
        return {**self._changes, **hands.inputs(self.whose), **brace}

    def explain(self, values: Values, hands: Hands, workings: Workings, who: str = "") -> None:
        """Say which owned weapons a rule bars, and if the warrior is left with bare hands."""
        if not (workings.is_worded and self.is_free and self.ways):
            return
        rules, lead = self.rules, f"{who}: " * bool(who)

        def banning(tried: Hands) -> list[Effect]:
            return bans(rules, {**values, **self.inputs(tried)}, tried, self.is_shot)

        owned = {
            name: weapon
            for name in names_in(values, "owns")
            for weapon in weapons_named(rules, (name,))
            if weapon["kind"] == ("missile" if self.is_shot else "melee")
        }
        of_all = banning(hands)
        barred = [
            (weapon["name"].partition(",")[0], ban)
            for name, weapon in owned.items()
            if name not in hands
            for ban in banning(Hands(name))[:1]
            if ban not in of_all
        ]
        if not self.is_shot and is_bare_handed(rules, values, hands):
            why = "" if barred else ": it does best" if owned else ": choose a weapon"
            brief = f"{lead}Fights bare-handed{why}"
            workings.warnings[brief, f"{brief}."] = None
        for what, ban in barred:
            workings.trace[ban.id, f"{lead}{what} is not used. {ban.text}"] = None
            # A weapon that is out of range or being loaded surprises nobody.
            if not self.is_shot:
                brief = f"{lead}{what} barred"
                workings.warnings[brief, f"{brief} by “{ban.entry['name']}”."] = None

    def typed(self, hands: Hands | None, prefix: str) -> dict[str, str]:
        """Return what a reader gives to pick some hands, or to pick none. A blank is left out."""
        inputs = (hands or Hands(None)).inputs(prefix + self.whose)
        return {k: str(v or "") for k, v in list(inputs.items())[: 1 if self.is_shot else 2]}

    def label(self, hands: Hands) -> str:
        """Return some hands in words."""
        return in_words(self.rules, hands, self._braces)


def pairs_to_try(own: Side, theirs: Side, is_listed: bool) -> list[Pair]:
    """Return the meetings that a choice needs the scores of, and with ``is_listed`` a list."""
    pairs = list(product(own.in_play, theirs.in_play))
    if is_listed and (own.ways or theirs.ways):
        pairs += [*product(own.ways, theirs.in_play), *product(own.in_play, theirs.ways)]
    elif len(pairs) == 1:
        return []
    return list(dict.fromkeys(pairs))


class Meeting:
    """Two sides' best hands. The first expects the answer that is worst for it."""

    def __init__(self, own: Side, theirs: Side, scores: Mapping[Pair, Score]) -> None:
        self.own, self.theirs, self._scores = own, theirs, scores
        if scores:
            held = max(own.in_play, key=lambda hands: scores[hands, self._reply(hands)])
            self.hands = held, self._reply(held)
        else:
            self.hands = own.in_play[0], theirs.in_play[0]

    def _reply(self, hands: Hands) -> Hands:
        return min(self.theirs.in_play, key=lambda reply: self._scores[hands, reply])

    def armed(self, values: Values) -> dict[str, Value]:
        """Return an attack's inputs with both sides' hands filled."""
        return {**values, **self.own.inputs(self.hands[0]), **self.theirs.inputs(self.hands[1])}

    def switches(
        self,
        prefixes: Sequence[str] = ("", ""),
        chance: Callable[[Pair, int], Fraction] | None = None,
    ) -> list[LoadoutSwitches]:
        """Return each side's ways, best first, with the chance that switching to one gives."""
        sides = enumerate((self.own, self.theirs))
        tried = {who: {pair[who] for pair in self._scores} for who in (0, 1)}
        return [
            {
                "side": "target" if who else "warrior",
                "whose": side.name or prefixes[who][:1].upper() or ("Warrior", "Target")[who],
                "held": side.label(self.hands[who]),
                "is_best": side.is_free,
                "to_best": side.typed(None, prefixes[who]),
                "options": [self._switch(pair, who, prefixes, chance) for pair in self._rows(who)],
            }
            for who, side in sides
            if side.ways and tried[who].issuperset(side.ways)
        ]

    def _rows(self, who: int) -> list[Pair]:
        side, scores = (self.own, self.theirs)[who], self._scores
        pairs = [(self.hands[0], each) if who else (each, self._reply(each)) for each in side.ways]
        pairs.sort(key=scores.__getitem__, reverse=not who)
        rows: dict[frozenset[str | None], Pair] = {}
        for pair in pairs:
            hands, better = pair[who], [each[who] for each in rows.values()]
            # The same two things the other way about, or one of them alone, are no news.
            if hands == self.hands[who]:
                rows[frozenset(hands)] = pair
            elif not is_wasteful(side.rules, hands, better):
                rows.setdefault(frozenset(hands), pair)
        return sorted(rows.values(), key=pairs.index)

    def _switch(
        self,
        pair: Pair,
        who: int,
        prefixes: Sequence[str],
        chance: Callable[[Pair, int], Fraction] | None,
    ) -> LoadoutFindings:
        side, hands, score = (self.own, self.theirs)[who], pair[who], self._scores[pair]
        inputs = side.typed(hands, prefixes[who])
        if who and max(self.own.in_play, key=lambda each: self._scores[each, hands]) != pair[0]:
            # Or the other would change too, and the chance would not be the one shown.
            inputs |= self.own.typed(pair[0], prefixes[0])
        return {
            "weapon": hands.weapon,
            "off_hand": hands.off_hand,
            "label": side.label(hands),
            "allowed": score != BARRED,
            "chance": written(chance(pair, who) if chance else max(score[0], Fraction(0))),
            "chosen": hands == self.hands[who],
            "inputs": inputs,
        }


class Armed(NamedTuple):
    """An attack's inputs with every hand filled, and the other ways to fill them."""

    values: dict[str, Value]
    switches: list[LoadoutSwitches]


def severity(hurt: Odds[Hurt]) -> Score:
    """Return the chance of out of action, then of that or the next worst, and so on."""
    return tuple([Fraction(each, hurt.total) for each in accumulate(reversed(by_injury(hurt)))])


def score_of(attack: Attack) -> Score:
    """Return how well an attack does."""
    return severity(attack.result()) if attack.allowed else BARRED


def _own(values: Values, whose: str) -> dict[str, Value]:
    """Return the inputs of a warrior or its target, named as if it were the one who acts."""
    return {name.removeprefix(whose): v for name, v in values.items() if name.startswith(whose)}


def arm(
    rules: Rules,
    form: Form,
    values: Values,
    workings: Workings,
    score: Callable[[Values, Workings], Score] | None = None,
) -> Armed:
    """Return a shot's or a round's inputs with the best loadouts, for those whose gear is known.

    Args:
        score: How well some inputs do, if there is more to that than the one attack.
    """
    if values["owns"] is None and values["target-owns"] is None:
        return Armed(dict(values), [])
    if form.sources["weapon"] == "missile":
        values = _behind_a_shield(rules, values, workings)
    own, theirs = (Side(rules, form, values, workings, whose) for whose in ("", TARGET))
    if theirs.ways:
        theirs.keep(Defences(rules, _own(values, TARGET), values).distinct)
    attacking = _attacking(form)
    scoring = score or (lambda armed, record: score_of(attacking(rules, armed, record)))

    def tried(hands: Hands, reply: Hands) -> Score:
        try:
            return scoring(
                {**values, **own.inputs(hands), **theirs.inputs(reply)}, workings.aside()
            )
        except InputError as error:
            for weapon in weapons_named(rules, hands)[:1]:
                workings.left_out[weapon["id"], f"It is not tried: {error.problem}"] = None
            return BARRED

    pairs = pairs_to_try(own, theirs, workings.is_worded)
    if pairs and not workings.is_worded:
        hands, reply = _settled(own, theirs, cache(tried))
        return Armed({**values, **own.inputs(hands), **theirs.inputs(reply)}, [])
    meeting = Meeting(own, theirs, {pair: tried(*pair) for pair in pairs})
    own.explain(values, meeting.hands[0], workings)
    return Armed(meeting.armed(values), meeting.switches() if workings.is_worded else [])


def _settled(own: Side, theirs: Side, tried: Callable[[Hands, Hands], Score]) -> Pair:
    """Return a `Meeting`'s hands, without the scores that only its lists need."""

    def met(hands: Hands) -> Pair:
        return hands, min(theirs.in_play, key=lambda reply: tried(hands, reply))

    best = met(own.in_play[0])
    for hands in own.in_play[1:]:
        # One reply that holds a way to the best so far rules it out.
        if tried(hands, best[1]) > tried(*best) and tried(*met(hands)) > tried(*best):
            best = met(hands)
    return best


def best_attack(rules: Rules, form: Form, values: Values, workings: Workings) -> Attack:
    """Return the shot or the round that `arm` leads to, for odds with no words."""
    attacking = _attacking(form)
    tried: list[tuple[Values, Attack]] = []

    def score(armed: Values, record: Workings) -> Score:
        tried.append((armed, attacking(rules, armed, record)))
        return score_of(tried[-1][1])

    chosen = arm(rules, form, values, workings, score).values
    found = (attack for armed, attack in tried if armed == chosen)
    return next(found, None) or attacking(rules, chosen, workings)


def _attacking(form: Form) -> Callable[[Rules, Values, Workings], Attack]:
    """Return what makes one question's attack with any hands, for odds with no words."""
    return shoot if form.sources["weapon"] == "missile" else partial(strike, known=[])


def _behind_a_shield(rules: Rules, values: Values, workings: Workings) -> Values:
    """Give a target the best shield that it owns, whatever it would fight with."""

    def shields(*names: str) -> list[str]:
        return [n for n in names for w in weapons_named(rules, (n,)) if w["kind"] == "shield"]

    gear, off = names_in(values, "target-equipment"), name_in(values, "target-off-hand")
    owned = shields(*sorted(set(names_in(values, "target-owns"))))
    if not owned or shields(*gear):
        return values
    ways: list[Values] = [
        {**values, "target-off-hand": name}
        if shields(off)
        else {**values, "target-equipment": (*gear, name)}
        for name in dict.fromkeys([*shields(off), *owned])
    ]
    if len(ways) == 1:
        return ways[0]
    # The usual shot shows which of several is best, whatever is in range now.
    usual_weapon = choices.default_choice(rules, BUILT_IN["weapon"]._replace(source="missile"))
    usual: Values = {"weapon": usual_weapon, "distance": 1, "moved": False, "shots": None}
    return min(ways, key=lambda way: score_of(shoot(rules, {**way, **usual}, workings.aside())))
