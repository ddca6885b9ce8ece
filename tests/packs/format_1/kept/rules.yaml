topic: darkness
rules:
  - id: smoke
    name: Smoke
    aliases: [fumes]
    summary: Shots through smoke are at {penalty:+} to hit.
    text: It drifts {drift}″, and hides {share:%} of a [[core/bow|bow's]] {core/bow.range}″.
    notes: [A note.]
    missing: [How long it lasts.]
    see_also: [brazier]
    optional: true
    calculators: [shooting]
    figures: {penalty: -2, drift: D6, share: 0.5}
    known: {drift: assumed, height: unknown}
    inputs:
      - {name: smoke, label: There is smoke, calculators: [shooting], kind: flag, help: Any at all.}
    effects:
      - {change: hit, add: penalty, when: [shooting, smoke], unless: [kept/thick-smoke=nobody]}
      - {note: The smoke stings., when: [shooting, smoke]}
      - {leave_out: The smoke drifts., when: [shooting, smoke]}
    source_line: 12
    review: [Check the drift.]
weapons:
  - id: flame-pike
    name: Flame pike
    topic: weapons
    summary: A burning spear.
    kind: melee
    strength: user+1
    hit: 1
    save: -1
    radius: 2
    price: 35+3D6
    traits: [searing]
  - {id: war-bow, name: War bow, summary: A bow., kind: missile, range: 30, strength: 3, replaces: [core/short-bow]}
traits:
  - {id: searing, name: Searing, summary: It burns., effects: [{grant: no-save}]}
  - {id: keen, name: Keen, summary: Sharp eyes., races: [{id: core/elf, when: [shooting]}]}
skills:
  - {id: stoker, name: Stoker, summary: Tends fires.}
races:
  - {id: imp, name: Imp, summary: Small and hot., traits: [keen]}
profiles:
  - id: imp-chief
    name: Imp chief
    summary: Leads the imps.
    profile: {M: 2D6, WS: 3, BS: "-", S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 7}
    race: imp
    warband: Imps
    skills: [stoker]
    hero: true
    leader: true
equipment:
  - {id: apron, name: Apron, summary: Thick leather., armour_save: 6+}
lights:
  - {id: brazier, name: Brazier, summary: "Lights {radius}″.", radius: 7.5}
tables:
  - id: embers
    name: Embers
    summary: What the fire does.
    dice: 2D6
    rows:
      - {roll: 4 or less, name: Out, text: It dies.}
      - {roll: 5-9, text: "It spreads {spread}″.", figures: {spread: 3}}
      - {roll: 10+, text: It roars.}
  - {id: heat, name: Heat, summary: A chart., chart: {rows: Heat, columns: Damp, cells: [[4, null]]}}
  - {id: fuel, name: Fuel, summary: A grid., grid: {columns: [Fuel, Turns], rows: [[Peat, 3]]}}
  - {id: spark, name: Spark, summary: A die., die: {faces: [2, 4, misfire]}}
scenarios:
  - id: blaze
    name: Blaze
    summary: Put it out.
    objective: Reach the well.
    deployment: At opposite edges.
    scenery: One well.
    victory: Hold the well.
    turns: 8
    night_turns: 4
tests:
  - {id: fire-test, name: Fire test, summary: Taken beside a fire.}
hazards:
  - id: falling-beam
    name: Falling beam
    summary: Dodge it.
    procedure: test
    test: {on: initiative, pass: unharmed, fail: knocked_down}
rulings:
  - id: thick-smoke
    rule: smoke
    question: Whom does smoke hinder?
    options:
      - {id: nobody, text: Nobody.}
      - {id: everyone, text: Everyone.}
    reason: It is thin.
patches:
  - {entry: core/bow, figures: {range: 20}, why: Damp strings.}
examples:
  - rule: smoke
    name: A shot through smoke
    calculator: shooting
    rules: [kept]
    rulings: {thick-smoke: everyone}
    given: {bs: 4, weapon: bow, distance: 2, toughness: 3, smoke: true}
    expect: {hit: 1/3, allowed: true}
    why: BS 4 hits on 3+, and smoke makes that 5+.
