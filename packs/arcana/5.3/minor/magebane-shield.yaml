name: Magebane Shield
editions: ["5.3"]
icon: magic-shield
tier: minor
works: own
touchstones: [anti-magic, sense, protect]
effect: It glimmers when magic is near, and blocks a spell as it would a sword.
text: |
  Purple light pulses in its cracks. It numbs your fingers and lifts your hair.

  **To wake it,** squeeze its handle.

  **Colors:** cold iron, null silver, arcane violet.
rules:
  offers:
    sense:
      label: See whether it glows
      when: use
    block:
      label: Block a spell
      when: use
      do: [{ roll: defense, using: brawn }]
