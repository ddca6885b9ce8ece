topic: magic
rules:
- id: casting
  name: Casting spells
  aliases: [magic, cast a spell, spellcasting, difficulty]
  summary: In the shooting phase, roll the spell's difficulty or more on {dice}D6.
  text: 'A caster tries one spell or prayer in a turn, in its shooting phase, and
    may not shoot as well. It may cast after running, and while in close combat.


    - No spell can be cast in armour, or with a shield or buckler. A [[prayer]] can.

    - A spell''s hits wound as any others do, but are never critical. Armour saves
    unless the spell says not.'
  figures: {dice: 2}
- id: learning-spells
  name: Learning spells
  aliases: [new spell, same spell twice]
  summary: Roll a D6 on the caster's list. For a spell that it knows, roll again or
    take {easier:+} on its difficulty.
  text: A caster starts with one spell, rolled for in this way, and may gain more.
  figures: {easier: -1}
traits:
- id: wizard
  name: Wizard
  aliases: [spellcaster, spell caster, magic user, magician, mage, caster, sorcerer,
    magic]
  summary: The warrior [[casting|casts spells]] from its list.
- id: priest
  name: Priest
  aliases: [prayers, priestess, prayer user]
  summary: The warrior says [[prayer|prayers]] from its list.
- {id: prayer, name: Prayer, summary: 'It is [[casting|cast]] like a spell, but armour
    does not stop it, and nor does a protection against spells.'}
