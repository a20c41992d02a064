name: Mischief Maker
icon: sparky-bomb
editions: ["5.3"]
path: artificer
text: |
  Overload an **arcana** to force a potent effect out of it. The magic runs wild, and a 2d story roll tells how.
  That roll takes +1t for every earlier overload in the same session.
rules:
  trackers:
    overloads: { label: Overloads, kind: points, max: 3, reset: session, startsEmpty: true }
  offers:
    overload:
      label: Overload an arcana
      when: use
      do: [{ roll: story, using: 2, tags: [potent] }, { thorns: overloads }, { gain: overloads, pastMax: true }]
