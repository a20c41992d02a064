name: Archivist
icon: bookshelf
editions: [preview]
path: wizard
text: |
  You may cast your own spells through any **arcana**, borrowing its touchstones. You also own **2 minor arcana**
  and **1 major arcana**, which you found or made.
rules:
  trackers:
    minor: { label: Minor arcana to add, kind: points, max: 2, reset: never }
    major: { label: Major arcana to add, kind: points, max: 1, reset: never }
  grants:
    minorArcana: 2
    majorArcana: 1
  offers:
    minor:
      label: Add one of your two minor arcana
      when: use
      cost: { spend: minor }
      do: [{ arcana: minor, kind: reusable }]
    major:
      label: Add your major arcana
      when: use
      cost: { spend: major }
      do: [{ arcana: major, kind: reusable }]
