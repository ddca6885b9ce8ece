"""One warrior's shooting, read from the rules: how many shots, and what each can do."""

from typing import NamedTuple

from proof.table_rules import (
    BRIMSTONE,
    DARK,
    DARKSIGHT,
    DWARFS,
    LIGHT_RADIUS,
    NIGHT,
    NIGHT_VISION,
    TRUE_UNDEAD,
    Harm,
    Victim,
    fails_on,
    harm,
    hit_score,
    on_chart,
    passes_on,
    sewer_modifier,
    strength_on_save,
    victim,
)

# Range, Strength, and the whole save modifier where the weapon prints one. None is worked out.
MISSILES = {
    "short-bow": (16, 3, None),
    "bow": (24, 3, None),
    "long-bow": (30, 3, None),
    "elf-bow": (36, 3, -1),
    "crossbow": (30, 4, None),
    "sling": (18, 3, None),
    "throwing-knives": (6, None, None),
    "repeater-crossbow": (24, 3, None),
    "crossbow-pistol": (10, 4, None),
    "pistol": (6, 4, -2),
    "duelling-pistol": (10, 4, -2),
    "blunderbuss": (16, 3, None),
    "handgun": (24, 4, -2),
    "long-rifle": (48, 4, -2),
}
ARTICLE_MISSILES = {
    "pistol": (8, 4, -2),
    "improvised-missile": (3, None, None),
    "heavy-improvised-missile": (None, None, None),
    "javelin": (8, None, None),
    "throwing-axe": (6, None, None),
    "throwing-net": (8, 0, None),
    "grenade": (6, None, None),
    "hand-mortar": (16, None, None),
    "torinoko-explosive": (6, 2, None),
    "torinoko-flash": (6, 0, None),
    "firecrackers": (6, 0, None),
    "fire-bomb": (None, 4, None),
    "flash-powder": (None, 0, None),
    "holy-water": (None, 0, None),
    "blowpipe": (12, None, 1),
    "volley-gun": (12, None, None),
    "ducksfoot-pistol": (8, 4, -2),
    "wallbuchse": (36, None, None),
    "sweeper": (8, 3, -2),
    "leadbelcher": (12, 4, -2),
    "light-cannon": (36, 7, -5),
}
BOWS = {"short-bow", "bow", "long-bow", "elf-bow"}
CROSSBOWS = {"crossbow", "repeater-crossbow", "crossbow-pistol"}
PISTOLS = {"pistol", "duelling-pistol"}
FLASKS = {"fire-bomb", "flash-powder", "holy-water"}
THROWN = {"throwing-knives", "javelin", "throwing-axe", "throwing-net"}
THROWN |= {"improvised-missile", "heavy-improvised-missile"}
TORINOKO = {"torinoko-explosive", "torinoko-flash", "firecrackers"}
GRENADES = {"grenade", "hand-mortar"} | TORINOKO
NO_PROFILE = {"grenade", "hand-mortar", "volley-gun", "wallbuchse"}
MOVE_OR_FIRE = {"crossbow", "handgun", "long-rifle", "wallbuchse"}
BLACKPOWDER = PISTOLS | {"blunderbuss", "handgun", "long-rifle", "volley-gun", "wallbuchse"}
BLACKPOWDER |= {"ducksfoot-pistol", "sweeper", "leadbelcher", "light-cannon"}
RESTATED_BOWS = {"short-bow", "bow", "long-bow", "sling"}
AUTOMATIC = 0


class Volley(NamedTuple):
    """``bullets`` and ``hits_each`` are a die's faces. One of ``harms`` is rolled for all hits."""

    shots: int
    bullets: list[int]
    hits_on: int
    hits_each: list[int]
    harms: list[Harm]
    target: Victim
    dodges_on: int
    one_critical: bool
    must_roll: list[int]
    scatter: tuple[float, float, float] | None
    hinders: tuple[str, int] | None


def volley(case):
    """The shooting that the inputs describe, or None if the rules forbid it."""
    weapon, distance = case["weapon"], case["distance"]
    reach, half = ranges(case)
    if distance > reach or not sees(case) or forbidden(case):
        return None
    own_lit = lit(case, "has-light", "own-light-distance", "target-has-light", "light-distance")
    gloom = sewer_modifier(case, case["race"], case["has-light"], own_lit)
    glooms = (
        gloom,
        sewer_modifier(case, case["target-race"], case["target-has-light"], target_lit(case)),
    )
    shots, several = shot_count(case)
    hits_each = {"fire-bomb": [1, 2, 3], "ducksfoot-pistol": [1, 2, 3, 4, 5, 6]}.get(weapon, [1])
    bullets = [1]
    if weapon == "leadbelcher":
        artillery = [2, 4, 6, 8, 10, 0]
        as_shots = case.ruled(f"{BRIMSTONE}/leadbelcher", "shots")
        bullets, hits_each = (artillery, [1]) if as_shots else ([1], artillery)
    scatter = None
    if weapon in GRENADES:
        width = 3 if weapon in TORINOKO else case["template"]
        scatter = 1 if weapon == "hand-mortar" else 0.5, width / 2, distance
    far = distance > half and not case["before-combat"]
    return Volley(
        shots=shots,
        bullets=bullets,
        hits_on=shot_score(case, far, several, gloom),
        hits_each=hits_each,
        harms=harms(case, far, glooms),
        target=victim(case),
        dodges_on=5 if "dodge" in case["target-skills"] else 7,
        one_critical=case.ruled("core/shooting-criticals", "one"),
        must_roll=preliminaries(case, glooms),
        scatter=scatter,
        hinders=hindrance(case, glooms[1]),
    )


def profile(case):
    known = MISSILES | ARTICLE_MISSILES if BRIMSTONE in case.packs else MISSILES
    return known[case["weapon"]]


def ranges(case):
    """How far the weapon reaches, and where long range starts."""
    weapon, reach = case["weapon"], 12 if case["massed"] else profile(case)[0]
    if reach is None:
        reach = case["strength"] * (2 if weapon in FLASKS else 1)
    reach += 6 * case.skilled("eagle-eyes")
    if case["rainstorm"]:
        reach /= 2
    capped = BOWS | CROSSBOWS if case.ruled(f"{DARK}/bow-limit", "with-crossbows") else BOWS
    if DARK not in case.packs or weapon not in capped:
        return reach, reach / 2
    printed = case.ruled(f"{DARK}/bow-long-range", "printed")
    return min(reach, 16), (reach if printed else min(reach, 16)) / 2


def lit(case, carries, nearest, other_carries, others_nearest):
    by_other = case.on_either_side(0 if case[other_carries] else case[others_nearest])
    return case[carries] or case.near(nearest) or by_other


def target_lit(case):
    return lit(case, "target-has-light", "light-distance", "has-light", "own-light-distance")


def sees(case):
    if case["distance"] <= case["initiative"]:
        return True
    if case["target-hiding"]:
        return False
    if DARK not in case.packs or target_lit(case) or case["race"] in TRUE_UNDEAD:
        return True
    if case["backlit"] and case.ruled(f"{DARK}/silhouettes", "on"):
        return True
    return case["race"] in DARKSIGHT and case["distance"] <= LIGHT_RADIUS


def forbidden(case):
    weapon = case["weapon"]
    slow = weapon in MOVE_OR_FIRE or (weapon == "volley-gun" and case["fired-before"])
    if case["moved"] and (weapon in GRENADES or (slow and not case.skilled("nimble"))):
        return True
    if weapon == "sling" and case["shots"] == 2:
        steady = not case["moved"] or case.ruled(f"{BRIMSTONE}/base-rules", "dropped")
        return case["distance"] > 9 or not steady
    if weapon == "blunderbuss" and case["fired-before"]:
        return not case.ruled(f"{BRIMSTONE}/base-rules", "dropped")
    if weapon in GRENADES and not case["bs"]:
        return True
    if weapon == "holy-water" and case["race"] in TRUE_UNDEAD | {"possessed"}:
        return True
    if weapon == "leadbelcher" and case["race"] != "ogre":
        return True
    reloads = BRIMSTONE not in case.packs or case.ruled(f"{BRIMSTONE}/base-rules", "kept")
    if case["fired-last-turn"]:
        if weapon in PISTOLS and reloads:
            return not (case["brace"] or case.skilled("pistolier"))
        if weapon == "long-rifle" or (weapon == "handgun" and reloads):
            return not case.skilled("hunter")
    return False


def shot_count(case):
    """The number of shots, and the penalty that each takes for it."""
    weapon, brimstone = case["weapon"], BRIMSTONE in case.packs
    if case["shots"] == 2:
        return 2, 1
    if weapon in BOWS | {"crossbow"} and case.skilled("quick-shot"):
        return 2, 0
    if weapon in PISTOLS | {"ducksfoot-pistol"} and case["brace"] and case.skilled("pistolier"):
        return 2, int(brimstone)
    if weapon == "throwing-knives" and case.skilled("knife-fighter"):
        return 3, 0
    return 1, 0


def shot_score(case, far, several, gloom):
    weapon, brimstone = case["weapon"], BRIMSTONE in case.packs
    if weapon in GRENADES | {"ducksfoot-pistol", "sweeper", "light-cannon"}:
        return AUTOMATIC
    if weapon == "blunderbuss" and not brimstone:
        return AUTOMATIC
    if weapon == "blunderbuss" and (case["massed"] or case["bystander"]):
        return 4
    handy = THROWN | FLASKS | {"blunderbuss", "volley-gun", "leadbelcher"}
    handy = weapon in handy or (brimstone and weapon in PISTOLS)
    needed = 7 - case["bs"] + several - gloom
    needed += bool(case["cover"]) and not case.skilled("trick-shooter")
    needed -= bool(case["large-target"]) or case["target-race"] in ("rat-ogre", "troll")
    if not handy:
        needed += far + bool(case["moved"])
    if case["moved"] and weapon in RESTATED_BOWS | {"repeater-crossbow", "blowpipe"}:
        needed += case.ruled(f"{BRIMSTONE}/moving", "extra")
    needed -= weapon in ("blunderbuss", "volley-gun")
    if weapon == "duelling-pistol":
        needed -= not brimstone or case.ruled(f"{BRIMSTONE}/base-rules", "kept")
    needed += 2 * (weapon == "crossbow-pistol" and bool(case["before-combat"]))
    if case["stand-and-fire"] or case["throw-on-charge"]:
        needed += 2 if weapon in THROWN else 1
    if NIGHT in case.packs and not night_vision(case):
        needed += 1 + (far and not handy and case.ruled(f"{NIGHT}/long-range", "extra"))
    score = hit_score(case, needed, gloom)
    return max(score, 2) if weapon == "fire-bomb" else score


def night_vision(case):
    race = case["race"]
    if race == "ghoul":
        return case.ruled(f"{NIGHT}/ghouls", "undead")
    return race in NIGHT_VISION or (race in DWARFS and case.ruled(f"{NIGHT}/dwarfs", "all"))


def preliminaries(case, glooms):
    """The scores that must all be rolled on a D6 for anything to come of the shot."""
    weapon, scores = case["weapon"], []
    if case["rainstorm"] and weapon in BLACKPOWDER:
        scores.append(3)
    if case["rainstorm"] and weapon in GRENADES:
        scores.append(passes_on(case, case["initiative"], glooms[0]))
    if weapon == "heavy-improvised-missile":
        scores.append(passes_on(case, case["strength"], glooms[0]))
    return scores


def hindrance(case, gloom):
    """What a hit does short of a wound, and the score on which it takes hold."""
    helps = 1 if case.ruled(f"{BRIMSTONE}/flash-powder", "helps") else -1
    return {
        "throwing-net": ("netted", fails_on(case, case["target-strength"], gloom)),
        "flash-powder": ("blinded", fails_on(case, case["target-initiative"] + helps, gloom)),
        "torinoko-flash": ("blinded", 1),
        "firecrackers": ("confused", 1),
    }.get(case["weapon"])


def harms(case, far, glooms):
    weapon, own = case["weapon"], case["strength"]
    _, strength, whole = profile(case)
    if weapon == "holy-water":
        return [holy_water(case, glooms)]
    armour = (case["save"] or 7) - (case["target-off-hand"] == "shield")
    if case["target-off-hand"] == "net":
        armour -= weapon in THROWN | FLASKS | {"blowpipe"} or (far and weapon in BOWS | CROSSBOWS)
    extra = [-1] * case.skilled("perfect-killer")
    if weapon == "blowpipe":
        living = case["target-race"] not in TRUE_UNDEAD
        return [harm(case, face * living, [1, *extra], armour, glooms) for face in range(1, 7)]
    if weapon in NO_PROFILE:
        strength = case["weapon-strength"]
    elif strength is None:
        bonus = {"improvised-missile": -2, "heavy-improvised-missile": 3, "throwing-axe": 1}
        strength = on_chart(own + bonus.get(weapon, 0)) if own else 0
    if weapon == "blunderbuss" and BRIMSTONE in case.packs:
        strength, whole = (1, 0) if case["distance"] > 8 else (3, -2)
    if case["massed"]:
        strength, whole = min(3 + case["extra-ranks"], 5), None
    modifiers = [strength_on_save(strength) if whole is None else whole, *extra]
    modifiers += [1] * (weapon == "improvised-missile")
    if weapon in RESTATED_BOWS and case.ruled(f"{BRIMSTONE}/bow-minus-one", "save"):
        modifiers.append(-1)
    burns = weapon in BOWS and case["flaming-arrows"] and case["target-flammable"]
    modifiers = None if weapon == "fire-bomb" else modifiers
    fiery = weapon == "fire-bomb" or (weapon in BOWS and case["flaming-arrows"])
    return [harm(case, strength, modifiers, armour, glooms, fiery, wounds=2 if burns else 1)]


def holy_water(case, glooms):
    race, wounds_on = case["target-race"], 7
    if race in TRUE_UNDEAD | {"daemon", "possessed"}:
        wounds_on = 1
    elif race in ("chaos-warrior", "chaos-champion", "chaos-beast"):
        wounds_on = fails_on(case, case["toughness"], glooms[1])
    return harm(case, 0, None, 7, glooms)._replace(wounds_on=wounds_on)
