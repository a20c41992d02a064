name: Emberfang
editions: ["5.3"]
icon: fire-dash
tier: major
works: secondary
stat: brawn
touchstones: [burn, flame, attack]
effect: The blade burns while you hold it. Once a session, it adds a fiery secondary effect.
text: |
  A sword with a curved blade that never quite cools. Smoke curls from between your fingers.

  **To wake it,** scrape it like a match.

  **Colors:** forged metal, red hot, flaming yellow.
