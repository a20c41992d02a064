name: Party Concepts
icon: three-friends
editions: [preview]
text: |
  As a group, settle on two concepts that describe the party and one that it plainly is not.
results:
  - Avengers
  - Explorers
  - Mystics
  - Scoundrels
  - Conquerors
  - Heroes
  - Outsiders
  - Vassals
  - Disciples
  - Mercenaries
  - Renegades
  - Wardens
