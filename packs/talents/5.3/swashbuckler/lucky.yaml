name: Lucky
icon: clover
editions: ["5.3"]
path: swashbuckler
text: |
  You get a **1d Luck** pool each session. Add it as a bonus die after any roll of yours, or after a story roll that
  concerns you. If the result is a grim even so, **take spark**.
rules:
  trackers:
    luck: { label: Luck, kind: pool, max: 1, reset: session }
  offers:
    luck:
      label: Add Luck
      when: after
      do: [{ dice: { pool: luck } }]
    story:
      label: "This concerns me: add Luck"
      when: after
      whose: others
      if: { roll: [story] }
      do: [{ dice: { pool: luck } }]
    unlucky:
      label: Take spark
      when: after
      if: { with: [luck], result: [grim] }
      do: [{ gain: spark }]
    unluckyStory:
      label: Take spark
      when: after
      whose: others
      if: { with: [story], result: [grim] }
      do: [{ gain: spark }]
