name: Hidden Magic
icon: witch-face
editions: ["5.3"]
path: witch
core: true
text: |
  You know the old speech that the world is made of. Start with **6 words of power** from the
  [crucible](table:words-of-power).

  Cast with Presence, joining any two of your words as the touchstones. Both are then **burnt**, and lost to you
  until the next session. With time, you can make the spell potent. A riskless spell simply works, and burns nothing
  unless it is potent.

  **Ritualist.** Your rolls to invoke a ritual get +1d, and a fitting word can be one of its anchors.

  **Growth:** 2 more words at levels 2, 4 and 6.
rules:
  choices:
    words:
      label: Words of power
      count: { base: 6, plusOneAt: [2, 2, 4, 4, 6, 6] }
      as: touchstone
      crucible: words-of-power
      keep: 1
      restores: session
      shared: true
  offers:
    cast:
      label: Cast
      when: use
      cost: { burn: words, entries: 2 }
      do: [{ roll: action, using: presence, tags: [spell] }]
    potent:
      label: "Potent spell, given time"
      when: before
      if: { with: [cast] }
      do: [{ tag: potent }]
    riskless:
      label: Cast without risk
      when: use
    potentRiskless:
      label: Cast a potent spell without risk
      when: use
      cost: { burn: words, entries: 2 }
    invoke:
      label: Invoking a ritual
      when: before
      if: { roll: [action] }
      do: [{ dice: 1 }]
