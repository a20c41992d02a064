name: Animal Companion
icon: wolf-head
editions: ["5.3"]
path: ranger
text: |
  A devoted animal travels with you, and it and every PC have a bond with each other. Give it **3 tricks** and **2
  flaws**. It rolls 3d for a trick and 1d for anything else.

  It has two boxes for damage: any mark makes it *marked*, and any harm, or a second mark, makes it *hurt*. Once
  hurt it can always leave the scene, and further harm forces it to. Should you lose it, you may befriend another.

  The GM may let you spend a second talent on it, for 3 more tricks and a second *hurt* box. Tick **Taken twice** if
  you do.
rules:
  trackers:
    marked: { label: Companion marked, kind: points, max: 1, reset: never, startsEmpty: true }
    hurt: { label: Companion hurt, kind: points, max: 1, reset: never, startsEmpty: true }
    hurtAgain: { label: Second hurt box, kind: points, max: 1, reset: never, startsEmpty: true }
    trained: { label: Taken twice, kind: points, max: 1, reset: never, startsEmpty: true, takesTalent: true }
    away:
      label: Companion out of the scene
      kind: points
      max: 1
      reset: scene
      startsEmpty: true
  choices:
    animal: { label: Name and kind, count: 1 }
    tricks:
      label: Tricks
      count: 3
      from: [Distract, Fight, Guard, Perform, Rescue, Retrieve, Scout, Search, Track, Warn]
    moreTricks:
      label: Further tricks
      count: 3
      while: trained
      from: [Distract, Fight, Guard, Perform, Rescue, Retrieve, Scout, Search, Track, Warn]
    flaws:
      label: Flaws
      count: 2
      from: [Aggressive, Clumsy, Grumpy, Insatiable, Jumpy, Noisy, Overprotective, Scary, Unruly]
  offers:
    trick:
      label: It does one of its tricks
      when: use
      if: { unless: away }
      do:
        - { roll: action, using: 3, damage: [marked, hurt, hurtAgain] }
        - { gain: marked, n: -1 }
    other:
      label: It tries something else
      when: use
      if: { unless: away }
      do:
        - { roll: action, using: 1, damage: [marked, hurt, hurtAgain] }
        - { gain: marked, n: -1 }
    mark:
      label: It takes a mark
      when: use
      if: { unless: away }
      do: [{ gain: marked }]
    harm:
      label: It takes harm, or a second mark
      when: use
      if: { unless: away }
      do: [{ gain: hurt }]
    leave:
      label: It leaves the scene, or takes more harm
      when: use
      if: { while: hurt }
      do: [{ gain: away }]
    recover:
      label: It recovers
      when: use
      do: [{ set: marked, to: 0 }, { set: hurt, to: 0 }, { set: hurtAgain, to: 0 }]
    harmAgain:
      label: It takes a second harm
      when: use
      if: { unless: away, at: { of: [trained, hurt], min: 1 } }
      do: [{ gain: hurtAgain }]
