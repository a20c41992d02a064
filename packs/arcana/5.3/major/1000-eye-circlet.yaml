name: 1000 Eye Circlet
editions: ["5.3"]
icon: eye-shield
tier: major
works: pool
dice: 4
touchstones: [scout, eyes, reveal]
effect: You steer a floating eye by thought, and see through it. If it is destroyed, defend against being rattled.
text: |
  A gold band set with moist, blinking eyes. Your sight splinters as the largest drifts away.

  **To wake it,** pull out the middle eye.

  **Colors:** delicate gold, obsidian veil, purple iris.
rules:
  offers:
    lost:
      label: The eye is destroyed, so defend against rattled
      when: use
      do: [{ roll: defense, using: wits }]
