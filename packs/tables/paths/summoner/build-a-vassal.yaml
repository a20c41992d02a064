name: Build-a-Vassal
icon: daemon-skull
editions: ["5.3"]
text: |
  Gives the shape that a vassal takes in this world: its build, the beast that it most resembles, and how it closes
  on your foes.
tables:
  - key: build
    name: Build
    results: [squat, gangly, robust, lithe, sleek, imposing, tall, angular, bulky, rounded, hunched, gaunt]
  - key: creature
    name: Creature
    results: [frog, bull, turtle, squid, cat, spider, chicken, snake, insect, jellyfish, ape, blob]
  - key: movement
    name: Movement
    results: [prowl, slither, leap, crawl, bound, gallop, glide, dash, skitter, lumber, charge, float]
