name: True Shape
icon: paw-print
editions: [preview]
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
    revert:
      label: Return to your own shape
      when: use
      if: { shifted: true }
      do: [unshift]
