name: Old Avalanche
icon: falling-rocks
text: |
  A mountainside that fell once and found that it liked it. Each winter it hauls itself back up, with all that it has
  buried, and picks a valley.
tier: boss
role: marauder
family: Monstrosity
dice: 8
traits: [grows with what it crushes, comes to any shout, weak going uphill]
moves: [Bury, Hurl a chapel, Split the slope]
fail: { dice: 6, text: It reaches the town }
wants: the longest fall there is
avoids: level ground
sights: roofs and antlers turning in the snow
sounds: a chuckle of boulders
smells: split pine
tables:
  - name: Something alive is inside
    results: ["a monastery, still praying", last year's heroes, a sleeping wyrm]
