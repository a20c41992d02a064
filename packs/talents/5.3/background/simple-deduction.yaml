name: Simple Deduction
icon: magnifying-glass
editions: ["5.3"]
text: |
  Once a session, while you puzzle over something, state an exact guess. The GM tells you one part that is right,
  one part that is wrong, or a detail that you overlooked. If even the GM is unsure, a story roll decides.
rules:
  trackers:
    guess: { label: Guess, kind: points, max: 1, reset: session }
  offers:
    guess:
      label: State a guess
      when: use
      cost: { spend: guess }
    unclear:
      label: "State a guess, and roll for it"
      when: use
      cost: { spend: guess }
      do: [{ roll: story }]
