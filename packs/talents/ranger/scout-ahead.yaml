name: Scout Ahead
icon: spyglass
editions: [preview]
path: ranger
text: |
  You start each session with 1 more **story**. Spend 1 story for a flashback in which you went ahead to sabotage
  something, lay a trap, look the place over (ask two questions), remove a danger or prepare an interrupt.

  Play it as a 3d montage roll. Where that would prompt an impact move, the GM takes **suspense** instead.
rules:
  grants:
    story: 1
  offers:
    flashback:
      label: Flash back to scouting
      when: use
      cost: { spend: story }
      do:
        - {
            say:
              [
                I sabotaged something,
                I laid a trap,
                "I looked the place over: two questions",
                I removed a danger,
                I prepared an interrupt,
              ],
          }
        - { roll: montage, using: 3 }
    trouble:
      label: The GM takes suspense
      when: after
      if: { with: [flashback], result: [messy, grim] }
      do: [{ gain: suspense }]
