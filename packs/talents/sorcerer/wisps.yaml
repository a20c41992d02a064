name: Wisps
icon: fairy
path: sorcerer
text: |
  A pair of tiny magical lights drift about you. Give them two traits, for example *annoying, melancholic,
  mesmerizing, petty, troublesome* or *whimsical*.

  **Sacrifice** one to send it off alone to help a friend, distract a foe, light a path or carry word. A story
  roll tells how well it does, and prompts no impact move. Both are back next session.
rules:
  trackers:
    wisps: { label: Wisps, singular: Wisp, kind: points, max: 2, reset: session }
  choices:
    traits:
      label: Traits
      count: 2
      from: [Annoying, Melancholic, Mesmerizing, Petty, Troublesome, Whimsical]
  offers:
    sacrifice:
      label: Sacrifice a wisp
      when: use
      cost: { spend: wisps }
      do: [{ roll: story }]
