name: Starting Arcana
icon: magic-swirl
text: |
  You begin play with one minor arcana. Take a blank one here and write it yourself, or spend the circle by hand and
  drag one from a compendium.
rules:
  trackers:
    picks: { label: Left to take, kind: points, max: 1, reset: never }
  offers:
    minor:
      label: Take a minor arcana
      when: use
      if: { while: picks }
      cost: { spend: picks }
      do: [{ arcana: minor, kind: reusable }]
