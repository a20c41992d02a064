name: The Other Guest
icon: hooded-figure
text: |
  There is always one more at the table than was invited. Everyone assumes that it came with somebody else, until they
  are alone with it.
tier: elite
role: lurker
family: Spirit
dice: 6
traits: [forgotten when you look away, cannot bear being counted]
moves: [Be behind you, Lead someone off for a word, Take an empty chair]
fail: { dice: 4, text: Someone is never missed }
wants: to be remembered by one person
avoids: guest lists
sights: a spare cup, half drunk
sounds: a laugh just after the others
smells: snuffed candles
tables:
  - name: You half recall it as
    results: [a cousin, your old tutor, the one who hired you]
