name: Schools of Magic
icon: book-aura
text: |
  Each of a wizard's theorems belongs to one school.
results: [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation]
