name: Quarry
icon: archery-target
editions: [preview]
path: ranger
core: true
text: |
  Twice a session, name a target as your **quarry**. Each gets its own **2d Quarry pool**, which lasts the
  session. Roll it as bonus dice whenever you act against, defend against, study or seek that target.

  A 6 on a Quarry die makes the whole roll a critical. If it would have been one anyway, **take spark**.

  **Prowler.** On ground that you know, stealth, traversal and traps get +1d.

  **Growth:** 1 more quarry a session at levels 3 and 6.
rules:
  trackers:
    hunts:
      label: Quarries to name
      singular: Quarry to name
      kind: points
      max: { base: 2, plusOneAt: [3, 6] }
      reset: session
    quarry: { label: Quarry, kind: pools, max: 2, reset: session }
  offers:
    name:
      label: Name a quarry
      when: use
      cost: { spend: hunts }
      do: [{ gain: quarry }]
    hunt:
      label: This roll concerns my quarry
      when: before
      suits: [agility, wits]
      pick: [quarry]
      do: [{ dice: { pool: picked }, sixIsCritical: true }]
    already:
      label: "It was a critical anyway: take spark"
      when: after
      if: { six: hunt, saw: twoSixes }
      do: [{ gain: spark }]
    prowler:
      label: Stealth, traversal or traps on ground that I know
      when: before
      do: [{ dice: 1 }]
