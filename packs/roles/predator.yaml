name: Predator
icon: wolf-head
text: |
  Chooses a victim and follows them until they tire. One who fights back throws it.
traits: [relentless pursuit, overwhelming strike, overcommits]
moves: [Ambush, Evasive Leap, Track Down]
reactions: predator-reactions
