name: Eldritch Affinity
icon: magic-palm
editions: [preview]
path: rogue
text: |
  You cast as a sorcerer does, always with risk and a Presence roll. Pick any three **magic paths** or
  **techniques** as your touchstones. Potent spells are beyond you, but so are magical twists.

  A sorcerer may not take this talent.
rules:
  choices:
    magic:
      label: Magic paths and techniques
      count: 3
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
  offers:
    cast:
      label: Cast
      when: use
      do: [{ roll: action, using: presence, tags: [spell] }]
