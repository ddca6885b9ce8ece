topic: darkness
rules:
  - id: rule
    name: &text '"''></title></script><img class=planted src=x onerror=alert(1)> [planted](x.md) {% planted %} &lt;'
    summary: *text
    aliases: [*text]
    text: '**<img class=planted>** [[weapon|<img class=planted>]] {words} {{{{ 7*7 }}}}'
    notes: *text
    missing: *text
    review: *text
    figures: {words: *text}
    calculators: [shooting]
    inputs: [{name: planted, label: *text, help: *text, calculators: [shooting]}]
    effects:
      - {change: hit, add: 1, when: [shooting], text: *text}
      - {note: *text, when: [shooting]}
    dice: D6
    rows: [{roll: 1-6, name: *text, text: *text}]
    grid: {columns: [*text], rows: [[*text]]}
    chart: {rows: *text, columns: *text, cells: [[1]]}
    die: {faces: [*text]}
weapons:
  - {id: weapon, name: *text, summary: *text, aliases: [*text], kind: missile, range: 12, strength: 3,
     price: *text, traits: [trait], replaces: core/sling, calculators: [shooting]}
traits:
  - {id: trait, name: *text, summary: *text, races: [race]}
races:
  - {id: race, name: *text, summary: *text}
lights:
  - {id: light, name: *text, summary: *text, radius: 3}
profiles:
  - {id: profile, name: *text, summary: *text, race: race, warband: *text, profile: {M: *text}}
scenarios:
  - {id: scenario, name: *text, summary: *text, objective: *text, victory: *text}
rulings:
  - id: ruling
    rule: rule
    question: *text
    reason: *text
    options: [{id: one, text: *text}, {id: two, text: *text}]
examples:
  - {rule: rule, name: *text, why: *text, calculator: shooting, given: {weapon: *text}, expect: {hit: *text}}
patches:
  - {entry: core/bow, figures: {price: *text}, why: *text}
