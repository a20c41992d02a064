name: Wizard
icon: pointy-hat
text: |
  Your magic is exact knowledge, and your store of spells grows with studies that never end. You might be called a
  diviner, evoker or abjurer.

  Each theorem belongs to a school. Abjuration wards and banishes; Conjuration summons and teleports; Divination
  reveals; Enchantment charms and curses; Evocation wields the elements; Illusion fools the senses; Necromancy
  rules life and death; Transmutation alters matter.
core: spellcraft
talents:
  - alchemist
  - archivist
  - component-pouch
  - colleagues
  - familiar
  - mastered-theorem
  - specialty-school
growth: 1 more spell, potent spell and theorem at levels 2, 4 and 6.
tables:
  - theorem-crucible
  - schools-of-magic
