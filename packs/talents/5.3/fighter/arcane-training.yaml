name: Arcane Training
icon: magic-swirl
editions: ["5.3"]
path: fighter
barred: [wizard]
text: |
  You cast as a wizard does: roll Wits, with a **spell theorem** as the touchstone. You get **3 spells** and **1
  potent spell** a session. A riskless spell needs no roll, and is free unless it is potent.

  Make **3 theorems**, each from two words of the Spell Crucible and a school of magic. Using up a scroll teaches
  you another.

  A wizard may not take this talent.
rules:
  trackers:
    spells: { label: Spells, singular: Spell, kind: points, max: 3, reset: session }
    potentSpells: { label: Potent spells, singular: Potent spell, kind: points, max: 1, reset: session }
  choices:
    theorems:
      label: Spell theorems
      count: 3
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
