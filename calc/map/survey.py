"""What one warrior sees and may do. The geometry is put to the calculators as their inputs."""

from math import inf
from typing import Literal, NamedTuple

from ..answers.asking import ask, form_of
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..errors import InputError
from ..exact import Number, exact
from ..questions import choices
from ..questions.loadouts import arm
from ..rolls.attack import Attack
from ..rolls.hitting import take_aim
from ..rolls.melee import strike
from ..rolls.shooting import shoot
from ..rulebook import Rules
from ..rulebook.values import Value
from ..warband.lights import shines
from .geometry import Line, blocked, measure
from .layout import Layout, Warrior, place
from .lighting import Lighting
from .limits import LARGEST_TABLE

State = Literal["seen", "silhouetted", "hidden", "behind a wall"]
Run = Literal["anywhere", "in light", "enemy near", "nowhere"]

Inputs = dict[str, Value]

_LOOKING = ("darkness",)


class Charge(NamedTuple):
    """A charge in a straight line at an enemy in sight.

    Attributes:
        reach: How far the warrior can charge along that line.
        blows: The attacks that follow, or None if the enemy is out of reach.
    """

    reach: Number
    needs_test: bool
    blows: Attack | None


class Sighting(NamedTuple):
    """One enemy, as the warrior finds it. There is no shot or charge at one who is not seen.

    Attributes:
        inputs: What the geometry tells the calculators.
        no_shot: Why a shot at an enemy in sight is not worked out.
        shot_inputs: The shooting calculator's inputs for this shot, if they can describe it.
    """

    number: int
    enemy: Warrior
    distance: float
    state: State
    inputs: Inputs
    workings: Workings
    charge: Charge | None = None
    shot: Attack | None = None
    no_shot: str = ""
    shot_inputs: Inputs | None = None

    @property
    def in_sight(self) -> bool:
        return self.state in ("seen", "silhouetted")


class View(NamedTuple):
    """The table from one warrior's place.

    Attributes:
        sight: How far it sees what is unlit. It may be infinite.
        sightings: Its enemies, the nearest first.
        seen_by: The enemies who can see it.
        workings: The rules behind its sight and its running.
    """

    number: int
    warrior: Warrior
    lit: bool
    sight: float
    run: Run
    run_inches: Number
    sightings: list[Sighting]
    seen_by: list[Warrior]
    workings: Workings


def _kit(rules: Rules, warrior: Warrior, whose: str = "") -> Inputs:
    """Return a piece's kit. A light among its equipment is lit only if the piece has a light."""
    gear = (
        name
        for name in warrior.equipment.split()
        if warrior.light or not shines(rules, rules.find("equipment", name))
    )
    return warrior._replace(equipment=" ".join(gear)).kit(whose)


def sight(rules: Rules, warrior: Warrior, workings: Workings | None = None) -> float:
    """Return how far a warrior sees what is unlit."""
    inputs: Inputs = {
        "race": warrior.race,
        "initiative": warrior.initiative,
        **_kit(rules, warrior),
    }
    far_off = Situation(rules, inputs | {"distance": 2 * LARGEST_TABLE}, _LOOKING)
    reach = Situation(rules, inputs, _LOOKING, workings).number("sight")
    return float(reach or 0) if far_off.holds("hidden") else inf


class Survey:
    """A layout under tonight's rules."""

    def __init__(self, rules: Rules, layout: Layout) -> None:
        self.rules = rules
        self.layout = layout
        self.lighting = Lighting(rules, layout)
        self._warriors = layout.warriors
        self.radii = self.lighting.radii
        sources = (
            (n, self.lighting.source_for(place(w), self.radii[n]))
            for n, w in self._warriors.items()
        )
        self._lit_by = {number: source for number, source in sources if source is not None}
        self._defaults = {
            name: ask(rules.rulebook, name, {}, rules.packs).values()
            for name in ("darkness", "shooting", "melee")
        }

    def view(self, number: int) -> View:
        """Return what a warrior sees and may do."""
        warrior, workings = self._warriors[number], Workings()
        enemies = [n for n, other in self._warriors.items() if other.side != warrior.side]
        sightings = sorted((self._sighting(number, n) for n in enemies), key=lambda s: s.distance)
        alone = self._looking(self._own_inputs(number), workings)
        return View(
            number,
            warrior,
            number in self._lit_by,
            sight(self.rules, warrior, workings),
            self._run(number, alone, sightings),
            warrior.movement * (alone.number("pace") or 1),
            sightings,
            [self._warriors[n] for n in enemies if self._sees(n, number)],
            workings,
        )

    def _looking(self, inputs: Inputs, workings: Workings | None = None) -> Situation:
        return Situation(self.rules, self._defaults["darkness"] | inputs, _LOOKING, workings)

    def _line(self, viewer: int, target: int) -> Line:
        return Line(place(self._warriors[viewer]), place(self._warriors[target]))

    def _gap(self, one: int, other: int) -> float:
        start, end = (place(self.layout.pieces[number]) for number in (one, other))
        return measure(start, end, self.radii[one] + self.radii[other])

    def _path(self, viewer: int, target: int) -> Line:
        """Return the ground between two bases."""
        start, end = self._line(viewer, target)
        return Line(start.towards(end, self.radii[viewer]), end.towards(start, self.radii[target]))

    def _own_inputs(self, number: int) -> Inputs:
        warrior = self._warriors[number]
        return {
            **_kit(self.rules, warrior),
            "race": warrior.race,
            "initiative": warrior.initiative,
            "distance": None,
            "has-light": number in self.lighting.fields,
            # Walls and beams decide who is lit, so a light is either right here or nowhere.
            "nearest-light": 0 if number in self._lit_by else None,
            "light-radius": 0,
        }

    def _inputs(self, viewer: int, target: int) -> Inputs:
        line, enemy = self._line(viewer, target), self._warriors[target]
        is_lit = target in self._lit_by
        return self._own_inputs(viewer) | {
            "distance": exact(self._gap(viewer, target)),
            "light": self._light_in_use(target) or self._light_in_use(viewer),
            **_kit(self.rules, enemy, "target-"),
            "target-race": enemy.race,
            "target-has-light": target in self.lighting.fields,
            "target-nearest-light": 0 if is_lit else None,
            "target-hiding": enemy.hiding,
            "backlit": not is_lit and self.lighting.is_behind(line.end, line.start),
        }

    def _light_in_use(self, number: int) -> str | None:
        source = self.layout.pieces[self._lit_by[number]] if number in self._lit_by else None
        entry = choices.find(self.rules, "light", getattr(source, "light", ""))
        return entry["slug"] if entry else None

    def _run(self, number: int, alone: Situation, sightings: list[Sighting]) -> Run:
        for each in sightings:
            if each.in_sight and self._looking(each.inputs).holds("enemy-near"):
                # Asked again for the record, which is to name only the enemy that counts.
                self._looking(each.inputs, alone.workings).holds("enemy-near")
                return "enemy near"
        if not alone.holds("no-running"):
            return "anywhere"
        on_a_lit_path = self._looking({**alone.inputs, "lit-path": True})
        may_run = number in self._lit_by and not on_a_lit_path.holds("no-running")
        return "in light" if may_run else "nowhere"

    def _sees(self, viewer: int, target: int) -> bool:
        if blocked(self._line(viewer, target), self.lighting.walls):
            return False
        return not self._looking(self._inputs(viewer, target)).holds("hidden")

    def _sighting(self, viewer: int, target: int) -> Sighting:
        line, workings = self._line(viewer, target), Workings()
        enemy, distance = self._warriors[target], self._gap(viewer, target)
        if blocked(line, self.lighting.walls):
            return Sighting(target, enemy, distance, "behind a wall", {}, workings)
        inputs = self._inputs(viewer, target)
        looking = self._looking(inputs, workings)
        if looking.holds("hidden"):
            return Sighting(target, enemy, distance, "hidden", inputs, workings)
        state: State = "silhouetted" if looking.holds("silhouette") else "seen"
        found = Sighting(target, enemy, distance, state, inputs, workings)
        return self._with_shot(viewer, found)._replace(charge=self._charge(viewer, found))

    def _with_shot(self, viewer: int, found: Sighting) -> Sighting:
        warrior, defaults = self._warriors[viewer], self._defaults["shooting"]
        weapon = choices.find(self.rules, "missile", warrior.weapon)
        if not weapon:
            return found._replace(no_shot="No missile weapon")
        inputs: Inputs = found.inputs | {
            "bs": warrior.bs,
            "weapon": choices.public_name(self.rules, weapon),
        }
        # A Strength that the source has lost has no bearing on the roll to hit.
        defaults = defaults | {"weapon-strength": 1}
        try:
            shot = shoot(self.rules, defaults | inputs, Workings())
        except InputError as lost:
            return found._replace(no_shot=f"Not known: {lost.problem.partition('. ')[0]}")
        _record_aim(shot, found.workings, "Shot: ")
        given = {name: value for name, value in inputs.items() if name in defaults}
        for number, name in ((viewer, "own-light-distance"), (found.number, "light-distance")):
            # A light that either of the two carries is an input already.
            if self._lit_by.get(number, viewer) not in (viewer, found.number):
                given[name] = exact(self._gap(number, self._lit_by[number]))
        # A form has no walls or beams, so its inputs are offered only if they mean the same shot.
        is_plain = not self._lit_by.keys() & {viewer, found.number}
        if shot.allowed and (
            is_plain or shoot(self.rules, defaults | given, Workings()).hit == shot.hit
        ):
            found = found._replace(shot_inputs={k: v for k, v in given.items() if v is not False})
        return found._replace(shot=shot)

    def _charge(self, viewer: int, found: Sighting) -> Charge | None:
        warrior = self._warriors[viewer]
        path = {"lit-path": self.lighting.lights_all_of(self._path(viewer, found.number))}
        moving = self._looking(found.inputs | path, found.workings)
        if moving.holds("no-charge"):
            return None
        reach = warrior.movement * (1 if moving.holds("no-running") else moving.number("pace") or 1)
        if exact(found.distance) > reach:
            return Charge(reach, False, None)
        # The fight is where the enemy stands, and the charger's light comes along.
        is_lit = found.number in self._lit_by or viewer in self.lighting.fields
        inputs: Inputs = {
            **self._defaults["melee"],
            **found.inputs,
            **dict.fromkeys(("nearest-light", "target-nearest-light"), 0 if is_lit else None),
            "distance": None,
            "charging": True,
            "ws": warrior.ws,
            "target-ws": found.enemy.ws,
        }
        needs_test = moving.holds("test-to-charge")
        blows = strike(self.rules, self._armed(inputs), Workings())
        _record_aim(blows, found.workings, "Fight: ")
        return Charge(reach, needs_test, blows)

    def _armed(self, inputs: Inputs) -> Inputs:
        """Give a charger the best of what it owns, if that is known."""
        unpicked = inputs if inputs["owns"] is None else inputs | {"weapon": None}
        return arm(self.rules, form_of(self.rules, "melee"), unpicked, Workings(False)).values


def _record_aim(attack: Attack, workings: Workings, voice: str) -> None:
    """Keep the rules behind the roll to hit. Those for wounds are the calculators' business."""
    whole = attack.situation
    aiming = Situation(whole.rules, whole.inputs, whole.facts, weapon=whole.weapon)
    aiming.effects("forbid")
    if attack.needed is not None:
        take_aim(aiming)
    for rule, text in aiming.workings.trace:
        if (rule, text) not in workings.trace:
            workings.trace[rule, voice + text] = None
    workings.assumed |= aiming.workings.assumed
    workings.left_out |= whole.workings.left_out
