name: Wayfarer
icon: magic-portal
editions: ["5.3"]
path: warlock
text: |
  **Push yourself** to teleport up to two days' ride. Distant or unfamiliar places are harder to hit exactly. If the
  place is out of sight, or you bring along allies by touch, a story roll tells how it goes.
rules:
  offers:
    step:
      label: Teleport alone, within sight
      when: use
      cost: { push: always }
    leap:
      label: Teleport out of sight, or with allies
      when: use
      cost: { push: always }
      do: [{ roll: story }]
