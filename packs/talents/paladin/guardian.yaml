name: Guardian
icon: shield-bash
path: paladin
text: |
  Your **assists** on defense rolls get +1d.

  You may also step in front of an impact move aimed at an ally. That is no assist: they are safe, and the defense
  roll and the danger are yours. To cover several nearby allies against one attack, such as a dragon's breath,
  **push yourself**. That push is never free.
rules:
  offers:
    guard:
      label: Guarding an ally
      when: before
      automatic: true
      if: { roll: [assist], assisting: [defense] }
      do: [{ dice: 1 }]
    cover:
      label: Defend in an ally's place
      when: use
      do: [{ roll: defense }]
    coverAll:
      label: Defend several allies from one attack
      when: use
      cost: { push: always }
      do: [{ roll: defense }]
