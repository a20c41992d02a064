name: Drifter
icon: walking-boot
wises: [chance meetings, faraway tales, lay of the land]
text: |
  You have never stayed anywhere long, and the road has been your school. You might carry a bedroll, a creased map and
  keepsakes from far away.

  Other names for it: *Explorer*, *Vagabond*.
