name: Eldritch Weaponry
icon: energy-sword
editions: [preview]
path: warlock
text: |
  When an attack with your patron's power is a perfect, **push yourself** to add an effect as strong as a spell,
  though not more damage. The touchstone is your patron's trappings or, if you have no patron, your own source of
  power.
rules:
  offers:
    hex:
      label: "I attacked with my patron's power: add a spell's effect"
      when: after
      if: { roll: [action], result: [perfect] }
      cost: { push: firstFree }
