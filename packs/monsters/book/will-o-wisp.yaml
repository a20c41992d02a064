name: Will-o'-Wisp
icon: spark-spirit
text: |
  A small light over the marsh, always a little farther on. It is leading you to something, though only it knows why
  that matters.
role: trickster
family: Spirit
traits: [nothing but light, always out of reach, understands speech]
moves: [Beckon, Wink out, Turn you around]
wants: to see how far you will follow
avoids: your actually getting there
colors: [Haunted Green (#7fd6a0), Phantom Violet (#9a7fd1), Spectral Blue (#86c5f0)]
sights: a lantern with no bearer, changing hue
sounds: a thin hum, steps that may be yours
smells: something from long ago
tables:
  - name: What it leads to
    results:
      - the grave of an unthanked hero
      - the carved mask of a lost people
      - the true names of the wisps
      - a fire that the bog cannot put out
      - a sodden book of confessions
      - a heart, beating among roots
