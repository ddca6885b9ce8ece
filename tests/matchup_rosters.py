"""Rosters for a matchup's tests and its benchmark."""

import random

HEADER = "Name,Race,M,WS,BS,S,T,W,I,A,Ld,Equipment,Skills"
_GEAR = (
    "Dagger, Sword, Shield, Light armour, Helmet",
    "Dagger, Club, Bow",
    "Dagger, Axe, Sword, Pistol",
    "Dagger, Spear, Shield",
    "Dagger, Double-handed weapon, Heavy armour",
    "Dagger, Club, Sling",
    "Dagger, Halberd, Crossbow",
    "Dagger, Sword, Buckler, Long bow",
)
_SKILLS = ("", "", "", "Mighty Blow", "Step Aside", "Resilient", "Strike to Injure")
_NAMES = ("Captain", "Champion", "Youngblood", "Marksman", "Swordsman", "Old Brann the Elder")


def unlike_warriors(count, seed):
    """Return a table of warriors. No two have the same gear, Weapon Skill and Wounds."""
    dice = random.Random(seed)

    def warrior(n):
        bs, s, t, i = (dice.randint(least, 4) for least in (2, 3, 3, 2))
        profile = (
            f"Human,4,{2 + n % 3},{bs},{s},{t},{1 + (n == 0) + 2 * (n // 24)},{i},{1 + (n < 3)},7"
        )
        name = f"{_NAMES[n % 6]} {chr(65 + n % 26)}"
        return f'{name},{profile},"{_GEAR[n % 8]}",{dice.choice(_SKILLS)}'

    return "\n".join([HEADER, *map(warrior, range(count))])
