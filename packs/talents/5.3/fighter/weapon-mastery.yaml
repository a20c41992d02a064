name: Weapon Mastery
icon: crossed-swords
editions: ["5.3"]
path: fighter
core: true
text: |
  You are a master of one way to fight: *brawling, dual-wielding, one-handed, ranged* or *two-handed*. Fighting,
  defending or assisting in that style gets +1d.

  You get **2 mastery** a scene. Spend 1 to add a critical bonus to such a roll.

  **Growth:** 1 more mastery a scene at levels 3 and 6.
rules:
  trackers:
    mastery: { label: Mastery, kind: points, max: { base: 2, plusOneAt: [3, 6] }, reset: scene }
  choices:
    style:
      label: Fighting style
      count: 1
      from: [Brawling, Dual-wielding, One-handed, Ranged, Two-handed]
  offers:
    style:
      label: In my style
      when: before
      suits: [brawn, agility]
      if: { roll: [action, defense, assist] }
      do: [{ dice: 1 }]
    mastery:
      label: Add a critical bonus
      when: after
      whose: any
      if: { with: [style] }
      cost: { spend: mastery }
      do: [critBonus]
