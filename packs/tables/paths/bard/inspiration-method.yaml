name: Inspiration Method
icon: lyre
text: |
  How a bard moves people. Take two that you have mastered and one that you are still learning.
results:
  - Violin
  - Oratory
  - Martial Ability
  - Panpipes
  - Flute
  - Cutting Wit
  - Lyre
  - Ocarina
  - Accordion
  - Limericks
  - Proverbs
  - Dance
  - Aesops
  - Lute
  - Style
  - Singing
  - Harmonica
  - Drums
