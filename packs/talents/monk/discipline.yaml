name: Discipline
icon: meditation
path: monk
core: true
text: |
  No weapon has the advantage of you. Once a session you may **interrupt**, using a point of philosophy, a swift
  reaction or a stunning blow.

  You get **4 flow** a scene. Spend 1 to do one of these:

  - Shed the thorns for being outnumbered, or for facing one imposing foe.
  - Name a fluid maneuver before you roll: disarm them, turn their momentum, or move either or both of you. It
    comes off on a messy or better.
  - Perform a **potent feat of mystical grace**, such as running on water or landing unhurt from a height. A
    second flow brings along anyone you touch.

  **Growth:** 1 more flow a scene and 1 more interrupt a session at levels 3 and 6.
rules:
  trackers:
    flow: { label: Flow, kind: points, max: { base: 4, plusOneAt: [3, 6] }, reset: scene }
    interrupts: { label: Interrupts, singular: Interrupt, kind: points, max: { base: 1, plusOneAt: [3, 6] }, reset: session }
  offers:
    interrupt:
      label: Interrupt
      when: use
      cost: { spend: interrupts }
      do:
        - { say: [A point of philosophy, A swift reaction, A stunning blow] }
        - { roll: interrupt }
    poise:
      label: Shed the thorns for numbers, or for an imposing foe
      when: before
      cost: { spend: flow }
      do: [{ ignore: [difficulty], some: true }]
    maneuver:
      label: Add a fluid maneuver
      when: before
      cost: { spend: flow }
      do:
        - {
            say:
              [
                "On a messy or better, I disarm them",
                "On a messy or better, I turn their momentum",
                "On a messy or better, I move either or both of us",
              ],
          }
    grace:
      label: A feat of mystical grace
      when: before
      suits: [agility]
      cost: { spend: flow }
      do: [{ tag: potent }]
    shareGrace:
      label: Bring along those I touch
      when: before
      withoutRoll: true
      if: { with: [grace] }
      cost: { spend: flow }
    graceRiskless:
      label: A feat of mystical grace, without risk
      when: use
      cost: { spend: flow }
