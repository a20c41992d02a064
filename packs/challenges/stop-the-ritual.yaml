name: Stop the Ritual
icon: pentacle
text: |
  A race between two pools: the party's, and the chanting.
notation: |
  6d | Stop the Ritual
  ✗ 4d Ritual completed
