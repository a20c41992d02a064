name: Skirmisher
icon: sprint
text: |
  Darts in, cuts, and is gone again. Corner it.
traits: [great mobility, quick reflexes, fragile]
moves: [Strike & Move, Dodging Roll, Force Back]
reactions: skirmisher-reactions
