name: Divine Blessing
icon: sunbeams
editions: [preview]
path: paladin
text: |
  You cast as a cleric does. Describe your god and pick one **rite**: a **4d power pool** that refills each
  session. Roll it to cast, with the rite and your god's epithet as touchstones. For a potent spell, drop 1d
  first. A riskless spell needs no roll unless it is potent.
rules:
  trackers:
    rite: { label: Rite, kind: pool, max: 4, reset: session }
  choices:
    god: { label: God and epithet, count: 1, as: touchstone, crucible: god-domains }
    rite:
      label: Rite
      count: 1
      as: touchstone
      from: [Blessing, Divination, Dominion, Healing, Warding, Wrath]
  offers:
    cast:
      label: Cast
      when: use
      do: [{ roll: power, using: { pool: rite }, tags: [spell] }]
    potent:
      label: Potent spell
      when: before
      if: { with: [cast] }
      cost: { spend: thatPool }
      do: [{ tag: potent }]
    riskless:
      label: Cast without risk
      when: use
    potentRiskless:
      label: Cast a potent spell without risk
      when: use
      cost: { spend: rite, roll: rite }
