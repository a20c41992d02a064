name: Fey, Dryad
icon: tree-face
text: |
  The soul of one particular tree, able to step out of it. She is gentle until her grove is threatened.
role: protector
family: Fey
traits: [steps into and out of trees, the wood is on her side, speaks]
moves: [Snare with roots, Beguile a visitor, Explode into blossom]
wants: kindly guests
avoids: anything that forces nature from its course
colors: [Mossy Green (#5f7a3a), Bark Brown (#5d4530), Forest Green (#2b5e34)]
sights: flowers opening as you watch, a face in the bark
sounds: leaves stirring in still air, birds
smells: sap, green shoots
tables:
  - name: Her tree
    results:
      - a willow, bashful and fond of games
      - an oak, strict and loyal
      - a maple, motherly
      - an ash, tough and knowing
      - an elm, sad and generous
      - a yew, which never forgets a wrong
