name: Quill Heron
icon: heron
text: |
  It stands taller than a rider, and throws its own feathers across half a mile of marsh. It has only so many, and
  resents a miss.
tier: tough
role: marksman
family: Monstrosity
count: 2
traits: [deadly over open water, clumsy on dry land]
moves: [Pin to the boat, Stand among the reeds]
wants: an undisturbed fishing ground
avoids: smoke
sights: fish nailed to distant trees
sounds: one short whistle
smells: brackish water
tables:
  - name: It is nesting in
    results: [a wrecked mast, the beacon tower, a giant's helmet]
