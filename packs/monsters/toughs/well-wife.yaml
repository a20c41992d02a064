name: Well Wife
icon: well
text: |
  She hangs just below the rim with her hair in the water, and answers in the voice of whoever fell in last.
tier: tough
role: lurker
family: Spirit
count: 1
traits: [borrows drowned voices, dries out fast]
moves: [Yank the rope, Cry for help, Sink from sight]
wants: company at the bottom
avoids: salt
sights: a reflection that moves late
sounds: an echo with an extra word
smells: cold moss
tables:
  - name: Today she sounds like
    results: [a lost goatherd, a crying baby, one of the party]
