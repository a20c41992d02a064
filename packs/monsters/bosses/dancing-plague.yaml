name: The Dancing Plague
icon: ballerina-shoes
text: |
  It is a tune, and its body is everyone who has heard it. Three villages are in the line so far, and those at the
  front have no feet left.
tier: boss
role: swarmer
family: Spirit
dice: 8
traits: [made of innocents, catching, needs an unbroken beat]
moves: [Seize a partner, Trample in time, Get into your head]
fail: { dice: 6, text: It reaches the capital }
wants: everyone to join in
avoids: the deaf and the tone-deaf
sights: a dust cloud with ribbons
sounds: a jig you almost know
smells: sweat and trodden flowers
tables:
  - name: Leading the line
    results: [a weeping fiddler, "a child, delighted", an empty pair of shoes]
