name: True Shape
icon: paw-print
editions: ["5.3"]
path: druid
text: |
  Pick one beast as your true shape. If it lacks **wild talents**, becoming it needs no Wild Shape roll at all. If
  it has any, the shift drops 1d fewer than usual.
rules:
  choices:
    form: { label: True shape, count: 1 }
  offers:
    shift:
      label: Take your true shape
      when: use
      do: [{ shift: 0 }]
    shiftOne:
      label: Take your true shape, with one wild talent
      when: use
      cost: { roll: wildShape }
      do: [{ shift: 1 }]
    shiftTwo:
      label: Take your true shape, with two wild talents
      when: use
      cost: { spend: wildShape, roll: wildShape }
      do: [{ shift: 2 }]
    shiftThree:
      label: "Take your true shape, with three wild talents"
      when: use
      if: { at: { of: [wildShape], min: 3 } }
      cost: { spend: wildShape, n: 2, roll: wildShape }
      do: [{ shift: 3 }]
    shiftFour:
      label: "Take your true shape, with four wild talents"
      when: use
      if: { at: { of: [wildShape], min: 4 } }
      cost: { spend: wildShape, n: 3, roll: wildShape }
      do: [{ shift: 4 }]
    revert:
      label: Return to your own shape
      when: use
      if: { shifted: true }
      do: [unshift]
