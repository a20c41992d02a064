name: Gelatinous Cube
icon: transparent-slime
text: |
  A block of clear jelly, exactly as wide as the corridor. Whatever it meets goes inside, and is slowly digested in
  plain view.
role: brute
family: Ooze
traits: [almost impossible to see, slower than a walk]
moves: [Engulf, Slop acid, Digest in a moment]
wants: to get to the end of the passage
avoids: lumps that will not dissolve
colors: [Acidic Green (#8fd12a), Translucent Blue (#a8d8e6), Pale Lime (#d0eba0)]
sights: a helmet hanging in midair, a spotless floor
sounds: a faint fizz, a wobble
smells: vinegar, etched metal
tables:
  - name: What is odd about this one
    results:
      - it has a core of burning oil
      - sparks crawl through it
      - it cycles through the rainbow
      - it is full of broken blades
      - it is a thousand tiny cubes
      - it is as hard as glass and barely moves
