name: Barrow Nurse
icon: tombstone
text: |
  Buried alive to tend a dead prince, and still on duty. She is all linen and wire, and she has only just got him to
  sleep.
tier: tough
role: protector
family: Undead
count: 2
traits: [never leaves the cradle, wrapped in endless linen]
moves: [Swaddle, Hush a spell, Take the blow]
wants: quiet
avoids: waking the child
sights: a tomb with no dust
sounds: a lullaby with no breath in it
smells: sour milk and myrrh
tables:
  - name: In the cradle is
    results: [a jewelled skeleton, "a stolen, living baby", something that has kept growing]
