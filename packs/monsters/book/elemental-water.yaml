name: Elemental, Water
icon: big-wave
text: |
  A wave that never breaks. It fits through any gap, and wears down whatever tries to hold it.
role: blaster
family: Elemental
traits: [no fixed shape, sweeps all along with it, speaks]
moves: [Pull your legs away, Crash over everyone, Open a whirlpool]
wants: a channel to follow, and streams to join it
avoids: being lifted off the ground
colors: [Ocean Blue (#1d6aa5), Wavecrest White (#eef6f7), Seafoam Green (#86d1b4)]
sights: a standing swell, arms of spray
sounds: surf indoors, gurgling
smells: salt, drenched earth
tables:
  - name: Its source and temper
    results:
      - a rock pool, so it teases
      - rapids, so it never thinks twice
      - a bog, so it lies and smothers
      - rainfall, so it is mild and sad
      - a geyser, so it boils over
      - an oasis, so it welcomes you and explains nothing
