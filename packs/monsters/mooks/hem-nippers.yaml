name: Hem Nippers
icon: scissors
text: |
  Flat, grey things that live under stairs and cut whatever passes: laces, purse strings, tendons.
tier: mook
role: lurker
family: Monstrosity
count: 5
traits: [thin as a playing card, squeal in the light]
moves: [Snip a strap, Slide under a door]
wants: thread for the nest
avoids: brooms
sights: frayed ends on every curtain
sounds: tiny shears in the wall
smells: lint
tables:
  - name: The nest is woven from
    results: [bowstrings, a hanged man's rope, the hair of sleepers]
