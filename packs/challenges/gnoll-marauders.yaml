name: Gnoll Marauders
icon: hyena-head
text: |
  Raiders with a ram are at a town's gate. Spend suspense to roll the walls' pool.
notation: |
  8d | Gnoll Marauders
  ✗ 6d Walls Breached
