name: Gargoyle
icon: gargoyle
text: |
  One of the carvings on the roof is not a carving. It has gone years without moving, and has not once stopped
  watching.
role: protector
family: Construct
traits: [passes for masonry, never sleeps, speaks]
moves: [Come suddenly alive, Lift someone off the ground, Rake with stone claws]
wants: trespassers too far in to turn back
avoids: having nothing left to guard
colors: [Stone Gray (#8a8a85), Ash Black (#2e2d2b), Mossy Green (#5f7a3a)]
sights: an ordinary statue, an empty plinth
sounds: grit shifting, a great weight landing
smells: wet limestone, gutters
tables:
  - name: What it guards
    results:
      - a door that must never be shut
      - a seat kept for a dead ruler
      - an arch with nothing behind it
      - a shrine whose god has left
      - a bell that has never rung
      - the dry well of a vanished town
