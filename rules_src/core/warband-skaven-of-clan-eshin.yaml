topic: warbands
warbands:
  - id: skaven-of-clan-eshin
    name: Skaven of Clan Eshin
    aliases: [skaven, clan eshin, eshin, skaven eshin, skaven clan eshin]
    summary: Many quick ratmen, led by an assassin.
    figures: {gold: 500, least: 3, most: 20}
    warriors:
      - id: assassin-adept
        least: 1
        most: 1
        lists: [skaven-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills, skaven-skills]
        aliases: [assassin adept, adept, assassin]
      - id: eshin-sorcerer
        most: 1
        lists: [skaven-equipment, academic-skills, speed-skills, skaven-skills]
        aliases: [eshin sorcerer, sorcerer, skaven sorcerer, sorceror]
      - id: black-skaven
        most: 2
        lists: [skaven-equipment, combat-skills, shooting-skills, strength-skills, speed-skills, skaven-skills]
        aliases: [black skaven]
      - id: night-runner
        most: 2
        lists: [skaven-henchman-equipment, combat-skills, shooting-skills, skaven-skills]
        aliases: [night runner, night runners, nightrunner, nightrunners]
      - id: verminkin
        lists: [skaven-henchman-equipment]
        aliases: [verminkin, vermin kin, clanrat, clanrats]
      - id: giant-rat-henchman
        aliases: [giant rat, giant rats, rat, rats]
        note: A group may be of any size
      - id: rat-ogre-warrior
        most: 1
        aliases: [rat ogre, rat ogres]

profiles:
  - id: assassin-adept
    name: Assassin Adept
    summary: Leads a Skaven warband.
    warband: Skaven
    race: skaven
    price: 60
    profile: {M: 6, WS: 4, BS: 4, S: 4, T: 3, W: 1, I: 5, A: 1, Ld: 7}
    experience: 20
    skills: [perfect-killer]
    hero: true
    leader: true
  - id: eshin-sorcerer
    name: Eshin Sorcerer
    summary: The Skaven's wizard.
    warband: Skaven
    race: skaven
    price: 45
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 6}
    experience: 8
    hero: true
    skills: [wizard]
    spells: magic-of-the-horned-rat
  - id: black-skaven
    name: Black Skaven
    summary: A strong, quick Skaven hero.
    warband: Skaven
    race: skaven
    price: 40
    profile: {M: 6, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 5, A: 1, Ld: 6}
    experience: 8
    hero: true
  - id: night-runner
    name: Night Runner
    summary: An untried Skaven hero.
    warband: Skaven
    race: skaven
    price: 20
    profile: {M: 6, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    experience: 0
    hero: true
  - id: verminkin
    name: Verminkin
    aliases: [clanrat]
    summary: The ordinary Skaven fighter.
    warband: Skaven
    race: skaven
    price: 20
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    default: true
  - id: giant-rat-henchman
    name: Giant Rat (henchman)
    aliases: [giant rat]
    summary: A cheap beast of the Skaven.
    warband: Skaven
    race: giant-rat
    price: 15
    profile: {M: 6, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    equipment: [natural-weapons]
    skills: [any-group-size]
  - id: rat-ogre-warrior
    name: Rat Ogre (henchman)
    aliases: [rat ogre]
    summary: The Skaven's monster. Any Skaven hero is its handler.
    warband: Skaven
    race: rat-ogre
    price: 210
    profile: {M: 6, WS: 3, BS: 3, S: 5, T: 5, W: 3, I: 4, A: 3, Ld: 4}
    skills: [kept-in-hand]
    equipment: [natural-weapons]
    notes: The catalogue gives it more Attacks. These are the rulebook's.

lists:
  - id: skaven-equipment
    name: Skaven hero equipment
    summary: For all Skaven heroes but Night Runners.
    members:
      - dagger
      - sword
      - flail
      - spear
      - halberd
      - weeping-blades
      - fighting-claws
      - sling
      - {id: throwing-knives, note: As throwing stars}
      - blowpipe
      - warplock-pistol
      - light-armour
      - buckler
      - helmet
  - id: skaven-henchman-equipment
    name: Skaven henchman equipment
    summary: For Verminkin and Night Runners.
    members: [dagger, club, sword, spear, sling, light-armour, shield, helmet]
  - id: skaven-skills
    name: Skaven skills
    summary: Special skills for the heroes of Clan Eshin.
    members: [black-hunger, tail-fighting, wall-runner, infiltration, art-of-silent-death]

traits:
  - id: kept-in-hand
    name: Kept in hand
    summary: The beast takes no [[stupidity]] test within {reach}″ of its handler.
    figures: {reach: 6}
    calculators: [psychology]
    inputs:
      - {name: handler-near, label: Its handler is near, calculators: [psychology, duel]}
    effects:
      - {grant: no-test, when: [test=stupidity, handler-near], text: "With its handler near, the beast takes no test."}

skills:
  - id: black-hunger
    name: Black Hunger
    summary: For its own turn the hero may take {attacks:+} attack and {move}″ more movement, and then suffers {hits} hits of Strength {strength}.
    text: Declare it as the turn starts. The hits come as the turn ends, and allow no armour save.
    figures: {attacks: 1, move: D3, hits: D3, strength: 3}
    calculators: [melee]
    inputs:
      - {name: hungers, label: Uses Black Hunger, calculators: [melee]}
    effects:
      - {change: extra-attacks, add: attacks, when: [melee, hungers]}
      - {leave_out: The hits that Black Hunger deals to its user., when: [melee, hungers]}
  - id: tail-fighting
    name: Tail Fighting
    aliases: [tail fighter]
    summary: The tail holds a dagger or sword for {attacks:+} attack with it, or a shield for {bonus:+} to the armour save.
    figures: {attacks: 1, bonus: 1}
    calculators: [melee, shooting]
    inputs:
      - {name: tail-blade, label: Blade in the tail, kind: choice, options: [none, dagger, sword], default: none, calculators: [melee, duel]}
      - {name: target-tail-shield, label: The target's tail holds a shield, calculators: [melee, shooting]}
    effects:
      - {change: own-blows, add: attacks, when: tail-blade=dagger or tail-blade=sword}
      - {roll: armour, add: core/dagger.save, side: warrior, when: ["weapon:tail-fighting", tail-blade=dagger]}
      - {leave_out: An attack with a blade in the tail., when: melee, unless: tail-blade=dagger or tail-blade=sword}
      - {change: armour-bonus, add: bonus, side: target, when: target-tail-shield}
      - {leave_out: A shield in the target's tail., side: target, when: attack, unless: target-tail-shield}
  - id: art-of-silent-death
    name: Art of Silent Death
    aliases: [silent death, the art of silent death]
    summary: Bare paws have no penalties. With them or fighting claws, {attacks:+} attack. In close combat, {critical}+ to wound is critical.
    figures: {attacks: 1, critical: 5}
    traits: [natural-fighter]
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, when: [melee, "weapon:natural-weapons or weapon:fighting-claws"]}
      - roll: critical
        needs: critical
        when: [melee, "core/art-of-silent-death=any-weapon or weapon:natural-weapons or weapon:fighting-claws"]

rulings:
  - id: art-of-silent-death
    rule: art-of-silent-death
    question: Which blows are critical on {critical}+?
    options:
      - {id: any-weapon, text: Every blow in close combat.}
      - {id: paws-and-claws, text: Only those of bare paws or fighting claws.}
    reason: The skill is about fighting unarmed, but gives this to the hero with no condition.

examples:
  - rule: kept-in-hand
    name: A Rat Ogre beside a hero
    calculator: psychology
    given: {race: rat-ogre, skills: kept-in-hand, test: stupidity, handler-near: true}
    expect: {must_test: false}
    why: The hero is within {reach}″, so there is no test.
  - rule: black-hunger
    name: A hungry hero with one Attack
    calculator: melee
    given: {skills: black-hunger, hungers: true}
    expect: {attacks: 2}
    why: One Attack, and {attacks:+} for the hunger.
  - rule: tail-fighting
    name: A sword in paw and tail
    calculator: melee
    given: {skills: tail-fighting, weapon: sword, tail-blade: sword}
    expect: {attacks: 2}
    why: One Attack, and {attacks:+} for the tail.
  - rule: tail-fighting
    name: A dagger in the tail, against Toughness 5
    calculator: melee
    given: {skills: tail-fighting, weapon: sword, tail-blade: dagger, toughness: 5}
    expect: {outcomes.unharmed: 737/864}
    why: Each blow wounds one time in 12, and the dagger's allows a 6+ save. Both fail 11/12 × 67/72.
  - rule: tail-fighting
    name: A shield in the tail
    calculator: melee
    given: {weapon: sword, toughness: 5, target-skills: tail-fighting, target-tail-shield: true}
    expect: {outcomes.unharmed: 67/72}
    why: One blow in 12 wounds, and 5/6 of those get past a 6+ save.
  - rule: art-of-silent-death
    name: Bare paws
    calculator: melee
    given: {skills: art-of-silent-death, weapon: fist}
    expect: {attacks: 2, outcomes.unharmed: 9/16}
    why: Each of two blows wounds 1/2 × 1/2 of the time, so both fail 3/4 × 3/4 of the time.
  - rule: art-of-silent-death
    name: One sword blow against an equal
    calculator: melee
    given: {skills: art-of-silent-death, weapon: sword}
    expect: {outcomes.out_of_action: 5/36}
    why: A plain wound takes the target out 1/3 of the time, and a critical hit 2/3. That makes 1/2 × (1/6 × 1/3 + 2/6 × 2/3).
