name: Archivist
icon: bookshelf
editions: ["5.3"]
path: wizard
text: |
  You own **2 minor arcana** and **1 major arcana**, which you found or made. Whenever you roll an arcana's power
  pool it loses 1 die fewer, unless it is down to its last.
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
    careful:
      label: The pool loses 1 die fewer
      when: before
      automatic: true
      if: { power: arcana }
      do: [spare]
