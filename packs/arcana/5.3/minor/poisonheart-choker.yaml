name: Poisonheart Choker
editions: ["5.3"]
icon: heart-necklace
tier: minor
works: vantage
stat: agility
touchstones: [acid, blood, attack]
effect: You can spit an acid that eats slowly through anything, and does you no harm.
text: |
  A snug collar whose rose scent does not quite hide something sharper.

  **To wake it,** pinch its charm.

  **Colors:** venomous purple, nightshade, bruised black.
