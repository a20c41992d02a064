name: Vassal
icon: daemon-skull
editions: ["5.3"]
path: summoner
core: true
text: |
  A creature of another plane answers your call. Direct it by rolling its **4d power pool**, which refills when it
  runs out, or when you **push yourself**.

  Give it **1 aspect**, some oddity that sets it apart. It might be telepathic, or large enough to ride, or have a
  fitting path talent.

  It can bear **1 mark** and **1 harm**. Any more breaks the anchors that hold it here. Before it vanishes, a 2d
  story roll tells what the fallout is: a demon may want paying, or a beast run wild. A perfect avoids the trouble.
  You can summon it again in the next scene.

  **Growth:** 1 more aspect at levels 3 and 6.
rules:
  trackers:
    vassal: { label: Vassal, kind: pool, max: 4, reset: session, refillsAtZero: true, shared: true }
    vassalMark: { label: Vassal marked, kind: points, max: 1, reset: never, startsEmpty: true, shared: true }
    vassalHarm: { label: Vassal harmed, kind: points, max: 1, reset: never, startsEmpty: true, shared: true }
    banished: { label: Banished, kind: points, max: 1, reset: scene, startsEmpty: true, shared: true }
  choices:
    form: { label: Form, count: 1, crucible: build-a-vassal }
    aspects:
      label: Aspects
      count: { base: 1, plusOneAt: [3, 6] }
      sharesCount: talents
      from: [Large enough to ride, Telepathic, Winged, Armored, Incorporeal, Venomous, Burrowing]
    talents:
      label: Vassal's talents
      count: 0
      as: talent
      among: [path, background]
      unless: [banished, secondVassal, thirdVassal]
  offers:
    direct:
      label: Direct it
      when: use
      suits: [presence]
      if: { unless: banished }
      do: [{ roll: power, using: { pool: vassal }, damage: [vassalMark, vassalHarm] }, { gain: vassalMark, n: -1 }]
    refill:
      label: Refill its pool
      when: use
      cost: { push: always }
      do: [{ gain: vassal, n: full }]
    mark:
      label: It takes a mark
      when: use
      if: { unless: banished }
      do: [{ gain: vassalMark }]
    harm:
      label: It takes harm
      when: use
      if: { unless: banished }
      do: [{ gain: vassalHarm }]
    banish:
      label: "It takes more: the anchors break"
      when: use
      if: { unless: banished, at: { of: [vassalMark, vassalHarm], min: 1, count: 1 } }
      do: [{ roll: story, using: 2, tags: [fallout] }, { gain: banished }, { set: vassalMark, to: 0 }, { set: vassalHarm, to: 0 }]
    teach:
      label: Take a talent as an aspect
      when: use
      do: [{ choose: talents, mode: add }]
