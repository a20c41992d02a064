name: Verdant Shield
editions: ["5.3"]
icon: vine-leaf
tier: major
works: own
touchstones: [entangle, roots, hinder]
effect: Roots and vines rise at your order, and hold a foe until a 2d timer runs out.
text: |
  A wooden shield that is still alive, and flowers in spring.

  **To wake it,** drive its point into soil.

  **Colors:** mossy green, oak wood, sap green.
rules:
  trackers:
    timers: { label: Held by roots, kind: pools, max: 2, reset: never }
  offers:
    bind:
      label: Bind a foe
      when: use
      do: [{ gain: timers }]
    wait:
      label: Roll its timer
      when: use
      pick: [timers]
      cost: { roll: picked }
