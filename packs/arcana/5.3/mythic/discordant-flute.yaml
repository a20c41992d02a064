name: Discordant Flute
editions: ["5.3"]
icon: flute
tier: mythic
works: pool
dice: 8
touchstones: [confusion, melody, compel, jig]
effect: Its eerie tunes shake those who hear them, and steer what they do.
text: |
  A flute that is never quite in tune. Its player is tempted to stir things up.

  **To wake it,** breathe into it once.

  **Colors:** cherrywood, old brass, enchanting blue.
