name: Spellcraft
icon: spell-book
editions: [preview]
path: wizard
core: true
text: |
  You cast with Wits. Each time, pick one of your **spell theorems** as the touchstone and read it however you
  like. You get **4 spells** and **2 potent spells** a session. A riskless spell needs no roll, and is free unless
  it is potent.

  Start with **4 theorems**. For each, roll a style, an essence and a form on the Theorem Crucible, keep two, and
  add a school of magic. Studying a scroll uses it up and teaches you another.

  **Growth:** 1 more spell, potent spell and theorem at levels 2, 4 and 6.
rules:
  trackers:
    spells: { label: Spells, singular: Spell, kind: points, max: { base: 4, plusOneAt: [2, 4, 6] }, reset: session }
    potentSpells:
      label: Potent spells
      singular: Potent spell
      kind: points
      max: { base: 2, plusOneAt: [2, 4, 6] }
      reset: session
  choices:
    theorems:
      label: Spell theorems
      count: { base: 4, plusOneAt: [2, 4, 6] }
      as: touchstone
      crucible: theorem-crucible
      keep: 2
      detail:
        label: School
        words: [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation]
      shared: true
  offers:
    cast:
      label: Cast
      when: use
      cost: { spend: spells }
      do: [{ roll: action, using: wits, tags: [spell] }]
    castPotent:
      label: Cast a potent spell
      when: use
      cost: { spend: potentSpells }
      do: [{ roll: action, using: wits, tags: [spell, potent] }]
    riskless:
      label: Cast without risk
      when: use
    potentRiskless:
      label: Cast a potent spell without risk
      when: use
      cost: { spend: potentSpells }
