name: Behir
icon: sea-serpent
text: |
  Twelve legs carry this long blue serpent over walls and ceilings alike. It keeps to itself in rotting depths, and
  spits lightning at company.
role: predator
family: Draconic
traits: [runs along ceilings, bends round any corner, speaks]
moves: [Spit lightning, Seize and coil, Gulp someone down]
wants: a wider range, and time to enjoy its food
avoids: another hunter on its ground
colors: [Scaly Gray (#7d8489), Stormy Gray (#56606b), Azure Blue (#2f7fd1)]
sights: scored rock overhead, forked burn marks
sounds: a snap of sparks, too many feet
smells: hot copper, singed hair
tables:
  - name: What brought it up
    results:
      - a hillside that slid in the rain
      - a river that changed its bed
      - a quake that split the keep
      - miners who followed a seam too far
      - a necromancer's excavation
      - looters who left a door open
