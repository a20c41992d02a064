name: Panache
icon: feather
editions: ["5.3"]
path: swashbuckler
core: true
text: |
  You handle the spotlight as deftly as a blade. You get **2 panache** a scene. Before a roll, each panache that you
  spend removes 1 thorn.

  If that leaves none, roll those d8s anyway as **panache dice**. Each 7 or 8 among them raises the result by a
  step. Whenever a thorn cuts your roll, gain 1 panache, even beyond your maximum.

  **Quick Wit.** Once a session you may **interrupt** an impact move, using a quip, a flourish or a well-timed
  distraction.

  **Growth:** 1 more panache a scene at levels 2, 4 and 6.
rules:
  trackers:
    panache: { label: Panache, kind: points, max: { base: 2, plusOneAt: [2, 4, 6] }, reset: scene }
    wit: { label: Quick Wit, kind: points, max: 1, reset: session }
  offers:
    dare:
      label: Remove a thorn
      when: before
      repeat: true
      suits: [agility, presence]
      cost: { spend: panache }
      do: [{ remove: 1, raise: true }]
    rally:
      label: Gain panache for the cut
      when: after
      if: { saw: cut }
      do: [{ gain: panache, pastMax: true }]
    interrupt:
      label: Interrupt
      when: use
      cost: { spend: wit }
      do: [{ say: [A quip, A flourish, A well-timed distraction] }, { roll: interrupt }]
