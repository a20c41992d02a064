name: Elemental, Air
icon: tornado
text: |
  Wind with a will, visible only by what it carries. Its mood and its shape change from one moment to the next.
role: trickster
family: Elemental
traits: [a body of spinning wind, nothing to hit, speaks]
moves: [Blow you off your feet, Spin up a vortex, Steal your breath]
wants: open sky, with nothing in the way
avoids: going unnoticed
colors: [Cloud White (#f4f6f8), Sky Blue (#7db9e8), Whisper Gray (#c9ccd0)]
sights: a column of leaves and grit
sounds: a moan rising to a whistle
smells: mountaintops, coming rain
tables:
  - name: Its form and temper
    results:
      - a cyclone that cannot keep still
      - a calm cloud that dodges questions
      - a twister in a rage
      - a dust devil that follows you about
      - a squall that loves a joke
      - a sweet breeze that forgets its promises
