format: 2
id: brimstone-and-iron
title: Brimstone and Iron
summary: Other rules for most weapons, and many new ones, from wrestling to light cannon.
credit:
  work: "Brimstone and Iron: Some Alternate Weapon Rules for Warhammer Fantasy"
  note: >-
    The article names no author. The copy that survives has lost most of its minus signs and some
    table cells, so each figure is marked as printed, restored, assumed or unknown. It gives no
    prices.
chapters:
  - title: Using these weapons
    entries: [replaced-weapons, saves-without-armour]
  - title: Close combat
    entries: [two-hand-weapons, shield-bonus, heroic-combat]
  - title: Close combat weapons
    entries: [hand-weapon, hand-weapons, sword, axe, club, dagger, great-weapon, flail,
      morning-star, halberd, spear, against-riders, lance, pike, awkward-in-the-saddle, whip,
      buckler, ironfist, weapon-or-guard, net]
  - title: Brawling
    entries: [unarmed, brass-knuckles, improvised-weapon, wrestling, street-fighting, pugilism,
      wrestling-skill]
  - title: Shooting
    entries: [seven-plus, stand-and-fire, rainstorm]
  - title: Missile weapons
    entries: [short-bow, bow, long-bow, sling, crossbow, repeater-crossbow, blowpipe,
      fires-on-the-move, bow-minus-one, handy, pistol, duelling-pistol, pistol-fighting, arquebus,
      slow-reload, blunderbuss, massed-blunderbusses, volley-gun, ducksfoot-pistol, wallbuchse,
      sweeper, leadbelcher, light-cannon]
  - title: Thrown weapons and grenades
    entries: [improvised-missile, heavy-improvised-missile, javelin, throwing-knives, throwing-axe,
      throwing-net, grenades, grenade, hand-mortar, torinoko, torinoko-explosive, torinoko-flash,
      firecrackers, flask, fire-bomb, flash-powder, holy-water]
