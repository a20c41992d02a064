name: Undead Horde
icon: raise-zombie
text: |
  A graveyard empties itself in three waves, each larger than the last.
notation: |
  4d-6d-8d | Undead Horde
