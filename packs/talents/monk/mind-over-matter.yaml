name: Mind Over Matter
icon: inner-self
path: monk
text: |
  A **mark** on Brawn or Agility may go on Wits or Presence instead. **Take spark** each time that rolling a
  marked stat clears it.
rules:
  offers:
    endure:
      label: Mark a mental stat instead
      when: hit
      if: { damage: [mark], stat: [brawn, agility] }
      do: [negate, { take: [mark], stats: [wits, presence] }]
    overcome:
      label: Take spark for the cleared mark
      when: after
      if: { saw: markedStat }
      do: [{ gain: spark }]
