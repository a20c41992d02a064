name: Undead, Wight
icon: haunting
text: |
  A dead warrior whom hatred will not let lie. It holds its barrow against all comers, with a cursed weapon that
  drinks their life.
role: brute
family: Undead
traits: [each blow it lands mends it, those it kills rise like it, speaks in gasps]
moves: [Sour a friendship, Call up the buried, Smell out the living]
wants: its tomb held forever
avoids: meeting the cause of its hate
colors: [Void Black (#0f0e12), Ghostly White (#eef0ee), Deathly Gray (#7e807e)]
sights: red points under a helm, mail gone to rust
sounds: a wheeze, old harness clinking
smells: grave soil, shut air
tables:
  - name: What it bears
    results:
      - Heartstealer, a sword that makes cowards
      - Mindpiercer, a spear that takes the past
      - Blackhelm, whose orders must be obeyed
      - Soulcrusher, a mace of despair
      - Rise, a blade that recruits the slain
      - Wailer, a chain hung with ghosts
