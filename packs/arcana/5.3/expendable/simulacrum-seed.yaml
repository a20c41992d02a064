name: Simulacrum Seed
editions: ["5.3"]
icon: plant-seed
tier: major
kind: expendable
touchstones: [life, replicate, summon]
effect: In a year and a day it grows into a copy of someone, who knows and can do all that they could when it was planted.
text: |
  A warm, fleshy seed that is far too heavy. It hatches like an egg.

  **To wake it,** bury it.

  **Colors:** sinuous muscle, fibrous flesh, soul lavender.
