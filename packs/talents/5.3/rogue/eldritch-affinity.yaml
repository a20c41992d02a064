name: Eldritch Affinity
icon: magic-palm
editions: ["5.3"]
path: rogue
barred: [sorcerer]
text: |
  You cast as a sorcerer does, always with risk and a Presence roll. Pick any three **magic paths** or
  **techniques** as your touchstones. Potent spells are beyond you, but so are magical twists.

  Where the setting suits it, this can be psionics instead. Tick **Psionic**, pick one
  [bastion](talent:awakened-mind), and cast with Wits, again with no potent spells.

  A sorcerer may not take this talent.
rules:
  trackers:
    psionic: { label: Psionic, kind: points, max: 1, reset: never, startsEmpty: true }
  choices:
    magic:
      label: Magic paths and techniques
      count: 3
      unless: [psionic]
      as: touchstone
      from:
        [
          Blood,
          Decay,
          Flame,
          Frost,
          Lux,
          Shadow,
          Stone,
          Tempest,
          Attack,
          Create,
          Defend,
          Enhance,
          Hinder,
          Influence,
          Transform,
          Traverse,
        ]
    bastion:
      label: Bastion
      count: 1
      while: psionic
      as: touchstone
      from: [Biodynamics, Clairsentience, Metacreation, Psychokinesis, Telepathy, Transposition]
  offers:
    cast:
      label: Cast
      when: use
      if: { unless: psionic }
      do: [{ roll: action, using: presence, tags: [spell] }]
    castPsionic:
      label: Cast
      when: use
      if: { while: psionic }
      do: [{ roll: action, using: wits, tags: [spell, psionic] }]
