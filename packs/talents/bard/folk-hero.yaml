name: Folk Hero
icon: laurels
path: bard
text: |
  **Inspiration** and **spark** can each be spent as the other. A spark die that shows a 6 comes back to you.

  Stories of your deeds travel the region, and campaign pools track how far. They bring free beds and hot meals,
  but also pleas, cheats, admirers and challengers, all of them good tangles.
rules:
  offers:
    asSpark:
      label: Spend inspiration as spark
      when: before
      repeat: true
      if: { roll: [action, defense, story, dropped, assist] }
      cost: { spend: inspiration }
      do: [{ dice: 1 }]
    asInspiration:
      label: Turn spark into inspiration
      when: use
      cost: { spend: spark }
      do: [{ gain: inspiration }]
    regain:
      label: Regain the spark that rolled a 6
      when: after
      repeat: true
      if: { six: spark }
      do: [{ gain: spark }]
    regainInspiration:
      label: Regain the inspiration that rolled a 6
      when: after
      whose: any
      repeat: true
      if: { six: asSpark }
      do: [{ gain: inspiration }]
