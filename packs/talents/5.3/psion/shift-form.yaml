name: Shift Form
icon: duality-mask
editions: ["5.3"]
path: psion
text: |
  You get a **2d Shifter** resource pool each session. Roll it to change your face and looks. Your basic shape stays
  the same, and so does what your body can do.
rules:
  trackers:
    shifter: { label: Shifter, kind: pool, max: 2, reset: session }
  offers:
    shift:
      label: Change your looks
      when: use
      cost: { roll: shifter }
