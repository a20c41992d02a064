name: Demon, Glabrezu
icon: horned-skull
text: |
  A huge fiend with two hands for bargaining and two pincers for afterwards. It seeks out the ambitious and gives them
  just what they ask for.
role: trickster
family: Demon
traits: [always has a scheme, spells slide off it, "speaks, aloud or in your mind"]
moves: [Put out every light, Name your heart's desire, Make a wish come true]
wants: to hear what would make you content
avoids: a polite refusal
colors: [Blood Red (#8f1216), Demonic Purple (#5b2470), Deep Gray (#3f4044)]
sights: gouged pillars, a four-armed shadow
sounds: pincers ticking, a lovely voice
smells: scorched incense, something too sweet
tables:
  - name: The wish, and its price
    results:
      - love, and an early funeral
      - riches, and no end to wanting
      - knowledge, and a broken mind
      - triumph, and shame at the means
      - beauty, and dread of every mirror
      - renown, and the hatred of friends
