name: Bellwether
icon: sheep
text: |
  A wolf wore the fleece so long that the flock elected him. He has taught them pincer movements.
tier: tough
role: tactician
family: Monstrosity
count: 1
traits: [commands the flock, just one wolf underneath]
moves: [Stampede on cue, Hide among the ranks]
wants: to keep the pretence up
avoids: sheepdogs
sights: sheep grazing in echelon
sounds: a bell, ringing in code
smells: wet wool and raw meat
tables:
  - name: The flock has taken
    results: [the high pasture, the shepherd hostage, a taste for it]
