name: Tooth Tithers
icon: tooth
text: |
  The coin under the pillow was a deposit. They have come for the rest of the set, in their dozens, with pliers.
tier: tough
role: swarmer
family: Fey
dice: 6
traits: [climb over each other, must pay for what they take]
moves: [Pin and prise, Pour down the chimney]
wants: the grown-up teeth
avoids: the toothless
sights: small coins left on every bed
sounds: chattering
smells: cloves
tables:
  - name: They are building
    results: [a cathedral, a throne, one enormous mouth]
