name: Quarry
icon: archery-target
editions: ["5.3"]
path: ranger
core: true
text: |
  Once a session, name a foe as your **quarry**. Whenever you or an ally studies, seeks or attacks it, add your
  **quarry die**, a d6 that is never used up. If that die shows a 6, add a critical bonus.

  **Survivalist.** Scouting, handling animals, laying traps and defending against the hazards of the land all get
  +1d.

  **Growth:** 1 more quarry a session at levels 3 and 6.
rules:
  trackers:
    hunts:
      label: Quarries to name
      singular: Quarry to name
      kind: points
      max: { base: 1, plusOneAt: [3, 6] }
      reset: session
    hunting: { label: On the hunt, kind: points, max: 1, reset: session, startsEmpty: true }
  choices:
    quarries: { label: Quarry, count: 0, reset: session }
  offers:
    name:
      label: Name a quarry
      when: use
      cost: { spend: hunts }
      do: [{ choose: quarries, mode: add }, { gain: hunting }]
    hunt:
      label: "Studying, seeking or attacking the quarry"
      when: before
      whose: any
      suits: [agility, wits]
      if: { roll: [action, story], while: hunting }
      do: [{ dice: 1 }]
    strike:
      label: "The quarry die shows a 6: add a critical bonus"
      when: after
      whose: any
      if: { six: hunt }
      do: [critBonus]
    survivalist:
      label: "Scouting, animals, traps or a natural hazard"
      when: before
      if: { roll: [action, defense] }
      do: [{ dice: 1 }]
