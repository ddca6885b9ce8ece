"""Who has what in one moment, and so which effects are in play."""

from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.values import Values
from .effect import Effect
from .kits import kits_of


class Loadout:
    """The kits of a warrior and its target.

    Args:
        weapon: The weapon that strikes, if it is not the input ``weapon``.

    Attributes:
        held: The kits of each of ``HOLDERS``.
        skills: The skills and traits that the inputs name, on either side.
        everywhere: The effects that are in play for everyone, by key.
        particular: For each key that a kit adds to, every effect in play.
    """

    def __init__(self, rules: Rules, inputs: Values, weapon: Entry | None = None) -> None:
        kits = kits_of(rules)
        named, given = kits.named, inputs.get
        main, off = named(given("weapon"), "weapon"), named(given("off-hand"), "weapon")
        striking = [kits.of(weapon)] if weapon else main
        skills, target_skills = (
            [kit for name in given(whose) or () for kit in named(name, "skill", "trait")]
            for whose in ("skills", "target-skills")
        )
        has = named(given("race"), "race") + skills
        target_has = named(given("target-race"), "race") + target_skills
        target_holds = named(given("target-weapon"), "weapon") + named(
            given("target-off-hand"), "weapon"
        )
        self.weapon = striking[0].entry if striking else None
        self.skills = skills + target_skills
        self.held = {
            "has": has,
            "weapon": striking,
            "main-hand": main,
            "off-hand": off,
            "holds": main + off,
            "target-has": target_has,
            "target-holds": target_holds,
        }
        faced = named(given("test"), "test") + named(given("hazard"), "hazard")
        self.everywhere = kits.everywhere.by_key
        self.particular: dict[str, list[Effect]] = {}
        # Of several effects that set one stat, the last in this order wins.
        layers = [kits.light(given("light"))]
        layers += [kit.own for kit in faced + has + striking]
        layers += [kit.against for kit in target_holds + target_has]
        for layer in layers:
            for key, effects in layer.by_key.items():
                before = self.particular.get(key) or self.everywhere.get(key)
                self.particular[key] = before + effects if before else effects
