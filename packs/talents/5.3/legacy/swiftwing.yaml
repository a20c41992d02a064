name: Swiftwing
icon: hang-glider
editions: ["5.3"]
path: artificer
legacy: true
text: |
  Your nimble wings let you glide, though not fly. Each glide has a **3d** resource pool, or **4d** from a great
  height or at great speed. While you are aloft, every physical roll must include it as bonus dice, and so must a
  physical defense. When it runs out, you drift down to land.
rules:
  trackers:
    aloft: { label: Aloft, kind: pool, max: 4, reset: scene, startsEmpty: true }
  offers:
    glide:
      label: Glide
      when: use
      if: { unless: aloft }
      do: [{ set: aloft, to: 3 }]
    soar:
      label: Glide from a height or at speed
      when: use
      if: { unless: aloft }
      do: [{ set: aloft, to: 4 }]
    ride:
      label: I am aloft
      when: before
      automatic: true
      if: { stat: [brawn, agility], while: aloft }
      do: [{ dice: { pool: aloft } }]
    land:
      label: Land
      when: use
      do: [{ set: aloft, to: 0 }]
