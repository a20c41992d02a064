name: Kraken
icon: giant-squid
text: |
  It was asleep on the sea floor before anyone had words. Its mind is as vast as its body, and when it
  [wakes](encounter:kraken-rising) it has plans for the world.
role: tactician
family: Aberration
traits: [older and wiser than nations, always another arm, speaks mind to mind]
moves: [Pull below, Swat with an arm, Roar inside your skull]
wants: to watch history, and then to steer it
avoids: little people making a mess of its sea
colors: [Abyssal Indigo (#201c52), Bioluminescent Cyan (#35e0dc), Mottled Ink Black (#181c22)]
sights: lights moving far down, a shiver on the swell
sounds: a hush, a weight on the ears
smells: ink, ancient salt
tables:
  - name: Its design
    results:
      - a church, founded through fishermen's dreams
      - a sickness that gives people gills
      - a new volcano to live under
      - all that sailors know, taken from their heads
      - pirates, duped into waking its mate
      - the drowning of an isle that stopped praying
