name: Weapon Mastery (Legacy)
icon: crossed-swords
editions: ["5.3"]
path: fighter
core: true
legacy: true
text: |
  You are a master of one way to fight: *brawling, dual-wielding, one-handed, ranged, thrown* or *two-handed*.
  Fighting in it adds your **mastery die**, a d6.

  A 6 on a mastery die makes the whole roll a critical. If it would have been one anyway, **take spark**.

  **Growth:** 1 more mastery die at levels 3 and 6.
rules:
  choices:
    style:
      label: Fighting style
      count: 1
      from: [Brawling, Dual-wielding, One-handed, Ranged, Thrown, Two-handed]
  offers:
    style:
      label: Fighting in my style
      when: before
      suits: [brawn, agility]
      if: { roll: [action] }
      do: [{ dice: { base: 1, plusOneAt: [3, 6] }, sixIsCritical: true }]
    already:
      label: "It was a critical anyway: take spark"
      when: after
      if: { six: style, saw: twoSixes }
      do: [{ gain: spark }]
