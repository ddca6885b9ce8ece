"""The legal ways to hold what a warrior owns, found by asking the effects."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..effects.effect import Effect
from ..effects.kits import kits_of
from ..effects.situation import Situation
from ..effects.workings import Workings
from ..rolls.melee import MELEE
from ..rolls.shooting import SHOOTING
from ..rulebook import Rules
from ..rulebook.entries import Weapon
from ..rulebook.kinds import figure_number
from ..rulebook.values import Value, Values
from . import choices
from .catalogue import DEFENCE_PROFILE
from .owning import BRACE, unarmed

# What may be held does not depend on the moment, so it is asked of one in which all is allowed.
_FRESH: Values = {"attacks": 1, "first-round": True}
_WHO = ("race", "profile", "skills", "equipment")
_THE_TARGETS = ("target-", "large-target", "save", *DEFENCE_PROFILE.values())


class Hands(NamedTuple):
    """What is in each hand, by public name."""

    weapon: str | None
    off_hand: str | None = None

    def inputs(self, whose: str = "") -> dict[str, Value]:
        return {f"{whose}weapon": self.weapon, f"{whose}off-hand": self.off_hand}


def weapons_named(rules: Rules, names: tuple[str | None, ...]) -> list[Weapon]:
    """Return the weapons and shields among some names."""
    return list(filter(None, (rules.find("weapon", name) for name in names if name)))


def in_words(rules: Rules, hands: Hands, braces: Collection[str] = ()) -> str:
    """Return what some hands hold, in a few words."""
    if hands.weapon in braces and hands.weapon == hands.off_hand:
        hands = Hands(hands.weapon)
    names = [
        "No weapon"
        if name == unarmed(rules)
        else each["name"].partition(",")[0] + " (brace)" * (name in braces)
        for name in hands
        for each in weapons_named(rules, (name,))
    ]
    return " + ".join(names) or "No weapon"


def ways_to_shoot(rules: Rules, owns: tuple[str, ...]) -> list[Hands]:
    """Return each missile weapon that is owned, the longest range first."""
    missiles = [each for each in weapons_named(rules, owns) if each["kind"] == "missile"]
    missiles.sort(key=lambda each: (-(figure_number(each, "range") or 0), each["id"]))
    return list(dict.fromkeys(Hands(choices.public_name(rules, each)) for each in missiles))


def ways_to_fight(
    rules: Rules, own: Values, owns: tuple[str, ...], workings: Workings
) -> list[Hands]:
    """Return every legal pair of hands, in the order that settles a tie: the better armed first.

    Args:
        own: The warrior's inputs, as the one who acts.
    """
    armoury = _Armoury(rules, own, workings.aside())
    held = [name for name in sorted(owns) if choices.find(rules, "held", name)]
    # A target may rule a weapon out, but has no say in what can be held together.
    usable = tuple(filter(armoury.may_wield, held))
    warrior = tuple([each for each in own.items() if not each[0].startswith(_THE_TARGETS)])
    ways, rulings = _ways_to_fight(rules, warrior, usable)
    workings.rulings.update(rulings)
    return list(ways)


@lru_cache(maxsize=128)
def _ways_to_fight(
    rules: Rules, own: tuple[tuple[str, Value], ...], held: tuple[str, ...]
) -> tuple[list[Hands], dict[str, None]]:
    """Return the ways, which are the same against every target, and the rulings consulted."""
    workings = Workings(is_worded=False)
    armoury = _Armoury(rules, dict(own), workings)
    kinds = {name: each["kind"] for name in held if (each := rules.find("weapon", name))}

    def led_by(kind: str) -> Iterator[Hands]:
        for main in (name for name in kinds if kinds[name] == kind):
            yield Hands(main)
            for off in (name for name in kinds if name != main or held.count(name) > 1):
                if kinds[off] == "shield":
                    is_legal = armoury.may_guard(main, off)
                else:
                    is_legal = kinds[off] in (kind, "missile") and armoury.strikes_twice(main, off)
                if is_legal:
                    yield Hands(main, off)

    ways = list(led_by("melee"))
    # A pistol belongs in the off hand, and leads only if no weapon leaves that free.
    if not any(kinds.get(each.off_hand or "") == "missile" for each in ways):
        ways += led_by("missile")
    else:
        # Or if the second of a brace needs a hand of its own.
        alone = (name for name in kinds if kinds[name] == "missile" and held.count(name) > 1)
        for name in alone:
            beside = [each for each in ways if each.off_hand == name]
            if beside and not any(map(armoury.fires_a_brace, beside)):
                ways += (each for each in led_by("missile") if each == Hands(name, name))
    bare = unarmed(rules)
    if not ways:
        ways = [Hands(bare, name) for name in kinds if kinds[name] == "shield"]
    ways.sort(key=lambda hands: _preference(rules, hands))
    return list(dict.fromkeys([*ways, Hands(bare)])), workings.rulings


def bans(rules: Rules, values: Values, hands: Hands, is_shot: bool) -> list[Effect]:
    """Return what forbids an attack with some hands."""
    weapon, record = rules.find("weapon", hands.weapon or ""), Workings(is_worded=False)
    facts = SHOOTING if is_shot else MELEE
    return list(
        Situation(rules, {**values, **hands.inputs()}, facts, record, weapon).effects("forbid")
    )


def is_bare_handed(rules: Rules, values: Values, hands: Hands) -> bool:
    """Return whether a warrior holds no weapon, and has no claws or the like in place of one."""
    if hands.weapon != unarmed(rules):
        return False
    return Situation(rules, {**values, **hands.inputs()}, MELEE).entry("weapon") is None


def is_wasteful(rules: Rules, hands: Hands, others: list[Hands]) -> bool:
    """Return whether a way leaves a hand empty that another fills. Few rules reward that."""
    return hands.off_hand is None and any(
        other != hands and hands.weapon in (*other, unarmed(rules)) for other in others
    )


def _preference(rules: Rules, hands: Hands) -> tuple[object, ...]:
    weapons = weapons_named(rules, hands)
    prices = [-(figure_number(each, "price") or 0) for each in weapons]
    has_shield = any(each["kind"] == "shield" for each in weapons)
    return -len(weapons), not has_shield, sum(prices), prices, hands.weapon, hands.off_hand or ""


class _Armoury:
    """Asks the rules what one warrior may hold."""

    def __init__(self, rules: Rules, own: Values, workings: Workings) -> None:
        self._rules, self._workings = rules, workings
        self._own = {**own, **_FRESH}
        self._as_target = {f"target-{name}": own.get(name) for name in _WHO}

    def _striking(self, hands: Hands, weapon: str, *facts: str) -> Situation:
        inputs, entry = self._own | hands.inputs(), self._rules.find("weapon", weapon)
        return Situation(self._rules, inputs, (*MELEE, *facts), self._workings, entry)

    def may_wield(self, name: str) -> bool:
        """Return whether the weapon itself is allowed. No choice mends what forbids them all."""
        weapon = self._rules.find("weapon", name)
        if not weapon or weapon["kind"] == "shield":
            return True
        bans = kits_of(self._rules).of(weapon).own.get("all forbid")
        return not (bans and self._striking(Hands(name), name).met(bans))

    def strikes_twice(self, main: str, off: str) -> bool:
        second = self._striking(Hands(main, off), off, "off-hand-attack")
        return second.whole("off-hand-attacks") > 0

    def fires_a_brace(self, hands: Hands) -> bool:
        """Return whether the off hand makes more attacks with a brace than with one of it."""
        entry, facts = self._rules.find("weapon", hands.off_hand or ""), (*MELEE, "off-hand-attack")
        one, both = (
            Situation(
                self._rules, self._own | hands.inputs() | {BRACE: has}, facts, self._workings, entry
            )
            for has in (False, True)
        )
        return both.whole("off-hand-attacks") > one.whole("off-hand-attacks")

    def may_guard(self, main: str, shield: str) -> bool:
        """Return whether a hand is free, as an ordinary shield shows, and this one counts in it."""
        shields = {shield, _ordinary_shield(self._rules) or shield}
        return all(self._counts(Hands(main, each)) for each in sorted(shields))

    def _counts(self, hands: Hands) -> bool:
        (shield,) = weapons_named(self._rules, (hands.off_hand,))
        against = kits_of(self._rules).of(shield).against.values()
        effects = [each for listed in against for each in listed if each.kind != "note"]
        inputs = self._as_target | hands.inputs("target-")
        return not effects or bool(
            Situation(self._rules, inputs, MELEE, self._workings).met(effects)
        )


def _ordinary_shield(rules: Rules) -> str | None:
    def find() -> str | None:
        shields = (each for each in rules.of_type("weapon") if each["kind"] == "shield")
        saving = (each for each in shields if "armour-bonus" in kits_of(rules).of(each).against)
        return next((choices.public_name(rules, each) for each in saving), None)

    return rules.derived("ordinary shield", find)
