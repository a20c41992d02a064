name: Grief Pedlar
icon: swap-bag
text: |
  It buys your worst memory for a penny, and you feel wonderful. Then it sells the memory to your enemy, or throws it
  at your friend.
tier: tough
role: trickster
family: Spirit
count: 1
traits: [a pack full of sorrows, cannot refuse a haggle]
moves: [Uncork a bereavement, Sell you your own knife]
wants: one happy memory of its own
avoids: the contented
sights: a village of vacant smiles
sounds: clinking bottles
smells: onions
tables:
  - name: On offer today
    results: [a king's shame, "a murder, from inside", something you sold last time]
