name: Channel Divinity
icon: holy-symbol
editions: [preview]
path: cleric
core: true
text: |
  Your god works magic through you. Name them, and give them an epithet that states their domain. Then pick one
  **major rite**, a **6d power pool**, and two **minor rites**, each a **4d power pool**. All refill each session.

  Cast by rolling a rite's pool, with the rite and the epithet as touchstones. For a potent spell, drop 1d from
  the pool first. A riskless spell needs no roll unless it is potent.

  Use these rites or invent your own:

  - **Blessing** hallows a weapon, bears you over water or restores hope.
  - **Divination** finds the safe road, the hidden thief or the coming weather.
  - **Dominion** wins help, erases a memory or stills a mob.
  - **Healing** knits bone, eases strain or stanches blood.
  - **Warding** shields a friend, seals a door or posts sentries.
  - **Wrath** breaks a blade, blinds a traitor or curses a heretic.

  **Growth:** every rite pool gains 1d at levels 3 and 6.
rules:
  trackers:
    major: { label: Major rite, kind: pool, max: { base: 6, plusOneAt: [3, 6] }, reset: session }
    minorA:
      label: First minor rite
      kind: pool
      max: { base: 4, plusOneAt: [3, 6] }
      reset: session
    minorB:
      label: Second minor rite
      kind: pool
      max: { base: 4, plusOneAt: [3, 6] }
      reset: session
  choices:
    god: { label: God and epithet, count: 1, as: touchstone, crucible: god-domains }
    major:
      label: Major rite
      count: 1
      as: touchstone
      from: [Blessing, Divination, Dominion, Healing, Warding, Wrath]
    minorA:
      label: First minor rite
      count: 1
      as: touchstone
      from: [Blessing, Divination, Dominion, Healing, Warding, Wrath]
    minorB:
      label: Second minor rite
      count: 1
      as: touchstone
      from: [Blessing, Divination, Dominion, Healing, Warding, Wrath]
  offers:
    cast:
      label: Cast
      when: use
      pick: [major, minorA, minorB]
      do: [{ roll: power, using: { pool: picked }, tags: [spell] }]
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
      pick: [major, minorA, minorB]
      cost: { spend: picked, roll: picked }
