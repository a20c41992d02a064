name: Steamhammer
icon: flat-hammer
editions: ["5.3"]
path: artificer
legacy: true
text: |
  Steam drives your great hammer. You get a **6d Steamhammer** power pool each session, which you roll for **potent
  feats of pulverizing force**. Without the steam, it is still a warhammer.
rules:
  trackers:
    steam: { label: Steamhammer, kind: pool, max: 6, reset: session }
  offers:
    smash:
      label: Pulverize
      when: use
      do: [{ roll: power, using: { pool: steam }, tags: [potent] }]
