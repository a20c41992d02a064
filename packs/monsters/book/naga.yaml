name: Naga
icon: cobra
text: |
  A cold-hearted serpent with a person's face and a scholar's memory. It coils around some lost shrine, and answers
  visitors with sorcery.
role: blaster
family: Monstrosity
traits: [sinuous and quick, knows what the world forgot, speaks]
moves: [Inject venom, Crush in its coils, Lay a hex]
wants: its secrets kept, at any price
avoids: the insult of a bribe
colors: [Scaled Green (#3f7d4a), Reptilian Blue (#2f6f8f), Aged Gold (#ab8f3e)]
sights: oil-slick scales, unblinking eyes
sounds: a long slither, words under the breath
smells: sandalwood, musk
tables:
  - name: What it knows
    times: 3
    results:
      - [secret, scrolls of, immortality]
      - [twisted, visions of, soulbinding]
      - ["false", rites of, necromancy]
      - ["true", pacts of, teleportation]
      - [blasphemous, elixirs of, polymorphing]
      - [shattered, ciphers of, godhood]
