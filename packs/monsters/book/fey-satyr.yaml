name: Fey, Satyr
icon: pan-flute
text: |
  A goat from the waist down and a host from the waist up. Everyone is invited to its revel, and not everyone is
  allowed to leave.
role: brute
family: Fey
traits: [the life of any party, music that moves your feet, speaks]
moves: [Strike up the pipes, Lower its horns, Mock you before the crowd]
wants: mortals who forget their duties
avoids: a guest who says no
colors: [Earthly Brown (#6f5234), Autumn Tawny (#c07a35), Grassy Green (#64a03c)]
sights: footprints leaving the road, a sly smile
sounds: piping and stamping among the trees
smells: spilled wine, crushed berries
tables:
  - name: A contest and its prize
    results:
      - [singing, rare liquor]
      - [dance-off, gold key to nothing]
      - [eating pies, deed to an inn]
      - [duel of wits, curse to give someone]
      - [tug-of-war, black eye]
      - [archery, half a treasure map]
