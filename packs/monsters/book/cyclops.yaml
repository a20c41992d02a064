name: Cyclops
icon: cyclops
text: |
  A one-eyed hermit as tall as a pine. It counts its wealth in boulders, and regards everything that it can see as its
  own land.
role: brute
family: Giantkin
traits: [heeds one thing at a time, strong enough to uproot trees, understands speech]
moves: [Hurl a boulder, Pound the earth, Bellow]
wants: the greatest heap of rocks in the land
avoids: distractions, and the suspicion of a trick
colors: [Weathered Beige (#c9b691), Eyeball White (#f1ede2), Stone Brown (#85725c)]
sights: cairns higher than houses, a yawning cave
sounds: a chesty grumble, a rock whistling overhead
smells: old sweat, split flint
tables:
  - name: Its curse
    results:
      - daylight blinds it
      - dry weather pins it indoors
      - the ground quakes where it treads
      - mice send it into a panic
      - it may never sit down
      - no other of its kind is left
