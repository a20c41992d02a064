name: Tin Sergeants
icon: toy-mallet
text: |
  Toy soldiers left to a general's son, who read them his father's books. They cannot lift a real sword, but they know
  just where to put a marble.
tier: mook
role: tactician
family: Construct
count: 5
traits: [textbook ambushes, lost without orders]
moves: [String a tripwire, Signal the flank]
wants: to take the stairs by spring
avoids: magnets and cats
sights: a chalk map on the skirting board
sounds: a tiny drum
smells: lead paint
tables:
  - name: Their objective is
    results: [the pantry, the baby, the actual kingdom]
