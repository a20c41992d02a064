name: Ochre Jelly
icon: slime
text: |
  A yellow sludge that creeps under doors and eats what it covers. Hit it, and there are two.
role: brute
family: Ooze
traits: [clings like tar, a blow splits it]
moves: [Surge ahead, Flow over you, Drain through a crack]
wants: to be the biggest jelly there ever was
avoids: competition from its own halves
colors: [Ochre (#cc8a22), Sickly Yellow (#d4c84a), Murky Brown (#5c4d30)]
sights: a stain that throbs, buckles and teeth inside it
sounds: sucking, slow bubbles
smells: sour milk, mildew
tables:
  - name: What splits off, and is not sticky
    results:
      - a blue one that freezes
      - a red one that screams
      - a green one that seeds biting plants
      - a silver one like a mirror
      - a pale one that is barely there
      - a black one that lays down pitch
