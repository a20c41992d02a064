name: Scout Ahead
icon: spyglass
editions: ["5.3"]
path: ranger
text: |
  You start each session with 1 more **thread**. Spend 1 thread for a flashback in which you went ahead to find a
  way out, sabotage something, lay a trap, look the place over (ask two questions) or remove a danger.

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
                I found a way out,
              ],
          }
        - { roll: montage, using: 3 }
    trouble:
      label: The GM takes suspense
      when: after
      if: { with: [flashback], result: [messy, grim] }
      do: [{ gain: suspense }]
