warband: "The Grünwald Levy (Reiklanders)"
gc: 42
shards: 3
equipment: Bow

heros:
  - hero: "Ottokar von Grünwald (Reikland Captain) [37XP]"
    stats: M4, WS6, BS4, S3, T3, W1, I4, A1, Ld8, Sv5+
    race: Human mercenary
    weapons: Dagger, Sword, Duelling pistol
    armour: Heavy armour, Helmet, Lucky charm
    rules: Leader, Reikland Leadership, Step Aside

  - hero: Big Hanne (Reikland Champion) [21XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7, Sv6+
    race: Human mercenary
    weapons: Dagger, Double-handed weapon
    armour: Light armour, Rope and hook
    rules: Reikland Leadership, Mighty Blow
    injuries: Old battle wound

  - hero: Pim (Reikland Youngblood) [7XP]
    stats: M4, WS2, BS2, S3, T3, W1, I3, A1, Ld6, Sv-
    race: Human mercenary
    weapons: Dagger, Axe, Bow, Gromril axe
    rules: Reikland Leadership

  - hero: Detlef Sierck (Reikland Champion) [15XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7, Sv-
    race: Human mercenary
    weapons: Dagger, Sword, Crossbow
    armour: Buckler
    rules: Reikland Leadership, Quick Shot

  - hero: Little Jost (Reikland Youngblood) [0XP]
    stats: M4, WS2, BS2, S3, T3, W1, I3, A1, Ld6, Sv6+
    race: Human mercenary
    weapons: Dagger, Spear
    armour: Shield
    rules: Reikland Leadership

  - hero: Warlock (Warlock) [0XP]
    stats: M4, WS2, BS2, S3, T3, W1, I4, A1, Ld8, Sv-
    race: Human
    weapons: Club, mace or hammer
    rules: Wizard, Flight of Zimmeran
    hiredsword: true

henchmen:
  - group: Reikland Warrior (4 Reikland Warrior) [0XP]
    names: ["Reikland Warrior 1", "Reikland Warrior 2", "Reikland Warrior 3", "Reikland Warrior 4"]
    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7, Sv6+
    race: Human mercenary
    weapons: Dagger, Spear
    armour: Shield
    rules: Reikland Leadership

  - group: Reikland Marksman (3 Reikland Marksman) [5XP]
    names: ["Reikland Marksman 1", "Reikland Marksman 2", "Reikland Marksman 3"]
    stats: M4, WS3, BS4, S3, T3, W1, I3, A1, Ld7, Sv-
    race: Human mercenary
    weapons: Dagger, Crossbow
    rules: Reikland Leadership

  - group: Reikland Swordsman (2 Reikland Swordsman) [0XP]
    names: ["Reikland Swordsman 1", "Reikland Swordsman 2"]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7, Sv-
    race: Human mercenary
    weapons: Dagger, Sword
    rules: Reikland Leadership, Expert Swordsman
