name: Shambling Mound
icon: evil-tree
text: |
  A compost heap that walks. Whatever it rolls over becomes part of it, so it is bigger every time that it is seen.
role: brute
family: Plant
traits: [grows with what it takes in, one more hummock in the marsh]
moves: [Knit itself together, Whip with creepers, Fold you inside]
wants: fat, thriving things to swallow
avoids: anything dried out
colors: [Vine Green (#4c8a35), Muck Brown (#54432a), Rotting Green (#5d6633)]
sights: a hillock on the move, a wide smear in the mud
sounds: sodden steps, sticks snapping
smells: silage, bog
tables:
  - name: What lies at its middle
    results:
      - an archdruid, asleep
      - a vampire's chained coffin
      - far too many restless skeletons
      - a wicker mask that asks riddles
      - a door to the fey lands
      - the rightful queen's standard
