name: Wild Surge Crucible
icon: lightning-storm
text: |
  When magic slips its leash, read a word from each table together as what it does. A story roll, usually 2d, says how
  badly it goes.
tables:
  - key: first-word
    name: First Word
    grid:
      - [skin, temperature, icy, smoke, rain, lightning]
      - [gust, sparks, rattle, tremor, color, scent]
      - [ground, fire, water, light, debris, flicker]
      - [creatures, growth, boom, effect, steps, levitation]
      - [cloud, invisibility, gloom, distortion, metal, eye]
      - [shadow, clock, twist, laughter, breath, hum]
  - key: second-word
    name: Second Word
    grid:
      - [birds, whispers, glowing, illusion, rapid, whirlwind]
      - [smell, static, hunger, image, emotion, glimmer]
      - [lifted, change, phrase, shock, sound, echo]
      - [shattering, scatter, feeling, pop, brief, shimmer]
      - [shift, size, surface, agitation, apparition, sparkle]
      - [notes, vision, voice, mark, glow, dazzle]
