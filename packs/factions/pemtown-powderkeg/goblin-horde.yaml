name: Goblin Horde
icon: goblin-head
text: |
  Beaten once, and now looking for a leader.
notation: |
  # Goblin Horde
  - nomadic forest dwellers
  - heavily trapped territory
  4d crown the goblin king
  6d march on Pemtown
group:
  name: Pemtown Powderkeg
  text: A bankrupt baron, the soldiers he owes, and four powers in the forest who can all smell the weakness.
