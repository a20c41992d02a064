name: Wizard
icon: pointy-hat
editions: ["5.3"]
hue: 255
text: |
  Your magic is exact knowledge, and your store of spells grows with studies that never end. You might be called a
  diviner, evoker or abjurer.

  Each theorem belongs to a school, which is one of its touchstones:

  - **Abjuration** wards, bars the way, dispels magic and banishes.
  - **Conjuration** calls up creatures and things, and teleports.
  - **Divination** uncovers knowledge, foretells what is to come and reads thoughts.
  - **Enchantment** charms, sways and curses, but only creatures that think.
  - **Evocation** makes and commands forces, both elemental and magical.
  - **Illusion** shows what is not there, and fools any sense.
  - **Necromancy** works on life, on death and on the undead.
  - **Transmutation** turns one matter into another, or changes its qualities.
core: spellcraft
talents:
  - alchemist
  - archivist
  - component-pouch
  - colleagues
  - countermagic
  - mastered-theorem
  - specialty-school
growth: 1 more spell, potent spell and theorem at levels 2, 4 and 6.
tables:
  - theorem-crucible
  - schools-of-magic
