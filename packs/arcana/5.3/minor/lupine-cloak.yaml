name: Lupine Cloak
editions: ["5.3"]
icon: wolf-head
tier: minor
works: own
touchstones: [wolf, instinct, transform]
effect: You become an ordinary wolf, with a wolf's urges, for some hours. Push yourself to change back sooner.
text: |
  A gray pelt that bristles by itself. Its wearer starts to prefer meat rare.

  **To wake it,** give in to the joy of the chase.

  **Colors:** wolfen gray, carved bone, wild brown.
rules:
  trackers:
    wolf: { label: Wolf, kind: points, max: 1, reset: never, startsEmpty: true }
  offers:
    change:
      label: Become a wolf
      when: use
      if: { unless: wolf }
      do: [{ gain: wolf }]
    force:
      label: Force your way back
      when: use
      if: { while: wolf }
      cost: { push: always }
      do: [{ set: wolf, to: 0 }]
    lapse:
      label: Hours pass, and it wears off
      when: use
      if: { while: wolf }
      do: [{ set: wolf, to: 0 }]
