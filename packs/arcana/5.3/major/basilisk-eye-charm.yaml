name: Basilisk Eye Charm
editions: ["5.3"]
icon: gem-pendant
tier: major
works: own
touchstones: [stone, flesh, hinder]
effect: Once a session, a creature that looks at it turns to stone until a 6d timer runs out.
text: |
  A yellow eye in a scaly setting, throbbing slowly. Your own limbs drag while you hold it.

  **To wake it,** raise it high.

  **Colors:** jade scales, stone gray, yellow eye.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: session }
    timers: { label: Turned to stone, kind: pools, max: 6, reset: never }
  offers:
    petrify:
      label: Turn a creature to stone
      when: use
      cost: { spend: use }
      do: [{ gain: timers }]
    wait:
      label: Roll its timer
      when: use
      pick: [timers]
      cost: { roll: picked }
