name: Entertainer
icon: juggler
wises: [legends & tales, crowd behaviors, stage presence]
text: |
  You earned your supper by holding a crowd. You might carry an instrument, a costume and face paint.

  Other names for it: *Storyteller*, *Minstrel*.
