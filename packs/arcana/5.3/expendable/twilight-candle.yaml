name: Twilight Candle
editions: ["5.3"]
icon: candle-light
tier: trivial
kind: expendable
touchstones: [darkness, quiet, summon]
effect: As far as a candle would shine, it spreads darkness and hush.
text: |
  A coal-black candle. Your ears feel stuffed while it burns.

  **To wake it,** light it.

  **Colors:** gloomy indigo, dusk purple, black wick.
