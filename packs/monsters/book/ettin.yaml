name: Ettin
icon: ogre
text: |
  A giant with two heads, two weapons and two opinions. It blunders through the wilds in the middle of an argument
  that began at birth. You might [talk your way past](encounter:ettin-parley).
role: brute
family: Giantkin
traits: [always arguing with itself, trips over its own feet, speaks]
moves: [Flail with both arms, Butt with either head, Shout you down in chorus]
wants: any treat that both heads like
avoids: fiddly work
colors: [Fleshy Gray (#a3948c), Dark Leather (#4b3524), Ashen White (#dcd9d2)]
sights: a zigzag trail, two scowls
sounds: a quarrel coming through the trees
smells: rank hides, greasy hair
tables:
  - name: Whom it looks after
    results:
      - three crones
      - the foundlings who once freed it
      - goblins who pray to it
      - a village that keeps it fed
      - a traveling show
      - a recluse who gets on with both heads
