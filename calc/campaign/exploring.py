"""The step that explores: the dice, what is done with them, and the location that they find."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from ..dice import SIDES, Odds
from ..errors import InputError
from ..questions.links import calculator_address, query
from ..rolls.aftermath.exploring import (
    advice,
    average_shards,
    exploration_odds,
    finds_text,
    found_by,
    location_chance,
    location_of,
    pool_of,
)
from ..rolls.aftermath.pool import Find, Play, Pool
from ..rulebook import Rules
from ..rulebook.campaign import serving
from ..rulebook.entries import Entry, SequenceStep
from ..rulebook.text import counted
from ..warband.events import STASH, add, lose
from ..warband.warrior import entry_of
from .asking import Asking, Chance, Option, Question, choose, numbers_in
from .results import Playing
from .rolling import passes_test
from .sitting import Bonus, Sitting, Task

_LOCATION, _STOP = "location", "stop"
_HELPS = {
    "dice": ("more die", "more dice"),
    "discards": ("spare die", "spare dice"),
    "pairs": ("choice of two dice", "choices of two dice"),
    "rerolls": ("reroll", "rerolls"),
    "shifts": ("die to move by one", "dice to move by one"),
}
# More than a phone's screen can take.
_MOST_DICE = 24


def exploration(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the roll, and then the location that it has found."""
    if sitting.holds(step):
        yield Task("dice", partial(_explore, sitting, step))
    for name in sitting.jotted(_LOCATION):
        if location := sitting.rules.current(str(name)):
            yield Task(location["slug"], partial(_visit, sitting, location))


def _visit(sitting: Sitting, location: Entry) -> Asking[None]:
    sitting.say(f"{location['name']}: {sitting.words(location['summary'], location)}")
    if location.keys() & {"results", "rows"}:
        yield from Playing(sitting).entry(location)
    else:
        sitting.by_hand(f"Do as {location['name']} says.")


def _explore(sitting: Sitting, step: SequenceStep) -> Asking[None]:
    rules, figures = sitting.rules, step["figures"]
    if not serving(rules, "shards"):
        sitting.by_hand("These rules have no table of shards to explore with.")
        return
    heroes, won = sum(map(sitting.explores, sitting.warriors)), sitting.report["result"] == "won"
    dice = heroes * int(figures["per_hero"]) + won * int(figures["for_winning"])
    why = [f"{counted(heroes, 'hero', 'heroes')} to search{', and a win' * won}."]
    more = {}
    for kind in _HELPS:
        more[kind] = yield from _help(sitting, kind, why)
    dice = min(dice + more.pop("dice"), _MOST_DICE)
    if dice <= 0:
        sitting.say("Nobody is fit to explore.")
        return
    pool = pool_of(rules, dice, **more)
    kept = yield from _play(sitting, step, pool, " ".join(why))
    find = found_by(rules, kept)
    shards = find.shards + sitting.shared_sum("shards")
    sources = ", ".join(each.counted.entry["name"] for each in sitting.shared("shards"))
    extra = f", {shards - find.shards} of them by {sources or 'a special rule'}" * (
        shards > find.shards
    )
    sitting.do(add("wyrdstone", max(shards, 0)))
    total = f"{_shown(kept)} make {sum(kept)}" if kept[1:] else f"A total of {sum(kept)}"
    sitting.say(f"{total}: {counted(shards, 'shard')}{extra}.")
    if location := location_of(rules, find):
        sitting.say(f"They find: {location['name']}.")
        sitting.jot(_LOCATION, value=location["id"])


def _help(sitting: Sitting, kind: str, why: list[str]) -> Asking[int]:
    """Return how much of one kind of help the warband has, once any tests for it are taken."""
    to = f"exploration-{kind}"
    total = sitting.tally(to)
    why += [f"Earlier in this sequence: {counted(total, *_HELPS[kind])}."] * bool(total)
    for bonus in sitting.shared(to):
        (entry, modifier, amount), member = bonus
        if "test" in modifier and not (
            member and (yield from passes_test(sitting, member, modifier["test"], entry))
        ):
            continue
        total += int(amount)
        why.append(f"{entry['name']}: {counted(int(amount), *_HELPS[kind])}.")
        if modifier.get("spent"):
            _spend(sitting, bonus)
    return min(max(total, 0), _MOST_DICE)


def _spend(sitting: Sitting, bonus: Bonus) -> None:
    rules, member, entry = sitting.rules, bonus.member, bonus.counted.entry
    items = member["equipment"] + member["skills"] if member else sitting.warband["stash"]
    if item := next((each for each in items if entry_of(rules, each) == entry), None):
        is_skill = member and item in member["skills"]
        sitting.do(
            lose(item, member["id"] if member else STASH, "skills" if is_skill else "equipment")
        )


def _shown(faces: Sequence[int]) -> str:
    return " ".join(map(str, sorted(faces)))


def _play(sitting: Sitting, step: SequenceStep, pool: Pool, why: str) -> Asking[list[int]]:
    """Roll, reroll, move and put aside, and return the dice that count."""
    rules = sitting.rules
    count = pool.dice + pool.pairs
    paired = f" Enter the {counted(pool.pairs, 'pair')} last." * bool(pool.pairs)
    question = Question(
        f"explore {count}", f"Explore with {counted(count, 'die', 'dice')}", step["id"]
    )
    try:
        chances = _chances(exploration_odds(rules, pool))
    except InputError:
        chances, why = [], f"{why} There are too many dice to work the chances out."
    address = calculator_address("exploration", query(_inputs(pool), rules.packs[1:]))
    faces = numbers_in(
        (
            yield question._replace(
                dice=[SIDES] * count, chances=chances, hint=why + paired, calculator=address
            )
        )
    )
    sitting.say(f"Rolled {_shown(faces)}.")
    table = _Table(sitting, step, pool, faces[: pool.dice - pool.pairs])
    yield from table.pick(faces[pool.dice - pool.pairs :])
    yield from table.reroll()
    yield from table.shift()
    yield from table.put_aside()
    return table.fresh + table.settled


def _inputs(pool: Pool) -> dict[str, int | None]:
    more = {"discards": pool.dice - pool.keep, "rerolls": pool.rerolls, "shifts": pool.shifts}
    return {"dice": pool.keep} | {k: n or None for k, n in (more | {"pairs": pool.pairs}).items()}


def _chances(odds: Odds[Find]) -> list[Chance]:
    shards = odds.map(lambda find: find.shards)
    found = [Chance(counted(n, "shard"), shards.chance_of(n)) for n in sorted(shards.weights)]
    return [*found, Chance("A location", odds.chance(lambda find: find.multiple))]


def _plays(
    rules: Rules, pool: Pool, fresh: tuple[int, ...], settled: tuple[int, ...]
) -> list[Play]:
    """Return what may be done with some dice. Each answer plays the earlier ones again."""

    def work_out() -> list[Play]:
        try:
            return advice(rules, pool, fresh, settled)
        except InputError:
            return []

    return rules.derived(("plays", pool, fresh, settled), work_out)


class _Table:
    """The dice on the table: those that may be rerolled, and those that have been."""

    def __init__(self, sitting: Sitting, step: SequenceStep, pool: Pool, fresh: list[int]) -> None:
        self.sitting, self.step, self.pool = sitting, step, pool
        self.fresh, self.settled = fresh, list[int]()

    def _best(
        self, pool: Pool, fresh: Sequence[int], settled: Sequence[int] = ()
    ) -> Odds[Find] | None:
        plays = _plays(self.sitting.rules, pool, tuple(sorted(fresh)), tuple(sorted(settled)))
        return plays[0].finds if plays else None

    def _ask(
        self, name: str, title: str, ways: dict[str, tuple[str, Odds[Find] | None]]
    ) -> Asking[str]:
        """Ask for one of some ways to go on, each with what it leads to. The best is marked."""

        def worth(value: str) -> tuple[Fraction | int, ...]:
            odds = ways[value][1]
            if odds is None:
                return 0, 0, 0
            places = odds.map(lambda find: find.multiple or (0, 0))
            rarest = sum(
                (SIDES * n + face) * places.chance_of((n, face)) for n, face in places.weights
            )
            return average_shards(odds), location_chance(odds), rarest

        best = max(ways, key=worth)
        options = [
            Option(value, words, self._told(odds), is_advised=value == best and bool(odds))
            for value, (words, odds) in ways.items()
        ]
        hint = f"The dice are {_shown(self.fresh + self.settled)}."
        return (yield from choose(Question(name, title, self.step["id"], (), options, hint=hint)))

    def _told(self, odds: Odds[Find] | None) -> str:
        if odds is None or len(odds.weights) > 1:
            return finds_text(odds) if odds else ""
        (find,) = odds.weights
        location = location_of(self.sitting.rules, find)
        place = location["name"] if location else "no location"
        return f"{counted(find.shards, 'shard')}, and {place}"

    def pick(self, pairs: list[int]) -> Asking[None]:
        """Keep one die of each pair."""
        while pairs:
            pair, pairs = pairs[:2], pairs[2:]
            later = map(max, pairs[::2], pairs[1::2])
            others = [*self.fresh, *later]
            ways = {str(n): (f"Keep the {n}", self._best(self.pool, [*others, n])) for n in pair}
            self.fresh.append(int((yield from self._ask("pair", "Which die of the pair?", ways))))

    def reroll(self) -> Asking[None]:
        """Roll dice again, one at a time."""
        while self.pool.rerolls and self.fresh:
            held = tuple(sorted(self.fresh)), tuple(sorted(self.settled))
            finds = {
                play.reroll: play.finds for play in _plays(self.sitting.rules, self.pool, *held)
            }
            ways = {_STOP: ("Reroll nothing", finds.get(None))}
            ways |= {str(n): (f"Reroll a {n}", finds.get(n)) for n in sorted(self.fresh)}
            title = f"{counted(self.pool.rerolls, 'reroll')} left"
            if (chosen := (yield from self._ask("reroll", title, ways))) == _STOP:
                break
            question = Question("again", f"Reroll the {chosen}", self.step["id"], [SIDES])
            face = int((yield question._replace(hint=self._told(ways[chosen][1]))))
            self.fresh.remove(int(chosen))
            self.settled.append(face)
            self.pool = self.pool._replace(rerolls=self.pool.rerolls - 1)
            self.sitting.say(f"The {chosen} is rerolled to a {face}.")
        self.fresh, self.settled = self.fresh + self.settled, []
        self.pool = self.pool._replace(rerolls=0)

    def _with(self, old: int, *new: int) -> list[int]:
        faces = [*self.fresh, *new]
        faces.remove(old)
        return faces

    def shift(self) -> Asking[None]:
        """Move dice up or down by one."""
        while self.pool.shifts:
            after = self.pool._replace(shifts=self.pool.shifts - 1)
            ways = {_STOP: ("Move nothing", self._best(after._replace(shifts=0), self.fresh))}
            ways |= {
                f"{n},{to}": (f"Turn a {n} into a {to}", self._best(after, self._with(n, to)))
                for n in sorted(self.fresh)
                for to in (n + 1, n - 1)
                if 1 <= to <= SIDES
            }
            if (chosen := (yield from self._ask("shift", "Move a die by one?", ways))) == _STOP:
                break
            self.fresh, self.pool = self._with(*numbers_in(chosen)), after
            self.sitting.say("A {} becomes a {}.".format(*numbers_in(chosen)))
        self.pool = self.pool._replace(shifts=0)

    def put_aside(self) -> Asking[None]:
        """Drop dice until only as many are left as count."""
        while len(self.fresh) > self.pool.keep:
            ways = {
                str(n): (f"Put a {n} aside", self._best(self.pool, self._with(n)))
                for n in sorted(self.fresh)
            }
            title = f"Only {counted(self.pool.keep, 'die counts', 'dice count')}"
            self.fresh.remove(int((yield from self._ask("aside", title, ways))))
