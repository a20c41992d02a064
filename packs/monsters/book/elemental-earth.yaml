name: Elemental, Earth
icon: rock-golem
text: |
  A piece of the landscape that has got up to walk. It is in no hurry, and it does not go around things.
role: brute
family: Elemental
traits: [solid stone throughout, feels steps through the ground, speaks]
moves: [Shake the ground, Raise spikes of rock, Throw part of a hill]
wants: to outlast everything
avoids: losing so much as a chip
colors: [Mossy Green (#5f7a3a), Rocky Brown (#77604a), Stone Gray (#8a8a85)]
sights: pebbles dancing, a crag in a new place
sounds: a groan from underfoot, rock splitting
smells: dug clay, wet slate
tables:
  - name: Its land and temper
    results:
      - woodland, and it shelters things
      - badlands, and it pardons nothing
      - high peaks, and it will not bow
      - caverns, and it broods
      - mud, and it gets there in the end
      - prairie, and it can wait
