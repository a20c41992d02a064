name: Dire Wolf
icon: direwolf
text: |
  A wolf as tall as a horse, at the head of a pack of ordinary ones. By the time you see it, the others are already
  behind you.
role: tactician
family: Dire Animal
traits: [never gives up a chase, the pack moves as one]
moves: [Howl for the others, Bowl someone over, Close in from all sides]
wants: the pack kept safe
avoids: fences, cages and leashes
colors: [Ashen Gray (#9a9894), Light Brown (#b08d63), Frosty Gray (#c4ccd1)]
sights: a shape at the tree line, prints like plates
sounds: one howl and many answers, panting
smells: wet pelt, high pasture
tables:
  - name: Under this moon
    results:
      - new, and they walk their borders
      - crescent, and the yearlings run wild
      - gibbous, and the leader is challenged
      - full, and nobody sleeps for the howling
      - red, and they raid far afield
      - blue, and a litter is born
