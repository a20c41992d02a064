name: Village of Ellit
icon: village
text: |
  A small place that has begun to fear the trees.
notation: |
  # Village of Ellit
  - elders (wise, cautious)
  - fine archers
  4d ask baron for help
  8d build a wall
