"""Playing the results that packs write: those of an entry, and of the row that is rolled on it."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import cast

from ..dice import FACES, SIDES
from ..rolls.aftermath.decisions import Decision, is_on, throws
from ..rolls.tables import row_index
from ..rulebook.campaign import ROLLED, amount_of
from ..rulebook.entries import Entry, Result, Row
from ..rulebook.text import counted
from ..warband import limits
from ..warband.record import Member
from . import growing, joining, outcomes
from .asking import Asking, Chance, Number, Option, Question, choose, numbers_in, spread, throw
from .limits import DEEPEST, MOST_TABLES
from .rolling import passes_test, roll_on
from .sitting import HOME, OUT, SPARED, Sitting

_OF_A_WARRIOR = frozenset(
    ("experience", "change", "raise", "misses", "leaves", "out_of_action", "stays_home")
) | {"test", "learn", "promote"}


class Playing:
    """Plays results for one warrior, or for the warband until a result names a warrior.

    Attributes:
        group: The henchmen who share the warrior's advance.
    """

    def __init__(
        self, sitting: Sitting, member: Member | None = None, group: Sequence[Member] = ()
    ) -> None:
        self.sitting, self.member, self.group = sitting, member, group
        self._left, self._depth = MOST_TABLES, 0

    @property
    def _is_gone(self) -> bool:
        return self.member is not None and not self.sitting.is_here(self.member)

    def _title(self, what: str) -> str:
        return f"{self.member['name']}: {what}" if self.member else what

    def entry(
        self, entry: Entry, barred: Collection[str] = (), hint: str = "", bonus: int = 0
    ) -> Asking[None]:
        """Play an entry's results and then its rows, but for those with some outcomes."""
        if self._depth >= DEEPEST or self._left <= 0:
            if self._left >= 0:
                self.sitting.by_hand(f"{entry['name']} leads on and on. Finish it at the table.")
            self._left = -1
            return
        self._depth, self._left = self._depth + 1, self._left - 1
        yield from self.results(entry.get("results", ()), entry)
        rows = entry.get("rows", ())
        indexes = [n for n, row in enumerate(rows) if row.get("outcome") in barred]
        reads = partial(row_index, entry, modifier=bonus)
        while rows and not self._is_gone:
            question = Question(entry["slug"], self._title(entry["name"]), hint=hint)
            row = yield from roll_on(self.sitting, entry, question, self.member, indexes, reads)
            if row is None or not (yield from self.row(entry, row)):
                break
            indexes.append(rows.index(row))
        self._depth -= 1

    def row(self, entry: Entry, row: Row) -> Asking[bool]:
        """Play a row, and return whether its table is to be rolled again."""
        if "results" not in row and "name" in row and "text" in row:
            self.sitting.say(self.sitting.words(row["text"], entry, row))
        return (yield from self.results(row.get("results", ()), entry, row))

    def results(
        self,
        results: Sequence[Result],
        entry: Entry,
        row: Row | None = None,
        last: Decision = frozenset(),
    ) -> Asking[bool]:
        """Play a list, and return whether it ended in ``again``."""
        for place, result in enumerate(results):
            is_due = is_on(result, last) and (yield from self._applies(result, entry, row))
            if not is_due:
                continue
            if "again" in result:
                return True
            if result.keys() & {"throw", "test", "choose", "ask"}:
                last = yield from self._decide(result, results[place + 1 :], entry, row)
                continue
            rolled = next((each for each in last if isinstance(each, int)), 0)
            yield from self._carry_out(result, results, entry, row, rolled)
        return False

    def _applies(self, result: Result, entry: Entry, row: Row | None) -> Asking[bool]:
        sitting, who = self.sitting, result.get("who")
        before = self.member if not self._is_gone else None
        if who in ("leader", "hero"):
            # Clauses about the warband must be settled before the player is asked to pick.
            able = [sitting.leader] if who == "leader" else sitting.heroes
            fitting = [each for each in able if each and sitting.holds(result, each)]
            if not fitting:
                if not any(able) and sitting.holds(result):
                    sitting.say(f"The warband has no {who} for {entry['name']}.")
                return False
            self.member = yield from self._pick(fitting, result, entry, row)
        elif not sitting.holds(result, before):
            return False
        elif not who and before is None and result.keys() & _OF_A_WARRIOR:
            if self.member is None:
                sitting.by_hand(f"{entry['name']} names no warrior. See its rule.")
            return False
        if not result.keys() & {"needs", "up_to"}:
            return True
        least = int(amount_of(sitting.rules, result.get("needs", 1), entry, row))
        most = int(amount_of(sitting.rules, result.get("up_to", SIDES), entry, row))
        faces = [each for each in FACES if least <= each <= most]
        what = outcomes.described(sitting, result, entry, row)
        rolls = f"{least}+" if "needs" in result else f"{most} or less"
        chances = [Chance(what, Fraction(len(faces), SIDES), rolls)]
        question = Question("needs", f"{entry['name']}: {what}?", entry["id"], chances=chances)
        total = (yield from throw(f"D{SIDES}", question)).total
        sitting.say(f"{what}: rolled {total}, {'yes' if total in faces else 'no'}.")
        return total in faces

    def _pick(
        self, heroes: list[Member], result: Result, entry: Entry, row: Row | None
    ) -> Asking[Member]:
        stat = result.get("test", "")
        options = [
            Option(
                str(each["id"]), each["name"], f"{stat} {each['profile'].get(stat)}" * bool(stat)
            )
            for each in heroes
        ]
        hint = self.sitting.words(result.get("text") or entry["summary"], entry, row)
        title = f"{entry['name']}: which hero?"
        question = Question("who", title, entry["id"], options=options, hint=hint)
        return self.sitting.member((yield from choose(question)))

    def _decide(
        self, result: Result, later: Sequence[Result], entry: Entry, row: Row | None
    ) -> Asking[Decision]:
        sitting = self.sitting
        hint = sitting.words(result.get("text", ""), entry, row)
        question = Question(entry["slug"], self._title(entry["name"]), entry["id"], hint=hint)
        if "test" in result and self.member:
            passed = yield from passes_test(sitting, self.member, result["test"], entry)
            return frozenset(("pass" if passed else "fail",))
        if "choose" in result:
            names = {key: sitting.words(text, entry, row) for key, text in result["choose"].items()}
            options = [Option(*each) for each in names.items()]
            chosen = yield from choose(question._replace(options=options))
            sitting.say(f"{names[chosen].rstrip('.')}.")
            return frozenset((chosen,))
        if "ask" in result:
            asked = Number(sitting.words(result["ask"], entry, row), limits.MAX_NUMBER)
            return frozenset(numbers_in((yield question._replace(numbers=[asked]))))
        dice = result["throw"]
        chances = list(self._branches(dice, later, entry, row))
        question = question._replace(chances=chances, hint=hint or spread(dice) * (not chances))
        total, faces = yield from throw(dice, question)
        sitting.say(f"Rolled {total}.")
        is_double = len(faces) == 2 and faces[0] == faces[1]
        return frozenset((total, "double" if is_double else "not-double"))

    def _branches(
        self, dice: str, later: Sequence[Result], entry: Entry, row: Row | None
    ) -> Iterator[Chance]:
        """Yield the chance of each result that hangs on a throw."""
        for result in later:
            ways = [chance for decision, chance in throws(dice) if is_on(result, decision)]
            if "on" in result and ways and self.sitting.holds(result, self.member):
                what = outcomes.described(self.sitting, result, entry, row)
                rolls = ", ".join(result["on"]).replace("not-", "no ").replace("-", "–")
                yield Chance(what, sum(ways, Fraction(0)), rolls)
            if result.keys() & {"throw", "test", "choose", "ask"}:
                return

    def _amount(
        self, result: Result, key: str, entry: Entry, row: Row | None, rolled: int
    ) -> Asking[int]:
        rules = self.sitting.rules
        amount = amount_of(rules, cast(int | str, result.get(key, 1)), entry, row)
        times = int(amount_of(rules, result.get("times", 1), entry, row))
        if isinstance(amount, int) or amount == ROLLED:
            return (amount if isinstance(amount, int) else rolled) * times
        what = outcomes.described(self.sitting, result, entry, row)
        title = f"{self.member['name'] if self.member else entry['name']}: {what}"
        question = Question(key, title, entry["id"], hint=spread(amount, times))
        return (yield from throw(amount, question)).total * times

    def _carry_out(
        self, result: Result, among: Sequence[Result], entry: Entry, row: Row | None, rolled: int
    ) -> Asking[None]:
        sitting, member = self.sitting, None if self._is_gone else self.member
        keys = ("gold", "wyrdstone", "experience", "misses", "add")
        key = next(filter(result.__contains__, keys), "count")
        key = "count" if "roll" in result else key
        if self._is_gone and ("roll" in result or outcomes.is_learnt(sitting, result)):
            return
        amount = yield from self._amount(result, key, entry, row, rolled)
        if "text" in result and result.get("who") != "hero":
            sitting.say(sitting.words(result["text"], entry, row))
        if "roll" in result:
            bonus = int(amount_of(sitting.rules, result.get("add", 0), entry, row))
            yield from self._roll(result, amount, bonus)
        elif "by_hand" in result:
            sitting.by_hand(sitting.words(result["by_hand"], entry, row))
        elif "note" in result:
            outcomes.note(sitting, member, sitting.words(result["note"], entry, row))
        elif "gold" in result or "wyrdstone" in result:
            outcomes.earn(sitting, "gold" if "gold" in result else "wyrdstone", amount)
        elif "gain" in result:
            outcomes.gain_some(sitting, member, result, amount)
        elif "recruit" in result:
            yield from joining.recruits(sitting, result["recruit"], amount)
        elif "joins" in result:
            yield from joining.henchman(sitting, result["joins"], entry)
        elif result.get("free_sword"):
            yield from joining.hired_sword(sitting, entry)
        elif "modify" in result:
            sitting.jot(result["modify"], member, amount)
        elif result.get("who") == "heroes":
            yield from growing.share_experience(sitting, amount, entry)
        elif "lose" in result and self.member is None:
            outcomes.lose_stashed(sitting, result["lose"])
        elif member:
            yield from self._befall(member, result, among, entry, amount)

    def _roll(self, result: Result, times: int, bonus: int) -> Asking[None]:
        table = self.sitting.rules.current(result["roll"])
        if table and "count" in result:
            self.sitting.say(f"{counted(times, 'roll')} on {table['name']}.")
        for number in range(1, min(times, MOST_TABLES) + 1):
            if table and not self._is_gone:
                hint = f"This is roll {number} of {times}." * (times > 1)
                hint += f" The {bonus:+} to this roll is already in the table below." * bool(bonus)
                yield from self.entry(table, result.get("except", ()), hint.strip(), bonus)

    def _befall(
        self, member: Member, result: Result, among: Sequence[Result], entry: Entry, amount: int
    ) -> Asking[None]:
        sitting = self.sitting
        if "experience" in result:
            growing.gain_experience(sitting, member, amount)
        elif "change" in result:
            outcomes.change(sitting, [member], result["change"], amount)
        elif "lose" in result:
            outcomes.lose_some(sitting, member, result["lose"])
        elif "misses" in result:
            outcomes.miss(sitting, member, amount)
        elif "leaves" in result:
            outcomes.depart(sitting, member, result["leaves"])
        elif result.get("out_of_action"):
            sitting.jot(OUT, member)
            sitting.say(f"{member['name']} counts as out of action.")
        elif "out_of_action" in result:
            sitting.jot(SPARED, member)
            sitting.say(f"{member['name']} makes no injury roll.")
        elif result.get("stays_home"):
            sitting.jot(HOME, member)
            sitting.say(f"{member['name']} neither explores nor searches.")
        elif "raise" in result:
            of_the_row = [stat for each in among for stat in each.get("raise", ())]
            group = self.group or [member]
            yield from growing.raise_one(sitting, group, result["raise"], of_the_row, entry)
        elif "learn" in result:
            yield from growing.learn(sitting, member, result["learn"], entry)
        elif result.get("promote"):
            yield from growing.promote(sitting, member, entry)
