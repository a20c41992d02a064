name: Hunter
icon: deer-track
wises: [survival, tracks, wildlife behavior]
text: |
  The wilds fed you, because you learned to read them. You might carry snares, a skinning knife and a tinderbox.

  Other names for it: *Pathfinder*, *Trapper*.
