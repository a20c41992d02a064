name: Augury
icon: raven
path: druid
text: |
  The world is full of signs, and you can read them. As a session begins, roll 2d and keep the faces as your
  **omens**. At any point in that session, use up an omen to put its face in place of any d6 that anyone has
  rolled.
rules:
  trackers:
    omens: { label: Omens, singular: Omen, kind: faces, max: 2, reset: session }
  offers:
    read:
      label: Read the omens
      when: session
      do: [{ gain: omens, n: full }]
    fulfil:
      label: Replace a die with an omen
      when: after
      whose: any
      repeat: true
      if: { roll: [action, defense, story, montage, dropped, pool] }
      cost: { spend: omens }
      do: [{ die: spentFace }]
