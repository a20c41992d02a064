name: "Ettin: Runejaw and Goldmaw"
icon: ogre
text: |
  An [ettin](monster:ettin) blocks the way, and will let you by only if both heads agree. Neither is bright, and
  whatever pleases one tends to annoy the other.
parts:
  - name: Runejaw
    dice: 6
    traits: [talks in riddles, longs to foretell something, sees omens everywhere]
  - name: Goldmaw
    dice: 6
    traits: [shrewd and grasping, wants paying, cannot resist a rarity]
