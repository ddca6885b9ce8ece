"""The skills and gear that a question names, and what they modify after a battle."""

from ...effects.workings import Workings
from ...questions import choices
from ...questions.question import Question
from ...rulebook.campaign import Counted, general, modifiers, with_traits
from ...rulebook.clauses import read_clause
from ...rulebook.entries import Entry
from ...rulebook.text import plain
from ...rulebook.values import name_in, names_in


def rank_of(question: Question) -> str:
    """Return the warrior's rank. A hired sword is one, whether or not ``hero`` is ticked."""
    values = question.values()
    return "hired-sword" if values["hired-sword"] else "hero" if values["hero"] else "henchman"


class Holdings:
    """What one question holds, with the record of what has counted.

    Args:
        facts: Those of ``campaign.FACTS`` that hold.

    Attributes:
        held: Each entry with its traits. One that is listed twice is there twice.
        known: The facts, and the like of ``has:slug``.
    """

    def __init__(self, question: Question, workings: Workings, *facts: str) -> None:
        rules, values = question.rules, question.values()
        self._rules, self._workings = rules, workings

        def named(source: str, *names: str) -> list[Entry]:
            return [entry for name in names if (entry := choices.find(rules, source, name))]

        listed = [
            e for kind in ("skills", "equipment") for e in named(kind, *names_in(values, kind))
        ]
        own = [e for kind in ("race", "profile") for e in named(kind, name_in(values, kind))]
        workings.chosen |= {each["id"]: each for each in listed}
        self.held = with_traits(rules, [*own, *listed])
        for at, entry in enumerate(listed):
            self.held += with_traits(rules, [entry]) if entry in listed[:at] else []
        slugs = {e["slug"] for each in self.held for e in (each, *rules.replaced_by(each))}
        self.known = {*facts, *(f"{who}:{slug}" for who in ("has", "anyone") for slug in slugs)}

    def total(self, to: str) -> int:
        """Return what is added to one thing, and say which rules add it."""
        every = [*self.held, *general(self._rules)]
        counted: list[Counted] = []
        for each in modifiers(self._rules, to, every, self.known):
            if not (each.modifier.get("once") and each in counted):
                counted.append(each)
        total = 0
        for entry, modifier, amount in counted:
            if isinstance(amount, str):
                self.leave_out(entry, f"It adds {amount}, which is not worked out.")
                continue
            total += amount
            self.say(entry)
            if "test" in modifier:
                brief = f"{entry['name']}: its test counts as passed"
                self._workings.warnings[brief, f"{brief}."] = None
        for entry in self.held:
            is_met = any(each.entry is entry for each in counted)
            if not is_met and any(each.get("to") == to for each in entry.get("modifiers", ())):
                self.leave_out(entry, "It counts only in a case that this form cannot describe.")
        return total

    def name_conditions(self, table: Entry) -> None:
        """Say which of the things held a table's results ask about."""
        results = [each for row in table["rows"] for each in row.get("results", ())]
        clauses = (c for each in results for c in (*each.get("when", ()), *each.get("unless", ())))
        asked = {atom.other.rpartition("/")[2] for c in clauses for atom in read_clause(c)}
        for entry in self.held:
            if entry["slug"] in asked:
                self.say(entry)

    def say(self, entry: Entry, text: str = "") -> None:
        """Add a line to the trace: some words, or else the entry's summary."""
        self._workings.applied.add(entry["id"])
        words = text or plain(entry["summary"], entry, self._rules.patched)
        self._workings.trace[entry["id"], words] = None

    def leave_out(self, entry: Entry, text: str) -> None:
        """Say what the answer does not calculate."""
        self._workings.applied.add(entry["id"])
        self._workings.left_out[entry["id"], text] = None
