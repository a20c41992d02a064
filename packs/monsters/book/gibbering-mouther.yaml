name: Gibbering Mouther
icon: gluttonous-smile
text: |
  A puddle of flesh studded with other people's eyes and mouths, all of them talking. Listen for long, and you lose
  track of which voice is yours.
role: brute
family: Aberration
traits: [babble that unhinges, never the same shape]
moves: [Spit in your eyes, Cloud your mind, Take you in whole]
wants: your eyes and your mouth
avoids: anyone making sense of it
colors: [Pale Flesh (#e6c7b4), Meaty Red (#a83434), Fleshy Pink (#e09a9a)]
sights: drool on the floor, skin at a boil
sounds: a crowd sobbing and laughing
smells: vomit, spoiled meat
tables:
  - name: What you hear in it
    results:
      - a friend asking for you
      - a promise that you broke
      - someone begging pardon
      - an old foe's sneer
      - a liturgy nobody uses now
      - yourself, saying what you think
