name: Woodland Horrors
icon: haunting
text: |
  What the last war left unburied.
notation: |
  # Woodland Horrors
  - goblin war remnants
  - ominous whispers
  4d troops disappear
  8d night of terror
group:
  name: Pemtown Powderkeg
  text: A bankrupt baron, the soldiers he owes, and four powers in the forest who can all smell the weakness.
