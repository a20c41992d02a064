name: Transformation
icon: transform
group: special
text: |
  Given time, change your shape. The new form holds for the scene, but fails if you are injured or someone looks
  hard at it. You have +1 ongoing wherever it helps.
rules:
  stats: [charm, cunning]
  always: [{ ongoing: 1, label: where the form helps }]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    likeness: { label: Look like a particular person }
    limb: { label: Grow a limb or organ that you need }
    adapt: { label: Suit yourself to a place or a danger }
    animal: { label: Borrow one natural trait from a beast }
