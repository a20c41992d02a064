name: Fancy Footwork
icon: acrobatic
editions: ["5.3"]
path: swashbuckler
replaces: elegant-maneuvers
text: |
  In a fight, a perfect on a roll for a **setup** or a better position also lets you seize an opening or shake your
  foe's nerve: roll a related task pool.
rules:
  offers:
    opening:
      label: I fought for position or a setup
      when: after
      if: { roll: [action], result: [perfect] }
      do: [{ say: [I seize an opening, I shake their nerve] }, rollPool]
