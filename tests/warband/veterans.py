"""Fifteen Reiklanders with gear, skills, injuries and a hired sword, as a campaign leaves them."""

from warband_page import WarbandPage

HEROES = {
    "Ottokar von Grünwald": "sword duelling-pistol heavy-armour helmet lucky-charm",
    "Big Hanne": "double-handed-weapon light-armour rope-and-hook",
    "Detlef Sierck": "sword buckler crossbow",
    "Pim": "axe bow",
    "Little Jost": "spear shield",
}


def veterans(rulebook, packs=()):
    page = WarbandPage(rulebook, packs).start("core/reiklanders")
    for kind in ("champion", "youngblood") * 2:
        page.hire(f"reikland-{kind}")
    for kind, size in (("warrior", 4), ("marksman", 3), ("swordsman", 2)):
        page.hire(f"reikland-{kind}", size)
    page.hire("warlock")
    heroes = [each for each in page.warband["warriors"] if each["rank"] in ("leader", "hero")]
    heroes.sort(key=lambda each: (each["rank"] != "leader", each["type"]))
    for hero, (name, gear) in zip(heroes, HEROES.items(), strict=True):
        page.do("correct", warriors=[hero["id"]], field="name", value=name)
        for slug in gear.split():
            page.do("buy-at", name, entry=f"core/{slug}", price="10")
    page.buy("Reikland Warrior", "spear", "shield").buy("Reikland Marksman", "crossbow").buy(
        "Reikland Swordsman", "sword"
    )
    page.do("buy-at", "Pim", name="Gromril axe", price="0").buy("", "bow")
    for who, experience in (
        ("Ottokar", 37),
        ("Big", 21),
        ("Detlef", 15),
        ("Pim", 7),
        ("Reikland M", 5),
    ):
        page.do("correct", who, field="experience", value=str(experience))
    for who, skill in (("Ottokar", "step-aside"), ("Big", "mighty-blow"), ("Detlef", "quick-shot")):
        page.do("learn", who, held="skills", entry=f"core/{skill}")
    page.do("learn", "Big", held="injuries", name="Old battle wound")
    page.do("correct", "Ottokar", field="WS", value="6").do("roll-spell", "Warlock", luck=1)
    page.do("correct-warband", field="gold", value="42").do("rename", value="The Grünwald Levy")
    return page.do("correct-warband", field="wyrdstone", value="3")
