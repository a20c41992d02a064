name: Words of Power
icon: magic-swirl
editions: ["5.3"]
text: |
  A witch's words, each of which may be as much a feeling or a reagent as a sound. Keep one from a roll, or invent
  your own.
tables:
  - key: first-table
    name: First Table
    grid:
      - [spirit, grace, wither, path, star, color]
      - [wall, sleep, fire, gate, storm, wind]
      - [absorb, pain, adapt, break, dream, sun]
      - [ward, luck, shape, reduce, compel, silence]
      - [might, vigor, vex, open, obscure, cloud]
      - [blood, grave, time, move, ask, ice]
  - key: second-table
    name: Second Table
    grid:
      - [read, puzzle, call, lost, plant, life]
      - [reveal, guide, shackle, bind, sea, hunt]
      - [secret, stone, trick, voice, growth, travel]
      - [message, fable, speak, kindred, weather, beast]
      - [memory, know, aid, sanctum, food, instinct]
      - [light, truth, rebuke, blend, bird, poison]
