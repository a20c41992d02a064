name: Bugsnax
editions: ["5.3"]
icon: dragon-spiral
tier: mythic
works: pool
dice: 12
specialReset: give him a treat
touchstones: [smoke, shimmer, bugs, glow, magic]
effect: A tiny talking dragon does roughly as you ask.
text: |
  He squeaks, eats insects, goes through your pack, and turns the color of whatever he is hiding on.

  **To wake it,** whistle for him.

  **Colors:** yellow scales, dirty moss, fey pink.
