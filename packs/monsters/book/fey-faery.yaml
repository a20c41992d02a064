name: Fey, Faery
icon: fairy
text: |
  A person the size of a dragonfly, with about as much conscience. Meadows are full of them, and travelers are their
  chief entertainment.
role: trickster
family: Fey
traits: [comes in clouds, winks out of sight, speaks]
moves: [Sprinkle dust, Dazzle, Conjure a small illusion]
wants: a joke that hardly hurts anyone
avoids: iron
colors: [Petal Pink (#f2a9c4), Soft Lavender (#c3b1e1), Pale Blue (#b5d6ee)]
sights: sparks over the grass, something just gone
sounds: tiny laughter, bells
smells: honeysuckle, spun sugar
tables:
  - name: Their ring is made of
    results:
      - toadstools that shine at dusk
      - sunflowers facing inward
      - wet leaves laid edge to edge
      - pebbles stacked impossibly
      - circling fireflies
      - acorns set round a seedling
