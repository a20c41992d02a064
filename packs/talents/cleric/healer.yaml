name: Healer
icon: healing
path: cleric
text: |
  Rolls to heal someone get +1d, whether by spell or by treatment. A critical lets you and your patient each
  **take spark**.

  Once ever, and within reason, you can return someone newly dead to life.
rules:
  trackers:
    miracle: { label: Raise the dead, kind: points, max: 1, reset: never }
  offers:
    heal:
      label: I am healing someone
      when: before
      if: { roll: [action] }
      do: [{ dice: 1 }]
    mended:
      label: We both take spark
      when: after
      if: { with: [heal], result: [critical] }
      do: [{ gain: spark }, { gain: spark, who: ally }]
    raise:
      label: Return the newly dead to life
      when: use
      cost: { spend: miracle }
