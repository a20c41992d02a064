name: Shared Soul
icon: werewolf
editions: ["5.3"]
path: summoner
text: |
  You can become one with your **vassal**, as a werewolf does, or someone possessed. The two of you then share path
  talents, aspects and any harm that comes. For each roll, use its pool or one of your stats, as you like.

  If the anchors break, the story roll for the fallout gets +1d.
rules:
  trackers:
    merged: { label: Merged, kind: points, max: 1, reset: scene, startsEmpty: true }
  offers:
    merge:
      label: Merge with your vassal
      when: use
      if: { unless: banished }
      do: [{ gain: merged }]
    part:
      label: Part from it
      when: use
      do: [{ gain: merged, n: -1 }]
    act:
      label: Act as one with its pool
      when: use
      if: { while: merged, unless: banished }
      do: [{ roll: power, using: { pool: vassal } }]
    share:
      label: My vassal shares this harm
      when: hit
      if: { damage: [bloodied, rattled], while: merged, unless: banished }
      do: [{ gain: vassalHarm }]
    steady:
      label: We are merged as the anchors break
      when: before
      automatic: true
      if: { with: [fallout], while: merged }
      do: [{ dice: 1 }]
