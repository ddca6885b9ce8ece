"""Making up questions that may bring an effect into play."""

from collections.abc import Sequence
from random import Random

from ..effects.effect import is_general
from ..effects.kits import kits_of
from ..effects.vocabulary import CONTEXTS
from ..questions import choices
from ..rolls.duel import DEFENCES
from ..rulebook import Rules
from ..rulebook.clauses import Atom, names_read, read_clause, read_operand
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.steps import CAST, RESIST

Inputs = dict[str, object]
# An input, the kind of entry that it names, and one such entry.
_Way = tuple[str, str, Entry]

# The inputs that give somebody what each holder of a clause looks for, with what they offer.
_GIVEN_BY = {
    "has": {"race": "race", "skills": "skills", "equipment": "equipment", "profile": "profile"},
    "weapon": {"weapon": "melee", " weapon": "missile"},
    "main-hand": {"weapon": "melee", " weapon": "missile"},
    "off-hand": {"off-hand": "held"},
    "holds": {"weapon": "melee", "off-hand": "held"},
    "target-main-hand": {"target-weapon": "melee"},
    "target-off-hand": {"target-off-hand": "held"},
    "target-holds": {"target-weapon": "melee", "target-off-hand": "held"},
    "faces": {"test": "test", "hazard": "hazard", "light": "light", "spell": "spell"},
}
_GIVEN_BY["target-has"] = {f"target-{name}": kind for name, kind in _GIVEN_BY["has"].items()}
_CALCULATORS = ("melee", "shooting", "hazards", "psychology", "darkness", "bottle")
# Where each fact that the engine tells can hold, and each input or kind of entry is asked for.
_ASKED_BY = {
    **{name: (name,) for name in _CALCULATORS},
    **dict.fromkeys(("duel", "just-stood", "later-round", "has-struck", "was-floored"), ("duel",)),
    **dict.fromkeys(
        ("harm", "sprung", "hazard-casualty", "forced-by-hazard", "hazard"), ("hazards",)
    ),
    "attack": ("melee", "shooting"),
    "ranking": ("rank-melee", "rank-shooting"),
    "test": ("psychology",),
    **dict.fromkeys(("casting", "spell", "cast", "resist"), ("cast",)),
    "missile": ("shooting", "shooting", "shooting", "melee"),
}
_CHARACTERISTICS = "ws bs strength toughness initiative target-ws target-strength"
_FLAGS = "parry helmet first-round charging charged moved cover has-light target-has-light hero"
_DEEPEST = 4


class TrialQuestion:
    """Random inputs, bent towards meeting some conditions."""

    def __init__(self, rules: Rules, draw: Random) -> None:
        self._rules, self._draw = rules, draw
        self.rulings: dict[str, str] = {}
        self._calculators: Sequence[str] = (*_CALCULATORS, "melee", "melee", "shooting", "duel")
        self._wanted: Inputs = {}

    def put(self, example: Inputs) -> tuple[str, Inputs]:
        """Return a calculator and its inputs. What is not wanted comes from an example, or luck."""
        draw, calculator = self._draw, self._draw.choice(self._calculators)
        inputs: Inputs = {
            name: draw.randint(0, 6) for name in _CHARACTERISTICS.split() if draw.random() < 0.5
        }
        inputs |= {name: True for name in _FLAGS.split() if draw.random() < 0.3}
        some = {"save": 6, "attacks": 3, "wounds": 3, "shots": 2, "distance": 20, "leadership": 10}
        some |= {"out-of-action": 5, "light-distance": 12, "weapon-range": 24, "template": 4}
        some |= {"own-light-distance": 12}
        inputs |= {
            name: draw.randint(1, most) for name, most in some.items() if draw.random() < 0.4
        }
        for name, source in (("hazard", "hazard"), ("test", "test"), ("off-hand", "held")):
            if draw.random() < (0.2 if source == "held" else 0.9):
                inputs[name] = draw.choice(choices.offered(self._rules, source) or [{"id": ""}])[
                    "id"
                ]
        if calculator == "cast" and draw.random() < 0.8:
            inputs["spell"] = draw.choice(choices.offered(self._rules, "spell"))["id"]
        inputs |= {"weapon-strength": 3, "next-leadership": 6, **example, **self._wanted}
        if calculator == "duel":
            charger = "a" if inputs.get("charging") else "b" if inputs.get("charged") else None
            inputs = {_in_a_duel(name): value for name, value in inputs.items()} | {
                "charger": charger
            }
        elif calculator == "hazards":
            inputs |= {name.removeprefix("target-"): each for name, each in self._wanted.items()}
        return calculator, inputs

    def vary_rulings(self, entry: Entry) -> None:
        """Switch an entry's own rulings at random, since one effect may only matter under some."""
        for name, ruling in self._rules.rulebook.rulings.items():
            if ruling["rule"] == entry["id"]:
                self.rulings[name] = self._draw.choice(ruling["options"])["id"]

    def meet(self, entry: Entry, effect: WrittenEffect, depth: int = 0, but: str = "") -> None:
        """Try to bring an effect into play, and something that depends on it."""
        if depth > _DEEPEST:
            return
        if not is_general(entry, effect):
            is_targets = effect.get("side") == "target"
            holders = ("target-has", "target-holds") if is_targets else ("has", "weapon")
            self._give(entry["id"], *holders, "faces")
        elif entry["type"] != "rule" and self._draw.random() < 0.5:
            self._give(entry["id"], "faces")
        if effect.get("roll") in (CAST.name, RESIST.name):
            self._only(effect["roll"])
        for clause in effect.get("when", ()):
            self._want(self._draw.choice(read_clause(clause)), True, entry, depth, but)
        for clause in effect.get("unless", ()):
            for atom in read_clause(clause):
                self._want(atom, False, entry, depth, but)
        for name in sorted(
            names_read({"add": effect.get("add", 0), "per": effect.get("per", 0)}, entry)
        ):
            self._want(Atom("fact", False, name), True, entry, depth, but)

    def follow(self, entry: Entry, effect: WrittenEffect, depth: int = 1) -> None:
        """Try to bring into play what depends on an effect, or what it depends on to matter."""
        name, draw = (
            effect.get("grant") or effect.get("change") or effect.get("use", ""),
            self._draw,
        )
        bearing = self._bearing_on(name, effect.get("roll") or "no step")
        related = [pair for pair in bearing if pair[1] is not effect]
        if related and depth <= _DEEPEST and draw.random() < 0.7:
            owner, each = draw.choice(related)
            self.meet(owner, each, depth, but=name)
            self.follow(owner, each, depth + 1) if draw.random() < 0.5 else None
        elif draw.random() < 0.5:
            self._give("any", "weapon")

    def _effects(self) -> list[tuple[Entry, WrittenEffect]]:
        return self._rules.derived("effects", lambda: list(choices.effects_in_force(self._rules)))

    def _bearing_on(self, name: str, step: str) -> list[tuple[Entry, WrittenEffect]]:
        """Return the effects that read or set a name, or alter a step."""
        read = self._rules.derived(
            "names read", lambda: [names_read(each, owner) for owner, each in self._effects()]
        )
        return self._rules.derived(
            ("bearing on", name, step),
            lambda: [
                (owner, each)
                for (owner, each), names in zip(self._effects(), read, strict=True)
                if name in names
                or name in (each.get("change"), each.get("use"))
                or each.get("roll") == step
            ],
        )

    def _want(self, atom: Atom, holds: bool, entry: Entry, depth: int, but: str) -> None:
        draw, name = self._draw, atom.name
        holds = holds != atom.negated
        if atom.kind == "ruling":
            options = [each["id"] for each in self._rules.rulebook.rulings[name]["options"]]
            self.rulings[name] = draw.choice([o for o in options if (o == atom.other) == holds])
        elif name == but or (atom.kind == "holder" and not holds):
            return
        elif atom.kind == "holder":
            self._give(atom.other, name)
        elif atom.kind == "comparison":
            edge = read_operand(atom.other, entry, self._rules.patched).value
            near = edge + draw.randint(-2, 2) if isinstance(edge, int) else draw.randint(0, 10)
            near = near if draw.random() < 0.7 else draw.randint(0, 10)
            self._wanted[name] = max(near, 0) if holds or draw.random() < 0.5 else None
            self._wanted.setdefault(atom.other, draw.randint(0, 10))
        elif holds:
            self._only(name)
            self._wanted[name] = atom.other or 1
            if name == "off-hand-attack":
                self._give("melee", "off-hand")
        else:
            self._wanted[name] = None
        giving = [
            pair
            for pair in self._effects()
            if name in (pair[1].get("grant"), pair[1].get("change"))
        ]
        if giving and holds and name != but and name not in CONTEXTS:
            self.meet(*draw.choice(giving), depth + 1, but)

    def _way(self, tag: str, ways: list[_Way]) -> _Way:
        return self._draw.choice(ways)

    def _only(self, name: str) -> None:
        fitting = _ASKED_BY.get(name, ())
        if fitting and self._calculators not in (("duel",), _ASKED_BY["ranking"]):
            self._calculators = [each for each in fitting if each in self._calculators] or fitting

    def _give(self, tag: str, *holders: str) -> None:
        rules, kits = self._rules, kits_of(self._rules)
        ways = rules.derived(
            ("ways to hold", tag, holders),
            lambda: [
                (name.strip(), source, entry)
                for holder in holders
                for name, source in _GIVEN_BY.get(holder, {}).items()
                for entry in choices.offered(rules, source)
                if tag in kits.of(entry).tags
            ],
        )
        if ways:
            name, source, entry = self._way(tag, ways)
            if name == "weapon" and source == "melee" and self._draw.random() < 0.2:
                name = "off-hand"
            is_list = source in ("skills", "equipment") and self._wanted.get(name)
            self._wanted[name] = f"{self._wanted[name]},{entry['id']}" if is_list else entry["id"]
            if self._draw.random() < 0.9:
                self._only(source)
            for _, conditions in kits.of(entry).tags[tag]:
                for each in conditions:
                    self._want(self._draw.choice(each.atoms), True, each.entry, _DEEPEST, "")


class _Middling(Random):
    def random(self) -> float:
        return 0.5

    def randint(self, a: int, b: int) -> int:
        return (a + b) // 2


class _PlainQuestion(TrialQuestion):
    def _way(self, tag: str, ways: list[_Way]) -> _Way:
        return min(ways, key=lambda way: (way[2]["id"] != tag, not way[2].get("default")))


def plain_questions(rules: Rules, entry: Entry, effect: WrittenEffect) -> list[tuple[str, Inputs]]:
    """Return just what an effect's conditions ask for, for each calculator that may take it."""
    trial = _PlainQuestion(rules, _Middling())
    trial.meet(entry, effect, _DEEPEST)
    duel = {_in_a_duel(name): value for name, value in trial._wanted.items()}
    return [(name, duel if name == "duel" else trial._wanted) for name in trial._calculators]


def _in_a_duel(name: str) -> str:
    is_targets = name.startswith("target-") or name in DEFENCES
    return f"b-{name.removeprefix('target-')}" if is_targets else f"a-{name}"
