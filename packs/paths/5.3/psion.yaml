name: Psion
icon: third-eye
hue: 304
editions: ["5.3"]
text: |
  Through focus and discipline you have opened the locked rooms of your mind, and thought itself now bends the
  world. You might be called a mentalist, seer or telepath.

  Your power shows as visions, as psychic marvels, or as ectoplasm. Decide what others see as instability frays your
  mind.
core: awakened-mind
talents:
  - echo
  - foresight
  - mind-blast
  - psychic-warrior
  - reader
  - shift-form
  - tumultuous-mind
growth: 1 more bastion, and 1 more +0t slot, at levels 3 and 6.
tables:
  - bastions
