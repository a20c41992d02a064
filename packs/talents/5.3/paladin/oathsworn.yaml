name: Oathsworn
icon: templar-shield
editions: ["5.3"]
path: paladin
core: true
text: |
  Your strength comes from **three tenets**. Each thorn that **bloodied**, **rattled** or **desperate** adds to your
  roll brings +1d with it.

  You get **3 smite** a session. When you act in full conviction, each smite that you spend takes 1d off a task pool
  once it has been rolled.

  **Affirmation.** As a session begins, recite your tenets and talk over how they came up last time. Give **spark**
  to one player who shared a scene about them. Each tenet that you are violating costs you 1 smite for the session.

  **Tenets.** Tie each to a trait, bond or background, as a short rule that will sometimes force a hard choice. Rank
  them: keeping a higher one excuses failing a lower. A first lapse leaves a tenet *violated*. A second, or a severe
  one, leaves it *heavily violated*, and any lapse after that leaves it *broken*. A deed that outweighs the wrong
  atones for a tenet, unless it is broken.

  **Oathbreaker.** With two tenets broken you lose this talent, and may replace it with the Adventurer's core,
  [](talent:talented). A fitting ritual or mythic deed can redeem you, once only. You then regain this talent and
  keep one of the talents that Talented gave you.

  **Growth:** 1 more smite a session at levels 2, 4 and 6.
rules:
  trackers:
    smite:
      label: Smite
      kind: points
      max: { base: 3, plusOneAt: [2, 4, 6] }
      reset: session
      lessFor: [tenetA, tenetB, tenetC]
    tenetA:
      label: First tenet
      kind: points
      max: 3
      reset: never
      startsEmpty: true
      steps: [Upheld, Violated, Heavily violated, Broken]
    tenetB:
      label: Second tenet
      kind: points
      max: 3
      reset: never
      startsEmpty: true
      steps: [Upheld, Violated, Heavily violated, Broken]
    tenetC:
      label: Third tenet
      kind: points
      max: 3
      reset: never
      startsEmpty: true
      steps: [Upheld, Violated, Heavily violated, Broken]
    oathbreaker: { label: Oathbreaker, kind: points, max: 1, reset: never, startsEmpty: true }
    redemption: { label: Redemption, kind: points, max: 1, reset: never }
  choices:
    tenetA: { label: First tenet, count: 1, crucible: tenet-builder }
    tenetB: { label: Second tenet, count: 1, crucible: tenet-builder }
    tenetC: { label: Third tenet, count: 1, crucible: tenet-builder }
    replacement: { label: Oathbreaker's talent, count: 0, as: talent, among: [listed], from: [talented] }
    kept: { label: Talent kept, count: 0, as: talent, among: [path, background] }
  offers:
    endure:
      label: Fight through the harm
      when: before
      automatic: true
      if: { saw: harmThorn, unless: oathbreaker }
      do: [{ dice: perHarmThorn }]
    smite:
      label: Smite
      when: after
      suits: [brawn, presence]
      whose: any
      repeat: true
      if: { roll: [pool], pool: [task], unless: oathbreaker }
      cost: { spend: smite }
      do: [{ gain: thatPool, n: -1 }]
    affirm:
      label: Affirm your tenets, and reward a companion
      when: session
      if: { unless: oathbreaker }
      do: [{ gain: spark, who: ally }]
    violate:
      label: Violate
      when: use
      pick: [tenetA, tenetB, tenetC]
      if: { unless: oathbreaker }
      do: [{ gain: picked }]
    violateSeverely:
      label: Violate severely
      when: use
      pick: [tenetA, tenetB, tenetC]
      if: { unless: oathbreaker, at: { of: [picked], max: 0 } }
      do: [{ set: picked, to: 2 }]
    atone:
      label: Atone
      when: use
      pick: [tenetA, tenetB, tenetC]
      if: { unless: oathbreaker, at: { of: [picked], min: 1, max: 2 } }
      do: [{ set: picked, to: 0 }]
    breakOath:
      label: Become an oathbreaker
      when: use
      if: { unless: oathbreaker, at: { of: [tenetA, tenetB, tenetC], min: 3, count: 2 } }
      do: [{ gain: oathbreaker }, { choose: replacement, mode: add }]
    redeem:
      label: Be redeemed
      when: use
      if: { while: oathbreaker }
      cost: { spend: redemption }
      do:
        - { set: oathbreaker, to: 0 }
        - { set: tenetA, to: 0 }
        - { set: tenetB, to: 0 }
        - { set: tenetC, to: 0 }
        - { choose: replacement, mode: clear }
        - { choose: kept }
