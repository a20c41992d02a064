name: Ranger
icon: bow-arrow
editions: ["5.3"]
hue: 150
text: |
  You follow your prey unseen over any ground, never tiring, and strike when it is weakest. You might be called a
  beastmaster, pathfinder or trapper.

  For color, pair effects with triggers to make three favorite traps. Study a strong quarry for a weakness, such as
  fire, light, noise, poison, a soft spot or a habit.
core: quarry
talents:
  - animal-companion
  - keen-senses
  - relentless
  - scout-ahead
  - seasoned-hunter
  - sharpshooter
  - trophies
growth: 1 more quarry a session at levels 3 and 6.
tables:
  - favorite-traps
