name: Robe of Pockets
editions: [preview]
icon: robe
tier: minor
touchstones: [trinkets, pockets, create]
effect: Reach into a pocket and pull out some odd object, which is sometimes just what you need.
text: |
  A robe sewn from a hundred scraps, each of them a pocket.

  Once a session it works magic on the scale of a spell. Make a story roll to see how useful the find is.
