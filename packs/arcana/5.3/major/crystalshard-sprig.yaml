name: Crystalshard Sprig
editions: ["5.3"]
icon: crystal-growth
tier: major
works: pool
dice: 4
touchstones: [crystal, grow, hinder]
effect: Crystal grows over the foe that you point it at, and holds them briefly.
text: |
  A twig of raw gemstone, cold to hold. Small crystals bud on things near it.

  **To wake it,** say its word in the first language.

  **Colors:** uncut amethyst, prism white, raw quartz.
