name: Favorite Traps
icon: wolf-trap
text: |
  Pair an effect with a trigger to make a ranger's trap, such as a *noisy tripwire*. Make three.
tables:
  - key: effect
    name: Effect
    results: [stunning, falling, noisy, poisonous, entangling, injuring]
  - key: trigger
    name: Trigger
    results: [tripwire, pressure plate, snare loop, bait, hidden, proximity]
