name: Pegasus
icon: pegasus
text: |
  A white horse on swan's wings. It turns up for the brave and the kind when things are at their worst, and belongs to
  nobody.
role: protector
family: Celestial
traits: [at home in the air, wholly good, understands speech]
moves: [Dive with its hooves out, Beat you back with its wings, Sound a heavenly cry]
wants: to arrive in the nick of time
avoids: a saddle
colors: [Silvery Gray (#c0c4c8), Sky Blue (#7db9e8), Cloud White (#f4f6f8)]
sights: bright feathers drifting down
sounds: slow wingbeats, a gentle nicker
smells: clover, high air
tables:
  - name: What it carries
    results:
      - a monarch's summons, magically sealed
      - some dreadful love poems
      - orders scribbled under fire
      - your enemy's cry for help
      - a demand for ransom
      - a declaration of war
