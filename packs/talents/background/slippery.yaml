name: Slippery
icon: eel
editions: [preview]
text: |
  Being small pays off. A critical on your defense roll lets you **take spark** and turn the attack around. Either
  add one more secondary effect, or roll a related task pool.
rules:
  offers:
    slip:
      label: Slip away
      when: after
      if: { roll: [defense], result: [critical] }
      do: [{ gain: spark }]
    effect:
      label: "Turn it around: one more secondary effect"
      when: after
      if: { roll: [defense], result: [critical], without: [pool] }
      do: [critBonus]
    pool:
      label: "Turn it around: roll a task pool"
      when: after
      if: { roll: [defense], result: [critical], without: [effect] }
      do: [rollPool]
