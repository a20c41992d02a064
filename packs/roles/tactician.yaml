name: Tactician
icon: chess-knight
text: |
  Wins by putting others in the right place. Spoil the plan.
traits: [always prepared, good under pressure, relies on allies]
moves: [Flanking Strike, Tactical Rally, Create Weakness]
reactions: tactician-reactions
aliases: [overseer]
