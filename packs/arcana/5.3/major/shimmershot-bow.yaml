name: Shimmershot Bow
editions: ["5.3"]
icon: bow-arrow
tier: major
works: vantage
stat: agility
touchstones: [light, arrow, summon]
effect: It makes its own arrows out of light, and whatever they hit shines.
text: |
  A bow that weighs almost nothing, with carvings that brighten as it bends.

  **To wake it,** draw it with no arrow.

  **Colors:** ashen wood, teal carving, sunlight.
