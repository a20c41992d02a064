name: Bonds
icon: shaking-hands
text: |
  An intensity and a nature together say how you feel about another character, such as *growing respect*. Most players
  choose them, but you can roll.
tables:
  - key: intensity
    name: Intensity
    results: [deep, complex, growing, lowkey, playful, tense]
  - key: nature
    name: Nature
    results: [affection, camaraderie, curiosity, doubts, respect, rivalry]
