name: Everflame Glove
editions: ["5.3"]
icon: gloves
tier: minor
works: vantage
touchstones: [fire, orb, summon]
effect: A ball of fire sits in your hand, lighting the way and burning anyone but you.
text: |
  A scorched glove. Its flame bobs along your knuckles, or hangs just over your head.

  **To wake it,** turn your palm up and snap your fingers.

  **Colors:** dark leather, fiery core, yellow wisps.
