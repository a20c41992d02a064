name: Challenge
icon: gauntlet
path: paladin
text: |
  Once a session, and again each time that you **push yourself**, call out one foe. They gain 1 **suspense**, and
  every roll that you make against them gets +1d. You may **interrupt** whatever they do other than face you.

  It is over once an ally takes them on in any way, or one of those interrupts falls short of a perfect.
rules:
  trackers:
    challenging: { label: Foe challenged, kind: points, max: 1, reset: scene, startsEmpty: true }
  offers:
    challenge:
      label: Call out a foe
      when: use
      if: { unless: challenging }
      cost: { push: firstFree }
      do: [{ gain: challenging }, { gain: foeSuspense }]
    duel:
      label: Against the foe I called out
      when: before
      if: { while: challenging }
      do: [{ dice: 1 }]
    interrupt:
      label: Interrupt that foe
      when: use
      if: { while: challenging }
      do: [{ roll: interrupt }]
    falter:
      label: The challenge is over
      when: after
      if: { with: [interrupt], result: [messy, grim] }
      do: [{ gain: challenging, n: -1 }]
    end:
      label: "An ally engages them: the challenge is over"
      when: use
      do: [{ gain: challenging, n: -1 }]
