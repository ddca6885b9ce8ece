topic: underground
rules:
  - id: terrain
    name: Sewer terrain
    sheet: never
    aliases: [sewer pieces, building the sewers]
    summary: Three sizes of tunnel, chambers and manholes, and how to make them.
    text: |-
      Cut the sections from chipboard or cardboard, and the walkways from foam. Seal the foam with glue, or spray paint will melt it. Model the water in filler. Spray everything black, pick out the stone in grey and the water in greens, and add flock and scraps for mould and flotsam. Where a walkway crosses a junction, the channels meet in a drain beneath it.

      Make {manholes} manholes, each a disc {manhole_width}″ across. Paint {pairs} as stone or metal and {pairs} black, and number each set from 1 to {pairs} on the back.
    figures: {sections: 12, section_length: 8, manholes: 12, pairs: 6, manhole_width: 1.5}
    grid:
      columns: [Piece, The author's set, Width]
      rows:
        - ["[[main-tunnel]]", "{sections} straights, {section_length}″ long", "{main-tunnel.across}″"]
        - ["[[secondary-tunnel]]", "{sections} straights, {section_length}″ long", "{secondary-tunnel.across}″"]
        - ["[[tertiary-tunnel]]", "{sections} straights, {section_length}″ long", "{tertiary-tunnel.across}″"]
        - ["[[chamber]]", Some, "{chamber.across}″ square"]
    source_line: 11

  - id: layout
    name: Setting up the sewers
    aliases: [sewer setup, placing manholes]
    summary: Lay the sewers on a second board, and match {count} manholes between the two.
    text: |-
      You need two surfaces: the city, and a {board} by {board} area beside it for the sewers. Set up the city first.

      - Main tunnels run north to south.
      - Secondary tunnels run east to west, off the mains.
      - Tertiary tunnels run north to south, off the secondaries.
      - Chambers may go anywhere, on a tunnel of any kind.

      Put {count} manholes on the city board, each at least {apart}″ from the others. Put the black discs at about the same spots on the sewer board. Shift tunnels or manholes until they fit.
    notes: The article gives the sewer board's size with no unit. It is most likely feet.
    figures: {board: 4, count: D6, apart: 12}
    source_line: 24

  - id: main-tunnel
    name: Main tunnel
    sheet: full
    summary: "{across}″ wide, with a deep channel between two walkways."
    text: >-
      A main tunnel is {across}″ wide: a {walkway}″ walkway on each side, and a {channel}″ channel
      between them. The filth is deeper than a man is tall. A warrior who falls in must [[swim]],
      and is swept north.
    figures: {across: 5, walkway: 1, channel: 3}
    source_line: 38

  - id: secondary-tunnel
    name: Secondary tunnel
    summary: "{across}″ wide. It works as a main tunnel does, and flows to the nearest main."
    text: >-
      A secondary tunnel is {across}″ wide, with a {walkway}″ walkway on each side. A warrior who
      falls in must [[swim]] as in a [[main-tunnel]], and is swept towards the nearest main.
    figures: {across: 4, walkway: 1}
    source_line: 40

  - id: tertiary-tunnel
    name: Tertiary tunnel
    aliases: [wading]
    summary: "{across}″ wide and knee deep. Warriors wade at {wading:%} of their Movement."
    text: >-
      A tertiary tunnel is {across}″ wide, and its channel lies shallow between {walkway}″ walkways. A
      man-sized warrior may wade along it at {wading:%} of its Movement, and checks for a fall after
      each move. One who falls is not swept away and keeps its equipment, but rolls for
      [[sewer-disease]].
    missing: The article does not say how to check for a fall here.
    figures: {across: 3, walkway: 1, wading: 0.5}
    source_line: 42

  - id: chamber
    name: Chamber
    summary: "{across}″ square, with a very deep channel inside a walkway."
    text: >-
      A chamber is {across}″ square. A {walkway}″ walkway runs round a very deep channel, and the
      tunnels come in beneath the walkway. A warrior who falls in must [[swim]] as in a
      [[main-tunnel]], and is swept out by the northern exit.
    figures: {across: 6, walkway: 1}
    source_line: 44

  - id: sewer-disease
    name: Sewer disease
    aliases: [sewer disease table]
    asks:
      - Do I get sick or infected from sewage?
    summary: A warrior who fell into any channel rolls for disease after the game.
    missing: The article names a Sewer Disease Table but does not contain it. Agree on one before you play.
    source_line: 38
    effects:
      - mark: {name: sewage, label: Fell in the sewer}

  - id: seasons
    name: Seasons in the sewers
    aliases: [spring, summer, autumn, winter, flood]
    summary: In a campaign, spring floods and winter ice close the small tunnels and make swimming harder.
    text: Use these in a campaign that is played with tabletop effects rules.
    figures: {flood: -1, flood_swept: 2D6, cold: -2}
    grid:
      columns: [Season, Tertiary tunnels, Swimming]
      rows:
        - [Spring, Flooded and impassable, "{flood:+} on the test, and swept {flood_swept}″, in mains and secondaries"]
        - [Summer, "Normal, but as spring in a violent storm", "Normal, but as spring in a violent storm"]
        - [Fall, Normal, Normal]
        - [Winter, Blocked by ice, "{cold:+} on the test"]
    source_line: 52
    calculators: [hazards]
    effects:
      - {grant: flooded, when: season=spring}
      - {grant: flooded, when: [storm, season=summer or not season]}
      - {roll: test, add: flood, when: [hazard=swim, flooded]}
      - {roll: test, add: cold, when: [hazard=swim, season=winter]}
      - {change: swept, set: flood_swept, when: [hazard=swim, flooded], unless: tunnel=tertiary}
      - forbid: Tertiary tunnels are impassable in this season.
        when: [hazard=swim, tunnel=tertiary, flooded or season=winter]

  - id: leaving
    name: Leaving the sewers
    aliases: [swept off the board]
    summary: Warriors may leave where a tunnel meets the board's edge.
    text: >-
      A warrior may leave the board wherever a tunnel does. One who passes the test to [[swim]] but
      is swept off the board survives, and takes no further part in this game.
    source_line: 57

hazards:
  - id: manhole
    name: Lifting a manhole
    aliases: [manhole cover, entering the sewers]
    asks:
      - How do I get into or out of the sewers?
    summary: Roll under Strength on a D6 to lift the cover. Each helper takes {helper} off the roll.
    text: |-
      A warrior who ends its move beside a manhole may try to lift the cover, by rolling under its Strength on a D6. Each extra warrior who helps takes {helper} off the roll. If the cover comes up, the warrior may go down on its next move.

      - Going down an open manhole needs no roll, and costs {open_cost}″ of movement.
      - A warband may also enter from its hideout's cellar, if it has bought an entrance. Enemies may come into the hideout that way once a prisoner has given away where it is.
    notes: The roll is taken as a [[core/characteristic-test]], so its worst roll fails however many help.
    missing: The hideout and campaign rules are not in the article.
    figures: {helper: 1, open_cost: 1}
    procedure: test
    test: {on: strength, pass: lifted, fail: stays_shut}
    source_line: 30
    calculators: [hazards]
    inputs:
      - {name: helpers, label: Helpers, kind: count, calculators: [hazards]}
    effects:
      - {roll: test, add: -1, when: the-sewers/roll-under=strictly-under, text: The roll must be under the Strength.}
      - {roll: test, add: helper, per: helpers, when: helpers}

  - id: swim
    name: Falling in and swimming
    sheet: full
    aliases: [swim, swimming, falling in, drowning]
    asks:
      - What if I fall in the water?
      - Can I swim in armour, or do I drown?
    summary: Roll under Initiative to swim out. In heavy armour, the warrior is lost for good.
    text: |-
      These rules apply to a warrior who falls into a main tunnel, a secondary tunnel or a chamber.

      - **In heavy armour,** it is out of action for good, and its equipment is lost.
      - **Otherwise** it loses whatever it held, such as a bow, sword or shield. It is swept {swept}″ downstream, and must roll lower than its Initiative on a D6 to swim out.
      - After the game it rolls for [[sewer-disease]].
    missing: The article does not say what becomes of a warrior who fails to swim out.
    figures: {swept: D6}
    see_also: [seasons, leaving]
    procedure: test
    test: {on: initiative, pass: swims_out, fail: still_in_the_water}
    source_line: 38
    calculators: [hazards]
    inputs:
      - {name: heavy-armour, label: Wears heavy armour, calculators: [hazards]}
      - {name: tunnel, label: Tunnel, kind: choice, options: [main, secondary, tertiary, chamber], default: main, calculators: [hazards]}
      - name: season
        label: Season
        kind: choice
        options: [spring, summer, fall, winter]
        aliases: {autumn: fall}
        calculators: [hazards]
      - {name: storm, label: A violent summer storm, calculators: [hazards]}
    effects:
      - {outcome: unharmed, when: tunnel=tertiary, text: "A tertiary channel is shallow, so nobody has to swim."}
      - {outcome: out_of_action, when: heavy-armour, unless: tunnel=tertiary, text: In heavy armour the warrior is lost for good.}
      - {roll: test, add: -1, when: the-sewers/roll-under=strictly-under, text: The roll must be under the Initiative.}
      - {change: swept, set: swept, unless: [tunnel=tertiary, heavy-armour, flooded]}
      - {inflict: loses_held_equipment, unless: tunnel=tertiary}
      - {inflict: rolls_for_disease, when: tunnel=tertiary or not heavy-armour}
      - {leave_out: "The article has no Sewer Disease Table, and does not say what follows a failed swim."}

rulings:
  - id: roll-under
    rule: manhole
    question: Does a roll equal to the characteristic lift a manhole, or swim out?
    options:
      - {id: strictly-under, text: "No, the roll must be lower."}
      - {id: equal-or-under, text: "Yes, as in the base game's tests."}
    reason: The article says "under" for manholes and "lower than" for swimming, so it seems to mean it.
