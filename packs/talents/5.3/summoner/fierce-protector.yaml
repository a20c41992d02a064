name: Fierce Protector
icon: shield-impact
editions: ["5.3"]
path: summoner
text: |
  Once a session, a creature of yours may **interrupt** an impact move that is aimed at you. It can be a vassal, a
  companion or a familiar. On a grim, the move strikes the creature instead. Whatever the result, your follow-up
  against the attacker gets +1d.
rules:
  trackers:
    guard: { label: Protection, kind: points, max: 1, reset: session }
    avenging: { label: Follow-up, kind: points, max: 1, reset: scene, startsEmpty: true }
  offers:
    vassal:
      label: My vassal interrupts
      when: use
      if: { unless: banished }
      cost: { spend: guard }
      do: [{ roll: interrupt, using: { pool: vassal }, tags: [protecting], damage: [vassalMark, vassalHarm] }, { gain: vassalMark, n: -1 }, { gain: avenging }]
    trained:
      label: A creature trained to guard interrupts
      when: use
      cost: { spend: guard }
      do: [{ roll: interrupt, using: 3, tags: [protecting] }, { gain: avenging }]
    other:
      label: Another creature interrupts
      when: use
      cost: { spend: guard }
      do: [{ roll: interrupt, using: 1, tags: [protecting] }, { gain: avenging }]
    struck:
      label: The move strikes my creature
      when: after
      if: { with: [protecting], result: [grim] }
    followUp:
      label: Following up against the attacker
      when: before
      if: { roll: [action], while: avenging }
      cost: { spend: avenging }
      do: [{ dice: 1 }]
