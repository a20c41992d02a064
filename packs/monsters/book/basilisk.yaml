name: Basilisk
icon: lizard-tongue
text: |
  A low, thorny lizard on eight legs, whose stare turns flesh to rock. It waits in some dark corner for days, since
  its food never spoils.
role: lurker
family: Monstrosity
traits: [slow and unnoticed, back like a thornbush, hunts by scent]
moves: [Stare you into stone, Clamp down and shake, Slide into a crevice]
wants: a well-aged statue to gnaw
avoids: any lamp turned on its den
colors: [Scaly Green (#4f7942), Mossy Brown (#6b5d3a), Rocky Gray (#83817c)]
sights: a wet glint low in the dark, belly marks in the dust
sounds: a dry hiss, gravel being chewed
smells: quarry dust, air with no damp in it
tables:
  - name: Where it lies up
    results:
      - under the arch of a toll bridge
      - in a sculptor's yard, unremarked
      - inside a dragon's ribs
      - at the top of a signal tower
      - in a dry cistern
      - among a flock of stone sheep
