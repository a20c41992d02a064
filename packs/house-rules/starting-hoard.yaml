name: Starting Hoard
icon: magic-swirl
text: |
  You begin play with two minor arcana or one major. Take blank ones here and write them yourself, or spend the
  circles by hand and drag them from a compendium.
rules:
  trackers:
    picks: { label: Left to take, kind: points, max: 2, reset: never }
  offers:
    minor:
      label: Take a minor arcana
      when: use
      if: { while: picks }
      cost: { spend: picks }
      do: [{ arcana: minor, kind: reusable }]
    major:
      label: Take a major arcana
      when: use
      if: { at: { of: [picks], min: 2 } }
      cost: { spend: picks, n: 2 }
      do: [{ arcana: major, kind: reusable }]
