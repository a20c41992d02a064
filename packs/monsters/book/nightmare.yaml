name: Nightmare
icon: cloaked-figure-on-horseback
text: |
  A black horse with a mane of fire, which comes up from below after dark. It offers its back to anyone with a score
  to settle.
role: brute
family: Fiend
traits: [clothed in flame, gallops between worlds, understands speech]
moves: [Snort hellfire, Leap through shadow, Rear and scream]
wants: a rider bent on revenge
avoids: the sight of forgiveness
colors: [Hellfire Red (#d0220f), Shadow Black (#1a181e), Ember Gray (#6f6461)]
sights: horseshoes burnt into the road, a line of smoke
sounds: galloping from under the ground
smells: cinders, sulfur
tables:
  - name: Who rides it
    results:
      - a knight banished on a lie
      - a queen justly overthrown
      - a poet hanged for a verse
      - a prince with no way home
      - the last of the rebels
      - a prophet whom nobody heeded
