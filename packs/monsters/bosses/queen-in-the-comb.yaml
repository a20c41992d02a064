name: The Queen in the Comb
icon: honeycomb
text: |
  Her hive fills the palace walls, and a drop of her honey is in every courtier's ear. The realm has never been so
  well run.
tier: boss
role: tactician
family: Monstrosity
dice: 8
traits: [a thousand eyes at court, acts only through others, slowed by smoke]
moves: [Turn an ally, Seal the exits with wax, Have you lawfully arrested]
fail: { dice: 6, text: A daughter flies to the next kingdom }
wants: a place for everyone
avoids: winter
sights: gold beading on the panelling
sounds: a crowd humming one note
smells: honey, everywhere
tables:
  - name: Already hers
    results: [the king, the rebel leader, whoever sent you]
