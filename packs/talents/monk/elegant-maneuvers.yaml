name: Elegant Maneuvers
icon: acrobatic
editions: [preview]
path: monk
text: |
  Your movements and your words both catch foes off guard. If all you sought was a better position or a **setup**
  and you roll a perfect, you also seize an opening or shake your foe's nerve: roll a related task pool.
rules:
  offers:
    opening:
      label: I sought only position or a setup
      when: after
      if: { roll: [action], result: [perfect] }
      do: [{ say: [I seize an opening, I shake their nerve] }, rollPool]
