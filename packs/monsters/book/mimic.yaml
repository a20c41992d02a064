name: Mimic
icon: mimic-chest
text: |
  It looks like something that you would want to open or sit on. It keeps still until it is sure of you, and then it
  is mostly mouth.
role: lurker
family: Shapeshifter
traits: [copies any object, sticks like glue, understands speech]
moves: [Look tempting, Make something else look suspect, Gulp]
wants: a lift to better hunting
avoids: repeating a disguise
colors: [Corrupted Purple (#5f2a6b), Iron Black (#26272a), Aged Oak (#8a6a40)]
sights: wood grain that drifts, a hinge that sweats
sounds: a tacky peeling, a creak like a stomach
smells: old paste, stale breath
tables:
  - name: What it is today
    results:
      - a keg, or something as dull
      - a door, or something you must handle
      - a feather bed, or something as welcome
      - a coffin, or something as grim
      - a toy just like the one you had
      - the privy, or something else you cannot do without
