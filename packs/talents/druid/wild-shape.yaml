name: Wild Shape
icon: wolf-howl
editions: [preview]
path: druid
core: true
text: |
  Roll your **2d Wild Shape** resource pool to become any beast that you know well. The pool refills each scene.

  You gain the beast's body and instincts. Move stat points around to suit it, keeping each from 1 to 3, and set
  aside your own physical talents.

  A form may have up to two **wild talents**, and each drops 1d from the pool before the roll. Examples are being
  aquatic, flying, being tinier than a cat or larger than a bear, or a fitting path talent: Keen Senses for a
  wolf, Mighty for a bear, Bulwark for a rhino, Poisoner for a snake.

  **Growth:** the pool gains 1d at levels 3 and 6.
rules:
  trackers:
    wildShape:
      label: Wild Shape
      kind: pool
      max: { base: 2, plusOneAt: [3, 6] }
      reset: scene
      shared: true
  offers:
    shift:
      label: Become a beast
      when: use
      cost: { roll: wildShape }
      do: [{ shift: 0 }]
    shiftOne:
      label: Become a beast with one wild talent
      when: use
      cost: { spend: wildShape, roll: wildShape }
      do: [{ shift: 1 }]
    shiftTwo:
      label: Become a beast with two wild talents
      when: use
      cost: { spend: wildShape, n: 2, roll: wildShape }
      do: [{ shift: 2 }]
    revert:
      label: Return to your own shape
      when: use
      if: { shifted: true }
      do: [unshift]
