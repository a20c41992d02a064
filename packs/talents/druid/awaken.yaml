name: Awaken
icon: tree-face
path: druid
text: |
  Once a scene, rouse something living and natural close by, be it plant, beast or fungus. It wakes to thought and
  purpose as a **3d power pool**, which you direct within the bounds of its nature.

  Once ever, an awakening can have the reach of a ritual.
rules:
  trackers:
    awakenings: { label: Awakenings, singular: Awakening, kind: points, max: 1, reset: scene }
    awakened: { label: Awakened, kind: pool, max: 3, reset: scene, startsEmpty: true }
    ritual: { label: Ritual awakening, kind: points, max: 1, reset: never }
  offers:
    awaken:
      label: Awaken something
      when: use
      cost: { spend: awakenings }
      do: [{ gain: awakened, n: full }]
    direct:
      label: Direct it
      when: use
      do: [{ roll: power, using: { pool: awakened } }]
    riskless:
      label: Direct it without risk
      when: use
      cost: { roll: awakened }
    ritual:
      label: Awaken with the reach of a ritual
      when: use
      cost: { spend: ritual }
