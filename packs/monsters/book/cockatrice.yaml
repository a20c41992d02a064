name: Cockatrice
icon: rooster
text: |
  Half barnyard fowl and half lizard, and never alone. Whatever it pecks hardens to stone, and the flock sets these
  statues out as boundary posts.
role: swarmer
family: Monstrosity
traits: [moves as a flock, mobs anything that stands still]
moves: [Peck to stone, Scatter on the wing, Flap in your face]
wants: a border of statues round its range
avoids: any doubt about who rules the roost
colors: [Rust Orange (#b7501e), Feathered Brown (#8a6844), Dusky Gold (#b8963e)]
sights: stone mice and stone sparrows, drifts of feathers
sounds: a henhouse in uproar
smells: a coop crossed with a snake pit
tables:
  - name: Where the flock has settled
    results:
      - an abbey's island
      - a hamlet that dares not open its doors
      - the crossing of two trade roads
      - a city's market quarter
      - the only way out of a mine
      - the rigging of a moored ship
