topic: scenarios
tables:
  - id: choosing-a-scenario
    name: Before a battle
    aliases: [scenario table, random scenario, pre-battle sequence, choosing a scenario]
    asks:
      - Who picks the scenario?
      - How do we set up and start a game?
    summary: Agree on a scenario, or the warband with the lower rating rolls for one.
    text: |-
      - The lower [[warband-rating|rating]] also picks whether to attack or defend, unless the scenario decides.
      - Roll for each [[old-battle-wound]].
      - Take turns to place ruins, on a table about {table} feet square. Use all that you have.
      - To roll off, each player rolls a D6 and the higher wins.
    figures: {table: 4}
    dice: 2D6
    rows:
      - {roll: 2, name: Free choice, text: The lower rating picks.}
      - {roll: 3, text: "[[street-fight]]"}
      - {roll: 4, text: "[[hidden-treasure]]"}
      - {roll: 5, text: "[[wyrdstone-hunt]]"}
      - {roll: 6, text: "[[occupy]]"}
      - {roll: 7, text: "[[skirmish]]"}
      - {roll: 8, text: "[[breakthrough]]"}
      - {roll: 9, text: "[[surprise-attack]]"}
      - {roll: 10, text: "[[chance-encounter]]"}
      - {roll: 11, text: "[[defend-the-find]]"}
      - {roll: 12, name: Free choice, text: The lower rating picks.}
    see_also: [multiplayer-battles]

rules:
  - id: multiplayer-battles
    name: Three or more warbands
    aliases: [multiplayer, chaos on the streets, chaos in the streets, alliances, allies]
    asks:
      - How do we play with three or four players?
    summary: Roll off for the first turn, and go clockwise. The last warband that has not routed wins.
    text: |-
      - Use a table of {width} by {length} feet or more.
      - Where a scenario has a defender, it is the highest [[warband-rating|rating]], and everyone else attacks. Break a tie by the most models, and then with a die.
      - A defender sets up first. The others each roll a D6, and set up from highest to lowest.
      - Each warband takes its own [[rout-test]], and one that routs has lost.
      - If only allies are left, they may stop and share the win.
    source: Town Cryer 5, by Mark Havener
    missing: Only the article's set-up and its Street Brawl could be checked. Its rules for deployment zones, combat and alliances are not given here.
    figures: {width: 4, length: 6}

scenarios:
  - id: skirmish
    name: Skirmish
    asks:
      - Who gets the first turn?
      - Where do I deploy my warband?
    summary: A plain fight, until one warband routs.
    deployment: Roll off, and the winner says who sets up first. That warband picks an edge and starts within {zone}″ of it, and the other does the same across the table. Roll off for the first turn.
    victory: A warband that fails a [[rout-test]] loses.
    figures: {zone: 8}

  - id: defend-the-find
    name: Defend the Find
    summary: The smaller warband holds a building in the middle, and the larger storms it.
    scenery: Start with one building in the middle. It is the find.
    deployment: The warband with fewer warriors defends, and a tie is rolled off. It sets up first, no more than {near}″ from the find. The attacker starts within {zone}″ of any edges that it likes, and moves first.
    victory: As each of the defender's turns ends, count who is standing within {near}″ of the find. If the attacker has more, it wins. A failed [[rout-test]] also ends the battle. Each warband then gains a shard for each of its heroes inside the find, up to {most}.
    figures: {near: 6, zone: 6, most: 3}
    results:
      - ask: How many of your heroes ended inside the find? Count {most} at most.
      - {wyrdstone: rolled}

  - id: wyrdstone-hunt
    name: Wyrdstone Hunt
    asks:
      - How do I pick up and carry a wyrdstone counter?
    summary: Grab the {counters} shards that lie in the ruins, and hold on to them.
    objective: A warrior picks up a shard by touching it, and may carry any number at full speed. It cannot hand one over, and drops them all if it goes out of action.
    scenery: Before edges are picked, roll off and take turns to place {counters} shards. Keep them over {from_edge}″ from every edge, and {apart}″ or more apart.
    deployment: Roll off. The winner picks an edge and sets up first, within {zone}″ of it, and the other does the same across the table. Roll off for the first turn.
    victory: A warband that fails a [[rout-test]] loses. Each side keeps the shards that it is carrying.
    figures: {counters: D3+1, from_edge: 10, apart: 6, zone: 8, carrying: 1}
    awards:
      - {id: shard, name: Each shard carried at the end, experience: carrying, wyrdstone: 1, per: claim}

  - id: breakthrough
    name: Breakthrough
    summary: The attacker must get {warriors} warriors across the table.
    deployment: Roll off, and the winner picks the attacker's edge. The attacker starts within {zone}″ of it, and moves first. The defender sets up second, anywhere {gap}″ or more from every attacker.
    victory: The attacker wins once {warriors} of its warriors are standing within {near}″ of the far edge. A warband that fails a [[rout-test]] loses.
    figures: {warriors: 2, zone: 8, gap: 14, near: 2, through: 1}
    awards:
      - {id: broke-through, name: "Broke through (once for a group)", experience: through, per: claim}

  - id: street-fight
    name: Street Fight
    summary: Two warbands meet in one street, and each must leave by the far end.
    scenery: Line one street with buildings, leaving no gaps. It may bend and narrow. Warriors may enter the buildings, but never pass behind them.
    deployment: Roll off, and the winner sets up first or second. Each warband starts within {zone}″ of its own end, and may not leave by it. Roll off for the first turn.
    victory: A warband wins when every warrior that it still has is out by the far end. One that fails a [[rout-test]] loses.
    figures: {zone: 6, escaping: 1}
    awards:
      - {id: escaped, name: First hero of either side to leave, experience: escaping, per: claim, when: hero}

  - id: chance-encounter
    name: Chance Encounter
    summary: Each warband is taking {carried} shards home, and can lose them to the other.
    objective: Roll for each warband's {carried} shards before the battle. It loses one for each of its own heroes who goes out of action. It takes one for each enemy hero that it puts out, up to what the enemy began with.
    deployment: Roll off, and the winner sets up first or second. The first warband takes any quarter of the table. The second takes the opposite quarter, {gap}″ or more from every enemy. For the first turn, roll off and add each leader's Initiative.
    victory: A warband that fails a [[rout-test]] loses.
    missing: The rulebook shows the second warband's zone only in a diagram, which could not be checked.
    figures: {carried: D3, gap: 14}
    results:
      - ask: "How many shards did you keep? Take what you began with, less one for each of your heroes who went out of action."
      - {wyrdstone: rolled}
      - ask: "How many enemy heroes did you put out of action? Count no more than the shards that the enemy began with."
      - {wyrdstone: rolled}

  - id: hidden-treasure
    name: Hidden Treasure
    asks:
      - What if the warrior carrying the chest goes down?
    summary: Search the buildings for a chest, and carry it off your own edge.
    objective: |-
      - The first warrior into each building rolls {search}, and finds the chest on {found}. Animals do not search, and nobody searches a deployment zone.
      - If only one building is left, the chest is there.
      - One warrior carries it at {pace:%} of its speed, and two or more at full speed.
      - It drops where its bearer goes out of action. Anyone of human size picks it up by touching it.
    deployment: Roll off, and the winner says who sets up first. That warband picks an edge and starts within {zone}″ of it, and the other does the same across the table. Roll off for the first turn.
    victory: Take the chest off your own edge, or outlast an enemy who fails a [[rout-test]]. The winner opens the chest.
    figures: {search: 2D6, found: 12, pace: 0.5, zone: 8, finding: 2}
    awards:
      - {id: found-the-chest, name: Found the chest, experience: finding, per: claim, when: hero}
    results:
      - {gold: 3D6, when: won}
      - {wyrdstone: D3, needs: 5, when: won}
      - {gain: light-armour, needs: 4, when: won}
      - {gain: sword, needs: 3, when: won}
      - {gold: D3, times: 10, needs: 5, text: Gems, when: won}

  - id: occupy
    name: Occupy
    summary: Hold more of the {buildings} middle buildings after {turns} turns.
    objective: Mark the {buildings} buildings that are nearest the middle. You hold one if it has a standing warrior of yours in it, and no enemy.
    deployment: Roll off, and the winner says who sets up first. That warband picks an edge and starts within {zone}″ of it, and the other does the same across the table. Roll off for the first turn.
    victory: Nobody takes a [[rout-test]]. After {turns} turns, whoever holds more buildings wins, and a tie is a draw. A warband that [[voluntary-rout|routs by choice]] gives them all up.
    turns: 8
    rout_tests: false
    figures: {buildings: D3+2, zone: 8}

  - id: surprise-attack
    name: Surprise Attack
    asks:
      - Which scenario is an ambush with reinforcements?
    summary: The defender starts scattered and short of warriors, and the rest arrive as it fights.
    objective: From its second turn on, the defender rolls a D6 for each absent hero and henchman group as the turn starts. On {arrives}+ they come on, and may charge at once. All who come in one turn use the same random edge.
    scenery: The attacker places the first piece.
    deployment: |-
      - The defender rolls a D6 for each hero and henchman group, in any order. Only those who score {present}+ start on the table, or the last one if nobody does.
      - Its models stand {apart}″ or more from each other and from every edge.
      - The attacker starts within {zone}″ of a random edge, and moves first.
    victory: A warband that fails a [[rout-test]] loses.
    figures: {present: 4, arrives: 4, apart: 8, zone: 8}
