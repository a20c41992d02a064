name: Bottled Wish
editions: ["5.3"]
icon: magic-potion
tier: mythic
kind: expendable
touchstones: [single, wish, granted]
effect: Whoever drinks it has one wish. Any scheme to get more is turned against them.
text: |
  A galaxy turns in the bottle, whispering. It shines through your skin as it goes down.

  **To wake it,** shut your eyes and wish.

  **Colors:** pure gold, celestial blue, eternal white.
