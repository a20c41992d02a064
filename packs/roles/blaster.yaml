name: Blaster
icon: fire-ray
text: |
  Flattens whole groups from a long way off. Get close, and it has little left.
traits: [devastating power, wide impact, fragile under fire]
moves: [Barrage, Shockwave, Shock and Awe]
reactions: blaster-reactions
