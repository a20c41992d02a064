name: Kaleidoscope Rod
editions: ["5.3"]
icon: crystal-wand
tier: mythic
works: pool
dice: 8
touchstones: [wonder, prismatic, sleep, dream]
effect: Those who look into it drift off peacefully into their own dreams.
text: |
  A finely carved rod that breaks light into patterns, until the floor seems to tip.

  **To wake it,** turn the stone in its head.

  **Colors:** mirrored lead, bewitched teal, arcane magenta.
