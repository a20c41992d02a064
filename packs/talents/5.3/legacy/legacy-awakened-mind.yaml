name: Awakened Mind (Legacy)
icon: psychic-waves
editions: ["5.3"]
path: psion
core: true
legacy: true
text: |
  You cast with Wits, and start with two [bastions](talent:awakened-mind) as your touchstones. You get **8 power
  points** a session, and a spell costs 1. Each of these costs 1 more:

  - Make it potent.
  - Add +1d, once at most.
  - Shed the thorns that damage gives.
  - Bring in another bastion as a touchstone.

  **Growth:** 1 more bastion, and 2 more power points a session, at levels 2, 4 and 6.
rules:
  trackers:
    powerPoints:
      label: Power points
      singular: Power point
      kind: points
      max: { base: 8, plusOneAt: [2, 2, 4, 4, 6, 6] }
      reset: session
      shared: true
  choices:
    bastions:
      label: Bastions
      count: { base: 2, plusOneAt: [2, 4, 6] }
      as: touchstone
      from: [Biodynamics, Clairsentience, Metacreation, Psychokinesis, Telepathy, Transposition]
  offers:
    cast:
      label: Cast
      when: use
      cost: { spend: powerPoints }
      do: [{ roll: action, using: wits, tags: [spell, psionic] }]
    potent:
      label: Potent spell
      when: before
      if: { with: [cast] }
      cost: { spend: powerPoints }
      do: [{ tag: potent }]
    focus:
      label: Add 1d
      when: before
      if: { with: [cast] }
      cost: { spend: powerPoints }
      do: [{ dice: 1 }]
    endure:
      label: Shed the thorns from damage
      when: before
      if: { with: [cast] }
      cost: { spend: powerPoints }
      do: [{ ignore: [mark, harm, condition] }]
    widen:
      label: Bring in another bastion
      when: before
      repeat: true
      if: { with: [cast] }
      cost: { spend: powerPoints }
