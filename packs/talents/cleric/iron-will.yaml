name: Iron Will
icon: brain
path: cleric
text: |
  You get a **2d Iron Will** resource pool each session. Roll it to shrug off **rattled** or **vex**. Where it
  makes sense, you may also round on the cause, or on an onlooker, and fill them with dread or with doubt.
rules:
  trackers:
    will: { label: Iron Will, kind: pool, max: 2, reset: session }
  offers:
    resist:
      label: Shrug it off
      when: hit
      if: { damage: [rattled, vex] }
      cost: { roll: will }
      do:
        - negate
        - { say: [I stand firm, I fill them with dread, I fill them with doubt] }
