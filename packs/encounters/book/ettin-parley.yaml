name: "Ettin: Stonevoice and Gorebark"
icon: ogre
text: |
  An [ettin](monster:ettin) blocks the way, and will let you by only if both heads agree. Neither is bright, and
  whatever pleases one tends to annoy the other. For another ettin, try [](encounter:ettin-bargain) or
  [](encounter:ettin-flattery).
parts:
  - name: Stonevoice
    dice: 4
    traits: [even-tempered, would like a proper conversation, perks up at a pun]
  - name: Gorebark
    dice: 6
    traits: [shouts and threatens, would like a fight, pounces on any weakness]
