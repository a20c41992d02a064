name: Thistledown Lancers
icon: dandelion-flower
text: |
  Sprites who ride seed heads into battle with wasp stings for lances. They can only charge downwind.
tier: mook
role: skirmisher
family: Fey
dice: 4
traits: [too light to hit, at the mercy of the breeze]
moves: [Tilt at the eyes, Drift out of reach]
wants: a glorious ballad
avoids: rain
sights: fluff flying in formation
sounds: very small trumpets
smells: cut grass
tables:
  - name: The war is over
    results: [a trodden toadstool, an insult to a bee, nobody remembers]
