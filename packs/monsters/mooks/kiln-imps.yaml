name: Kiln Imps
icon: imp
text: |
  Thumb-sized flaws in a potter's firing that climbed out still glowing. They spit molten glaze and shatter if doused.
tier: mook
role: blaster
family: Spirit
dice: 4
traits: [white-hot, crack in the cold]
moves: [Spit glaze, Burst like a bad pot]
wants: to be put back in the fire
avoids: water, even a drip
sights: air wobbling above the rafters
sounds: the tink of cooling clay
smells: scorched earth
tables:
  - name: They have got into
    results: [the thatch, a granary, a bride's dowry chest]
