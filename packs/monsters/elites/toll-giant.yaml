name: The Toll Giant
icon: giant
text: |
  When the king built a better bridge, she pulled up her own and took it on the road. She sets it down in front of
  travellers, or on them.
tier: elite
role: marauder
family: Giantkin
dice: 6
traits: [swings a stone bridge, must stop to count any coins]
moves: [Sweep the road, Shake out your pockets, Drop the keystone]
wants: forty years of back tolls
avoids: ferrymen
sights: an arch moving above the trees
sounds: sums, muttered loudly
smells: wet mortar
tables:
  - name: Today's toll is
    results: [your boots, a secret each, the heaviest of you]
