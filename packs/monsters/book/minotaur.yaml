name: Minotaur
icon: minotaur
text: |
  The bull-headed keeper of a maze. It paces the passages without rest, and charges at the first footfall that is not
  its own.
role: brute
family: Monstrosity
traits: [hide like a shield, is never lost, speaks]
moves: [Burst from a side passage, Paw and snort, Gore and throw]
wants: someone to hunt through its halls
avoids: being alone again afterwards
colors: [Dark Leather (#4b3524), Bull Brown (#5e3c26), Bestial Red (#962a20)]
sights: horn marks on both walls, dust kicked up
sounds: hooves, a few turnings away
smells: a byre, dried blood
tables:
  - name: Its maze
    results:
      - the drains of an old capital
      - briar hedges full of fey
      - sea caves at half tide
      - a hall of brittle mirrors
      - a stepwell with missing flights
      - a wood whose paths move
