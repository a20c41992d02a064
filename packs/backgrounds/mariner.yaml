name: Mariner
icon: anchor
wises: [nautical lore, seafaring, weather patterns]
text: |
  You came of age on deck, with one eye on the sky. You might carry rope, a spyglass and a worn chart.

  Other names for it: *Pirate*, *Sailor*.
