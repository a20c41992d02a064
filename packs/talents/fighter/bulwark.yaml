name: Bulwark
icon: breastplate
path: fighter
text: |
  Armor or some other protection gives you a **2d Bulwark** resource pool each session. Roll it to shrug off
  physical harm.
rules:
  trackers:
    bulwark: { label: Bulwark, kind: pool, max: 2, reset: session }
  offers:
    absorb:
      label: Shrug off physical harm
      when: hit
      if: { damage: [bloodied, dropped], notDamage: [rattled] }
      cost: { roll: bulwark }
      do: [negate]
