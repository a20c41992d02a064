name: Sorcery
icon: fire-spell-cast
path: sorcerer
core: true
text: |
  You cast with Presence, and every spell is risky enough to need the roll. Your touchstones are four picks from
  these lists, with one or more from each. You may also agree on picks of your own with the GM.

  - **Magic paths:** blood, decay, flame, frost, lux, shadow, stone, tempest.
  - **Techniques:** attack, create, defend, enhance, hinder, influence, transform, traverse.

  For a potent spell, **push yourself**. That push is never free.

  Two or more 1s among your dice and thorns on a casting set off a **magical twist**. Pick the form that yours
  takes, or agree on another with the GM:

  - **Wild surge:** a 2d story roll tells how the loose magic complicates the scene.
  - **Vex:** you take vex.
  - **Curse:** the GM gains 1 suspense.

  The GM can also set off a wild surge, when they **Complicate Things** with your magic.

  **Growth:** 1 more path or technique at levels 2, 4 and 6.
rules:
  choices:
    path:
      label: Magic path
      count: 1
      as: touchstone
      from: [Blood, Decay, Flame, Frost, Lux, Shadow, Stone, Tempest]
    technique:
      label: Technique
      count: 1
      as: touchstone
      from: [Attack, Create, Defend, Enhance, Hinder, Influence, Transform, Traverse]
    more:
      label: Further paths or techniques
      count: { base: 2, plusOneAt: [2, 4, 6] }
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
    twist: { label: Magical twist, count: 1, from: [Wild surge, Vex, Curse] }
  offers:
    cast:
      label: Cast
      when: use
      do: [{ roll: action, using: presence, tags: [spell] }]
    potent:
      label: Potent spell
      when: before
      if: { with: [cast] }
      cost: { push: always }
      do: [{ tag: potent }]
    surge:
      label: "Twist: wild surge"
      when: after
      if: { with: [cast], without: [vex, curse], saw: twoOnes }
      do: [{ roll: story, using: 2 }, { draw: wild-surge-crucible }]
    unleashed:
      label: The GM sets off a wild surge
      when: use
      do: [{ roll: story, using: 2 }, { draw: wild-surge-crucible }]
    vex:
      label: "Twist: vex"
      when: after
      if: { with: [cast], without: [surge, curse], saw: twoOnes }
      do: [{ take: [vex] }]
    curse:
      label: "Twist: curse"
      when: after
      if: { with: [cast], without: [surge, vex], saw: twoOnes }
      do: [{ gain: suspense }]
