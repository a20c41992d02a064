name: Chimera
icon: lion
text: |
  Lion, goat and dragon share one body and one foul temper. It cannot settle anywhere, and leaves a burnt road behind
  it.
role: brute
family: Monstrosity
traits: [three heads watching, no telling what it will do, understands speech]
moves: [Breathe fire, Drop from the air, Maul with everything at once]
wants: to be somewhere else by morning
avoids: a decision that sets its heads quarreling
colors: [Dark Brown (#4a3020), Burnt Umber (#8a3324), Fiery Red (#d8321c)]
sights: black stripes across a meadow, smoking nostrils
sounds: a roar, a bleat and a hiss together
smells: sulfur, damp fur
tables:
  - name: Other heads
    times: 3
    results:
      - wolverine
      - rhino
      - vampire bat
      - dingo
      - baboon
      - sloth
      - anteater
      - mantis
      - jackal
      - condor
      - alligator
      - gila monster
      - rattlesnake
      - ostrich
      - pangolin
      - platypus
      - mongoose
      - cobra
