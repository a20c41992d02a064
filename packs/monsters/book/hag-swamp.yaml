name: Hag, Swamp
icon: cauldron
text: |
  She squats in the worst part of the marsh, and paints false paths for travelers. Rot and poison are her hobbies.
role: trickster
family: Hag
traits: [looks like a stump, what she touches rots, speaks]
moves: [Weave a false sight, Breathe marsh gas, Set the creepers on you]
wants: the bog's creatures to do her chores
avoids: a road through her swamp
colors: [Bog Green (#55622f), Dank Moss (#435234), Peat Brown (#4a3826)]
sights: beards of moss, a cloud of gnats
sounds: frogs going quiet, a wheezy laugh
smells: black mud, standing water
tables:
  - name: Her spells
    times: 3
    results:
      - [squelching, mire]
      - [oozing, leech]
      - [reeking, smother]
      - [rotting, swallow]
      - [sinking, pull]
      - [writhing, cloud]
