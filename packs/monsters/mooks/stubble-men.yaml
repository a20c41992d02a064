name: Stubble Men
icon: scarecrow
text: |
  Scarecrows that were left out after harvest and took it badly. They come over the fields in a line, swinging what
  the reapers dropped.
tier: mook
role: marauder
family: Construct
dice: 6
traits: [feel no blows, dry as tinder]
moves: [Mow down, Tear out stuffing to use]
wants: anything to fill their shirts
avoids: open flame
sights: empty poles in every field
sounds: rustling with no wind
smells: mouldy straw
tables:
  - name: One of them wears
    results: [the missing reeve's coat, a wedding veil, a living crow for a face]
