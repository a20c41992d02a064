name: Aetheric Elixir
editions: ["5.3"]
icon: bottle-vapors
tier: major
works: own
kind: expendable
touchstones: [ghost, freedom, transform]
effect: For some hours you can fly and pass through things. Push yourself to touch anything.
text: |
  It is bitterly cold, and the empty vial falls through your hand.

  **To wake it,** drink it, and let out your breath.

  **Colors:** phantom mist, ectoplasm, shadowy gray.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: never }
    ghost: { label: Intangible, kind: points, max: 1, reset: never, startsEmpty: true }
  offers:
    drink:
      label: Drink it
      when: use
      cost: { spend: use }
      do: [{ gain: ghost }]
    touch:
      label: Touch something
      when: use
      if: { while: ghost }
      cost: { push: always }
    lapse:
      label: Hours pass, and it wears off
      when: use
      if: { while: ghost }
      do: [{ set: ghost, to: 0 }]
