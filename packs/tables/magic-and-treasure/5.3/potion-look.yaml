name: Potion Look
editions: ["5.3"]
icon: potion-ball
text: |
  The first two words describe the container, and the last two what it holds.
tables:
  - { key: shape, name: Shape, results: [foggy, opaque, thin, round, square, tapered] }
  - { key: vessel, name: Vessel, results: [flask, bottle, vial, jug, draft, glass] }
  - { key: quality, name: Quality, results: [colorful, faint, drifting, living, viscous, strange] }
  - { key: contents, name: Contents, results: [mist, bubbles, glitter, sludge, reagent, oil] }
