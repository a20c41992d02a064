name: Giant, Storm
icon: lightning-storm
text: |
  A sovereign of the waves and the upper air, grave and learned. When the world falls out of balance, it [corrects it
  with weather](encounter:storm-giant-wrath).
role: blaster
family: Giant
traits: [sheathed in lightning, used to being obeyed, speaks]
moves: [Cast a bolt, Clap like thunder, Bring the tempest]
wants: nature's law upheld, as it reads that law
avoids: order coming apart
colors: [Electric Blue (#2a8cff), Cloudy Sky (#a9b8c6), Stormy Gray (#56606b)]
sights: a crowned figure in the clouds, forked light
sounds: a hum that lifts your hair, then the crash
smells: ozone, rain on rock
tables:
  - name: What comes with it
    results:
      - a hurricane, for the defiant
      - a pair of tornadoes, for the unrepentant
      - hail, until someone confesses
      - lightning, for liars
      - a deluge, for the corrupt
      - waterspouts, to fetch the accused
