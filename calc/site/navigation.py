"""The site's sections, as the menu and the home page list them."""

from collections.abc import Container
from typing import NamedTuple


class Place(NamedTuple):
    """A page worth a place in the menu. ``icon`` names a Material Design icon."""

    address: str
    title: str
    icon: str
    hint: str = ""


def _topic(topic: str, title: str, icon: str, hint: str) -> tuple[str, Place]:
    return topic, Place(f"topics/{topic}.html", title, icon, hint)


def _calculator(name: str, title: str, icon: str, hint: str) -> Place:
    return Place(f"calculators/{name}.html", title, icon, hint)


TOPICS = dict(
    [
        _topic("play", "Playing a turn", "run", "Moving, charging and choosing targets."),
        _topic("combat", "Combat", "shield-sword", "Hitting, wounding, saves and injuries."),
        _topic("psychology", "Psychology", "skull", "Fear, panic, frenzy and holding the line."),
        _topic("weapons", "Weapons", "axe-battle", "Every weapon's figures and special rules."),
        _topic("equipment", "Equipment", "sack", "Armour, charms, poisons and mounts."),
        _topic("magic", "Magic", "creation", "Spells and prayers."),
        _topic("warbands", "Warbands", "flag", "Official lists and hired swords."),
        _topic("warriors", "Warriors", "account-group", "Races, profiles and skills."),
        _topic("campaign", "Campaigns", "treasure-chest", "Injuries, advances and income."),
        _topic("scenarios", "Scenarios", "castle", "Games to play, and what stalks them."),
        _topic("darkness", "Darkness", "weather-night", "Sight, light and fighting by night."),
        _topic("underground", "Underground", "tunnel", "Tunnels, sewers, traps and doors."),
        _topic("house-rules", "House rules", "feather", "The club's own rules."),
    ]
)

QUESTIONS = (
    _calculator("shooting", "Shooting", "bow-arrow", "Do I hit?"),
    _calculator("melee", "Close combat", "sword-cross", "Do I drop them?"),
    _calculator("darkness", "Darkness", "torch", "Can I see?"),
    _calculator("bottle", "Bottle test", "flag-variant", "Will they hold?"),
    _calculator("psychology", "Leadership", "ghost", "Do I keep my nerve?"),
    _calculator("hazards", "Hazards", "spider", "Do I survive?"),
)

CASTING = _calculator("cast", "Casting", "creation", "Does the spell work?")
CALCULATORS = Place("calculators/index.html", "Calculators", "dice-multiple")
MAP = Place("map.html", "Darkness map", "map", "Who sees whom?")
GLOSSARY = Place("glossary.html", "Rules A–Z", "alphabetical-variant")
COMPARISONS = Place("compare/index.html", "Comparisons", "scale-balance")
PACKS = Place("packs/index.html", "Packs and credits", "book-open-variant")
BOOK = Place("book.html", "Tonight's book", "book-open-page-variant", "Read it from the start.")
DIFFERENCES = Place("different.html", "What is different tonight", "compare", "For a newcomer.")
MEETINGS = Place("packs/meetings.html", "Where packs meet", "source-merge")
QUICK_REFERENCE = Place(
    "quick-reference.html", "Quick reference", "printer", "Tonight's rules, to print"
)
MANUAL = Place("manual/index.html", "Manual", "help-circle-outline")

AT_THE_TABLE = (
    Place("warbands.html", "My warbands", "account-multiple-plus", "Build, import and keep"),
    Place("matchup.html", "Matchup", "grid", "Whom to charge, whom to avoid"),
    Place("battle.html", "Battle tracker", "clipboard-list", "Turns, losses and tests due"),
    MAP,
)

TONIGHT = (
    Place("tonight.html", "Tonight's game", "candle", "Choose packs and rulings"),
    DIFFERENCES._replace(title="What is different", hint="For a newcomer"),
    Place("house-rules.html", "Make house rules", "feather", "And send them to the club"),
    QUICK_REFERENCE,
)

LIBRARY = (
    GLOSSARY,
    COMPARISONS,
    Place("rulings.html", "Rulings", "gavel"),
    PACKS,
    Place("offline.html", "Use offline", "cellphone-arrow-down"),
    MANUAL,
)


def above(place: Place) -> tuple[str, str]:
    """Return a place as the ``parent`` of a page."""
    return place.title, place.address


def topics(house_rules_first: bool) -> dict[str, Place]:
    """Return the topics in the order of the menu and the home page."""
    return ({"house-rules": TOPICS["house-rules"]} if house_rules_first else {}) | TOPICS


def menu(addresses: Container[str], house_rules_first: bool) -> dict[str, list[Place]]:
    """Return the menu by heading. A topic with no rules has no page, and is left out."""
    sections = {
        "At the table": (CALCULATORS, *AT_THE_TABLE),
        "Tonight": TONIGHT,
        "Rules": (BOOK, *topics(house_rules_first).values()),
        "Look up": LIBRARY,
    }
    return {
        heading: [place for place in places if place.address in addresses]
        for heading, places in sections.items()
    }
