name: GM Crucible
icon: cauldron
text: |
  For any question about the story that has no ready answer. Read a word from each table together, and follow
  whichever pairing sparks an idea.
tables:
  - key: first-word
    name: First Word
    grid:
      - [tough, quiet, precarious, wild, mysterious, rustic]
      - [muffled, aged, romantic, menacing, puzzling, eerie]
      - [broken, dwindling, distant, perilous, bleak, tense]
      - [forgotten, abundant, hidden, withered, chaotic, looming]
      - [festive, lost, immense, serene, vibrant, flickering]
      - [rugged, splintered, sacred, relentless, tangled, twisted]
  - key: second-word
    name: Second Word
    grid:
      - [journey, juncture, rift, scheme, nexus, team]
      - [tremor, debris, symbol, scar, archive, chasm]
      - [sanctuary, betrayal, trail, wasteland, help, mystery]
      - [peak, threshold, boundary, beacon, secret, wall]
      - [territory, rumor, standoff, strife, maze, pact]
      - [dilemma, tradition, jackpot, omen, deception, illusion]
