name: Tumultuous Mind
icon: brain-leak
editions: ["5.3"]
path: psion
text: |
  Your cracked mind leaks into other people's. The GM decides how an NPC takes it, unless you spend **thread** to
  pick: *agitated, confused, paranoid* or *forgetful*.

  Once a session, **vex** that was meant for you falls on a creature nearby instead.
rules:
  trackers:
    spill: { label: Pass on vex, kind: points, max: 1, reset: session }
  offers:
    response:
      label: Decide how an NPC reacts
      when: use
      cost: { spend: story }
      do: [{ say: [Agitated, Confused, Paranoid, Forgetful] }]
    spill:
      label: A nearby creature takes it
      when: hit
      if: { damage: [vex] }
      cost: { spend: spill }
      do: [negate, { take: [vex], who: ally }]
