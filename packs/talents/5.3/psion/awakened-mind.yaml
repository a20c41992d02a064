name: Awakened Mind
icon: psychic-waves
editions: ["5.3"]
path: psion
core: true
text: |
  You cast with Wits. Pick **two bastions**, which are your touchstones:

  - **Biodynamics** changes and improves your own body.
  - **Clairsentience** draws knowledge from the dreams that all minds share.
  - **Metacreation** builds things out of ectoplasm.
  - **Psychokinesis** moves energy and force.
  - **Telepathy** speaks to, reads and steers other minds.
  - **Transposition** bends space, and moves things through it.

  To make a spell potent, fill your next **instability** slot. The four slots read +0t, +1t, +1t and +2t. From then
  on, each of your psionic spells takes the thorns of the latest filled slot, and nothing can ignore them. At +2t
  you can cast no more potent spells. Instability clears as a session starts.

  **Growth:** 1 more bastion, and 1 more +0t slot, at levels 3 and 6.
rules:
  trackers:
    instability:
      label: Instability
      kind: points
      max: { base: 4, plusOneAt: [3, 6] }
      thorns: [1, 1, 2]
      reset: session
      startsEmpty: true
      shared: true
  choices:
    bastions:
      label: Bastions
      count: { base: 2, plusOneAt: [3, 6] }
      as: touchstone
      from: [Biodynamics, Clairsentience, Metacreation, Psychokinesis, Telepathy, Transposition]
  offers:
    cast:
      label: Cast
      when: use
      do: [{ roll: action, using: wits, tags: [spell, psionic] }, { thorns: instability, firm: true }]
    potent:
      label: "Potent spell, for 1 instability"
      when: before
      withoutRoll: true
      if: { with: [cast], below: instability }
      do: [{ tag: potent }, { gain: instability }]
    riskless:
      label: Cast without risk
      when: use
