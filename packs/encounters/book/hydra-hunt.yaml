name: "Hydra: Severance Pay"
icon: hydra
text: |
  An alchemist will pay by the head, and needs plenty to experiment on. Cutting one off the [hydra](monster:hydra)
  opens its timer. When that runs out, refill the head, which locks the timer again.
parts:
  - name: Body
    dice: 8
    traits: [mostly under water]
  - name: First Head
    dice: 2
    traits: [shields the trunk]
    guards: [Body]
  - name: First Head Regrows
    dice: 3
    kind: timer
    after: [First Head]
    repeats: true
    fail: { text: Set the first head back to 2d }
  - name: Second Head
    dice: 2
    traits: [shields the trunk]
    guards: [Body]
  - name: Second Head Regrows
    dice: 3
    kind: timer
    after: [Second Head]
    repeats: true
    fail: { text: Set the second head back to 2d }
  - name: Third Head
    dice: 2
    traits: [shields the trunk]
    guards: [Body]
  - name: Third Head Regrows
    dice: 3
    kind: timer
    after: [Third Head]
    repeats: true
    fail: { text: Set the third head back to 2d }
  - name: Fourth Head
    dice: 2
    traits: [shields the trunk]
    guards: [Body]
  - name: Fourth Head Regrows
    dice: 3
    kind: timer
    after: [Fourth Head]
    repeats: true
    fail: { text: Set the fourth head back to 2d }
  - name: Fifth Head
    dice: 2
    traits: [keeps watch to the rear]
  - name: Fifth Head Regrows
    dice: 3
    kind: timer
    after: [Fifth Head]
    repeats: true
    fail: { text: Set the fifth head back to 2d }
