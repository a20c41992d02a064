name: Flurry
icon: punch-blast
editions: [preview]
path: monk
text: |
  **Push yourself** to do two different physical things in one roll of one stat, such as striking two foes, or
  tackling one and pinning them. Your highest die is the result of one, and your second highest of the other.
  Between them they prompt one impact move at most.
rules:
  offers:
    flurry:
      label: Two physical actions at once
      when: before
      if: { roll: [action], stat: [brawn, agility, wits, presence] }
      cost: { push: firstFree }
      do: [split]
