name: Monk
icon: yin-yang
editions: [preview]
hue: 28
text: |
  You train body and will as one, towards a grace and precision that are never finished. You might be called a
  martial artist, mystic or wanderer.

  For color, build your martial art from one or two concepts, three moves and two weapons.
core: discipline
talents:
  - elegant-maneuvers
  - flurry
  - healing-hands
  - lightning-reflexes
  - mind-over-matter
  - tether
  - there-is-no-try
growth: 1 more flow a scene and 1 more interrupt a session at levels 3 and 6.
tables:
  - martial-arts-style
