"""One warrior's round of close combat, read from the rules: its blows and their target."""

from typing import NamedTuple

from proof.table_rules import (
    BRIMSTONE,
    DARK,
    DARKSIGHT,
    KNOCKED_DOWN,
    NO_INJURY,
    PSYCHOLOGY,
    STUNNED,
    TRUE_UNDEAD,
    Harm,
    Victim,
    fails_on,
    harm,
    hit_score,
    passes_on,
    sewer_modifier,
    strength_on_save,
    victim,
)

AUTOMATIC = 0
TWO_HANDED = {"halberd", "flail", "double-handed-weapon", "pike"}
ALONE = TWO_HANDED | {"spear", "morning-star"}
HAND_WEAPONS = {"hand-weapon", "sword", "axe", "club"}
PISTOLS = {"pistol", "duelling-pistol", "ducksfoot-pistol"}
BARE = {"fist", "wrestling", "brass-knuckles"}
FEARSOME = {"vampire", "zombie", "ghoul", "possessed", "rat-ogre", "troll", "ogre"}
FEARLESS = {"vampire", "zombie"}
CLAWED = {"zombie", "rat-ogre", "troll", "ghoul", "possessed"}


class Blow(NamedTuple):
    weapon: str
    hits_on: int
    rerolls: bool
    can_be_parried: bool
    harm: Harm
    breaks: bool = False
    grapples: bool = False


class Round(NamedTuple):
    blows: list[Blow]
    target: Victim
    parries: int
    forces_reroll: bool
    grapple_edge: int
    must_roll: list[int]


def melee_round(case):
    """The round that the inputs describe, or None if the rules forbid it."""
    weapon = case["weapon"]
    if DARK in case.packs and weapon in TWO_HANDED:
        return None
    if weapon == "lance" and not case["mounted"]:
        return None
    if case["stupid"] and PSYCHOLOGY not in case.packs:
        return None
    fallen = {"knocked-down": KNOCKED_DOWN, "stunned": STUNNED}.get(case["target-state"], NO_INJURY)
    pins = case["pin"] and case.skilled("wrestling-skill")
    steps_aside = None
    if "step-aside" in case["target-skills"]:
        each = case.ruled("core/step-aside", "each-wound")
        steps_aside = "each-wound" if each else "before-doubling"
    defends = not (fallen or case["target-pinned"] or case["target-blinded"])
    held = {case["target-weapon"], target_off_hand(case)}
    forces_reroll = case.ruled(f"{BRIMSTONE}/heroic", "on") and ("sword" in held or case["parry"])
    parries = len(held & {"sword", "buckler"}) or int(bool(case["parry"]))
    if forces_reroll or case.ruled(f"{BRIMSTONE}/base-rules", "dropped"):
        parries = 0
    must_roll = [4] if case["stupid"] else []
    if pins:
        own, theirs = glooms(case)
        must_roll += [
            passes_on(case, case["strength"], own),
            fails_on(case, case["target-strength"], theirs),
        ]
    return Round(
        blows=blows(case, fallen),
        target=victim(case, steps_aside=steps_aside, fallen=fallen),
        parries=parries if defends else 0,
        forces_reroll=bool(forces_reroll and defends),
        grapple_edge=case["strength"] - case["target-strength"],
        must_roll=must_roll,
    )


def target_off_hand(case):
    weapon, off_hand = case["target-weapon"], case["target-off-hand"]
    return None if weapon in TWO_HANDED else off_hand


def weapons_used(case):
    """The weapon of each attack, main hand first."""
    if not case["attacks"]:
        return []
    main, off = case["weapon"], case["off-hand"]
    attacks = case["attacks"] * (2 if case["frenzy"] else 1)
    attacks += case.skilled("combat-master") and bool(case["outnumbered"])
    attacks += case.skilled("pit-fighter") and bool(case["indoors"])
    if BRIMSTONE not in case.packs and main in PISTOLS and case["pistol-spent"]:
        main = "fist"
    if main == "natural-weapons" or (main == "fist" and case["race"] in CLAWED):
        return ["natural-weapons"] * attacks
    if main == "fist" and off in HAND_WEAPONS | {"dagger", "torch"} and not case["pin"]:
        main, off = off, None
    if main == "fist" and not case.ruled(f"{BRIMSTONE}/base-rules", "dropped"):
        attacks = 1
    return (article_weapons if BRIMSTONE in case.packs else base_weapons)(case, main, off, attacks)


def base_weapons(case, main, off, attacks):
    shots = 0 if case["pistol-spent"] else 2 if case["brace"] and case["first-round"] else 1
    if main in PISTOLS and off is None:
        return [main] * shots
    used = [main] * (1 if main in PISTOLS else attacks)
    if main in ALONE | BARE or off in (None, "shield", "buckler"):
        return used
    return used + [off] * (shots if off in PISTOLS and main not in PISTOLS else 1)


def article_weapons(case, main, off, attacks):
    loaded = case["first-round"] and not case["pistol-spent"]
    used = [main] * attacks
    if main in PISTOLS:
        used = [main if loaded and not index else "hand-weapon" for index in range(attacks)]
    if main in ALONE or case["mounted"]:
        return used
    boxes = case.skilled("pugilism") and case["race"] not in CLAWED
    if off is None and boxes and main in BARE | HAND_WEAPONS:
        return [*used, "fist"]
    if main in BARE:
        return used
    if off in PISTOLS:
        return [*used, off if loaded else "hand-weapon"]
    if off in ("buckler", "ironfist"):
        return [*used, "hand-weapon"] if case["off-hand-use"] == "attack" else used
    return used if off in (None, "shield", "net") else [*used, off]


def lights(case):
    """Whether the attacker carries a light, whether the target does, and whether one is near."""
    own = case["has-light"] or "torch" in (case["weapon"], case["off-hand"])
    theirs = case["target-has-light"] or "torch" in (case["target-weapon"], case["target-off-hand"])
    return own, theirs, own or theirs or case.near("light-distance")


def glooms(case):
    own, theirs, lit = lights(case)
    return (
        sewer_modifier(case, case["race"], own, lit),
        sewer_modifier(case, case["target-race"], theirs, lit),
    )


def blows(case, fallen):
    used = [blow(case, weapon, fallen) for weapon in weapons_used(case)]
    if used and case["weapon"] == case["off-hand"] == "torch" and len(used) > case["attacks"]:
        # One critical hit a round can break only one of two torches.
        used[-1] = used[-1]._replace(breaks=False)
    return used


def blow(case, weapon, fallen):
    strength = blow_strength(case, weapon)
    dropped = case.ruled(f"{BRIMSTONE}/base-rules", "dropped")
    heroic = not dropped or case.ruled(f"{BRIMSTONE}/heroic", "on")
    modifiers = [-2] if weapon in PISTOLS else [strength_on_save(strength)]
    modifiers += [1] * (weapon in BARE | {"dagger", "improvised-weapon"})
    modifiers += [-1] * (weapon == "torch" or (weapon == "axe" and heroic))
    modifiers += [-1] * case.skilled("perfect-killer")
    felt = max(strength - 1, 1) if strength and "resilient" in case["target-skills"] else strength
    hates = case["hatred"] and case["first-round"]
    fences = weapon == "sword" and case["charging"] and case.skilled("expert-swordsman")
    by_sword = "sword" in (case["target-weapon"], target_off_hand(case)) or case["parry"]
    if by_sword and case.ruled(f"{BRIMSTONE}/heroic", "on"):
        can_be_parried = weapon not in ("whip", "morning-star")
    else:
        can_be_parried = weapon != "whip" and strength < 2 * case["target-strength"]
    may_be_thrown = not fallen and "jump-up" not in case["target-skills"]
    return Blow(
        weapon=weapon,
        hits_on=AUTOMATIC if fallen else blow_score(case, weapon),
        rerolls=bool(hates or fences),
        can_be_parried=can_be_parried,
        harm=harm(
            case,
            felt,
            modifiers,
            melee_armour(case),
            glooms(case),
            fiery=weapon == "torch",
            critical_bonus=case.skilled("web-of-steel"),
            injury_bonus=case.skilled("strike-to-injure"),
            concussive=weapon == "torch" or (weapon == "club" and heroic),
        ),
        breaks=weapon == "torch" and case.ruled(f"{DARK}/broken-torch", "at-once"),
        grapples=weapon in BARE and case.skilled("wrestling-skill") and may_be_thrown,
    )


def blow_strength(case, weapon):
    """The Strength of a blow, or 0 for a warrior with none of its own."""
    if weapon in PISTOLS:
        return 4
    if not case["strength"]:
        return 0
    first, rides_in = case["first-round"], case["mounted"] and case["charging"]
    braced = case["charged"] and (case["target-mounted"] or case["target-monster"])
    bonus = {
        "fist": -1,
        "wrestling": -1,
        "whip": -1,
        "halberd": 1,
        "morning-star": 1 if first else 0,
        "flail": 2 if first else 0,
        "double-handed-weapon": 1 if BRIMSTONE in case.packs and case["mounted"] else 2,
        "spear": 1 if rides_in else 0,
        "lance": 2 if rides_in else 0,
        "pike": 1 if braced and not case["flanked"] else 0,
    }.get(weapon, 0)
    bonus += case.skilled("mighty-blow") + bool(case["diving-charge"])
    return max(case["strength"] + bonus, 1)


def blow_score(case, weapon):
    gloom, lit = glooms(case)[0], lights(case)[2]
    skill = case["ws"] - bool(case["confused"])
    skill += case.skilled("pit-fighter") and bool(case["indoors"])
    skill += case.skilled("unstoppable-charge") and bool(case["charging"])
    theirs = case["target-ws"] - bool(case["target-confused"])
    theirs += "pit-fighter" in case["target-skills"] and bool(case["indoors"])
    theirs += "unstoppable-charge" in case["target-skills"] and bool(case["charged"])
    theirs = min(theirs, 1) if case["target-pinned"] else theirs
    if theirs <= 0 or case["target-blinded"]:
        return AUTOMATIC
    if case["target-stupid"] and PSYCHOLOGY in case.packs:
        return AUTOMATIC
    needed = 3 if skill > theirs else 5 if theirs > 2 * skill else 4
    needed -= gloom + bool(case["diving-charge"]) + weapon_to_hit(case, weapon)
    sees = lit or case["race"] in DARKSIGHT | TRUE_UNDEAD
    needed += case.ruled(f"{DARK}/blind-melee", "unlit") and not sees
    needed += target_off_hand(case) == "net" and case.ruled(f"{BRIMSTONE}/net", "enemy")
    holds_net = case["off-hand"] == "net" and case["weapon"] not in TWO_HANDED
    needed += holds_net and case.ruled(f"{BRIMSTONE}/net", "user")
    return hit_score(case, max(needed, 6) if afraid(case) else needed, gloom)


def weapon_to_hit(case, weapon):
    brimstone = BRIMSTONE in case.packs
    if weapon == "duelling-pistol":
        return int(not brimstone or case.ruled(f"{BRIMSTONE}/base-rules", "kept"))
    if weapon in BARE and brimstone:
        return 0 if case.skilled("street-fighting") or case.skilled("pugilism") else -2
    if weapon == "pike":
        hemmed_in = 2 if case["cramped"] else bool(case["in-woods"] or case["indoors"])
        return -bool(case["flanked"]) - hemmed_in
    return -1 if weapon == "improvised-weapon" else 0


def afraid(case):
    if not case["fear"] or case["frenzy"] or case["race"] in FEARLESS:
        return False
    fearsome = case["race"] in FEARSOME or case.skilled("fearsome")
    if fearsome and not case.ruled(f"{PSYCHOLOGY}/fear-causers", "test"):
        return False
    if PSYCHOLOGY in case.packs:
        return case["fear"] == "passed" and case.ruled(f"{PSYCHOLOGY}/fear-passed", "sixes")
    return case["fear"] == "failed"


def melee_armour(case):
    off_hand, armour = target_off_hand(case), case["save"] or 7
    if BRIMSTONE not in case.packs:
        return armour - (off_hand == "shield")
    if off_hand in ("buckler", "ironfist") and case["target-off-hand-use"] == "attack":
        return armour
    paired = case["target-weapon"] in HAND_WEAPONS and not case["target-mounted"]
    armour -= off_hand in ("shield", "buckler") and paired
    return armour - (off_hand in ("shield", "buckler", "ironfist", "net"))
