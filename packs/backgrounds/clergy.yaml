name: Clergy
icon: prayer-beads
wises: [allegories, signs of sin, faiths of the world]
text: |
  You served a faith, and heard what people tell only their gods. You might carry vestments, a holy book and a little
  incense.

  Other names for it: *Cultist*, *Priest*.
