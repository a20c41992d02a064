name: Mind Blast
icon: brainstorm
editions: ["5.3"]
path: psion
text: |
  A critical with a bastion adds no **instability**, and clears 1 instead. The minds around you take the overflow as
  *confusion, hallucinations, headaches* or *panic*.

  Once ever, that overflow can have the reach of a ritual, and touch everyone for miles.
rules:
  trackers:
    ritual: { label: Ritual blast, kind: points, max: 1, reset: never }
  offers:
    vent:
      label: Clear 1 instability
      when: after
      if: { with: [psionic], without: [potent], result: [critical] }
      do: [{ gain: instability, n: -1 }]
    ventPotent:
      label: "Take back this spell's instability, and clear 1"
      when: after
      if: { with: [psionic, potent], result: [critical] }
      do: [{ gain: instability, n: -2 }]
    overflow:
      label: Nearby minds reel
      when: after
      if: { with: [psionic], result: [critical] }
      do: [{ say: [Confusion, Hallucinations, Headaches, Panic] }]
    ritual:
      label: Reach everyone for miles
      when: after
      if: { with: [psionic], result: [critical] }
      cost: { spend: ritual }
