name: Infusion
icon: gear-hammer
editions: ["5.3"]
path: artificer
core: true
text: |
  You put magic into things. You know **6 touchstones** from the arcana crucible, as well as every function, and
  have built **3 major arcana** out of them. Anyone can use one, rolling the stat that fits best, but in other hands
  it always carries risk.

  With time, you can rebuild your arcana around any touchstones that you know, or manage a **potent feat of
  mechanical ingenuity**. To do either at a moment's notice, **push yourself**. Rebuilding gives back no uses,
  though an arcana that widens vantage still does so.

  **Engineer.** Making, mending or breaking a mechanism or an arcana gets +1d. You can also take an arcana apart for
  good, and so learn its touchstones.

  **Growth:** 1 more major arcana and 2 more touchstones at levels 2, 4 and 6.
rules:
  trackers:
    built:
      label: Arcana built
      kind: points
      max: { base: 3, plusOneAt: [2, 4, 6] }
      reset: never
      startsEmpty: true
  choices:
    touchstones:
      label: Known touchstones
      count: { base: 6, plusOneAt: [2, 2, 4, 4, 6, 6] }
      crucible: arcana-crucible
      keep: 1
  grants:
    majorArcana: { base: 3, plusOneAt: [2, 4, 6] }
  offers:
    build:
      label: Build a major arcana
      when: use
      if: { below: built }
      do: [{ gain: built }, { arcana: major, kind: reusable, touchstones: touchstones }]
    rebuild:
      label: "Rebuild an arcana, given time"
      when: use
      do: [{ rebuild: touchstones }]
    rebuildNow:
      label: Rebuild it on the spot
      when: use
      cost: { push: always }
      do: [{ rebuild: touchstones }]
    salvage:
      label: Take an arcana apart
      when: use
      do: [{ salvage: touchstones }]
    engineer:
      label: "Making, mending or breaking a mechanism or arcana"
      when: before
      suits: [wits]
      if: { roll: [action] }
      do: [{ dice: 1 }]
    givenTime:
      label: "A feat of ingenuity, given time"
      when: before
      do: [{ tag: potent }]
    onTheSpot:
      label: "A feat of ingenuity, on the spot"
      when: before
      cost: { push: always }
      do: [{ tag: potent }]
