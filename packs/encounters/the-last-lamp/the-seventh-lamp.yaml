name: The Seventh Lamp
icon: lantern-flame
text: |
  A drowned village has come for the only light on the causeway. From
  [](adventure:the-last-lamp#4-the-seventh-lamp).
notation: |
  # The Seventh Lamp
  FEATURES icy stones, deep water on both sides
  THREATS
  6d the wagons reach the bend
  ○○ hands from the water
  4d parishioners (mook swarmers)
  6d | The Sexton (elite protector)
  * feels no pain
  ● Climb Another Rung
  ● Call Them by Name
  ● Hand Them Down to the Others
  ✗ 4d He carries the lamp under
