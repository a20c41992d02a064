name: Party Concepts
icon: three-friends
editions: ["5.3"]
text: |
  As a group, settle on two concepts that describe the party and one that it plainly is not.
results:
  - Conquerors
  - Disciples
  - Explorers
  - Heroes
  - Mercenaries
  - Merchants
  - Mystics
  - Outsiders
  - Renegades
  - Scholars
  - Scoundrels
  - Wardens
