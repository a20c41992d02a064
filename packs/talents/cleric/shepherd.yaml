name: Shepherd
icon: shepherds-crook
path: cleric
text: |
  Call on your bond with an ally as you **assist** their defense against **rattled** or **vex**, and add +1d. If
  the roll is a perfect, each of you may **take spark**.
rules:
  offers:
    comfort:
      label: I call on our bond against rattled or vex
      when: before
      if: { roll: [assist], assisting: [defense] }
      do: [{ dice: 1 }]
    comforted:
      label: We both take spark
      when: after
      whose: others
      if: { with: [comfort], result: [perfect] }
      do: [{ gain: spark }, { gain: spark, who: roller }]
