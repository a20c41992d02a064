name: Lair of the Magma Serpent
icon: volcano
text: |
  A cavern where the floor is as dangerous as its owner.
notation: |
  # Lair of the Magma Serpent
  FEATURES lava pools, unstable ground
  THREATS 4d lava eruptions
  5 fire elementals (tough blasters)
  8d | magma serpent (boss predator)
