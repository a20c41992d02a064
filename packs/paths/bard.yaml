name: Bard
icon: harp
hue: 322
text: |
  Your songs and stories move hearts, lend courage and make legends of small deeds. You might be called an orator,
  warlord or chronicler.

  For color, pick two methods of inspiring that you know and one that you are learning. Build songs from a style,
  a tune and an impact.
core: inspiration
talents:
  - bardic-lore
  - dynamic-entrance
  - folk-hero
  - forked-tongue
  - friendly-face
  - jack-of-all-trades
  - wordplay
growth: 1 more inspiration a session at levels 2, 4 and 6.
tables:
  - inspiration-method
  - song-composition
