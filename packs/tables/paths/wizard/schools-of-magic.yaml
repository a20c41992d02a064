name: Schools of Magic
icon: book-aura
text: |
  Each of a wizard's theorems belongs to one school, which is one of its touchstones.
results:
  - name: Abjuration
    text: Wards, bars the way, dispels magic and banishes.
  - name: Conjuration
    text: Calls up creatures and things, and teleports.
  - name: Divination
    text: Uncovers knowledge, foretells what is to come and reads thoughts.
  - name: Enchantment
    text: Charms, sways and curses, but only creatures that think.
  - name: Evocation
    text: Makes and commands forces, both elemental and magical.
  - name: Illusion
    text: Shows what is not there, and fools any sense.
  - name: Necromancy
    text: Works on life, on death and on the undead.
  - name: Transmutation
    text: Turns one matter into another, or changes its qualities.
