name: Trickster
icon: jester-hat
text: |
  Makes you doubt what you see. Call the bluff, and it folds.
traits: [master of deception, unpredictable, fragile]
moves: [Deceptive Strike, Bait and Switch, Snatch Weapon]
reactions: trickster-reactions
