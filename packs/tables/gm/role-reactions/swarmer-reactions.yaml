name: Swarmer Reactions
icon: ants
text: |
  What swarmers do when running short of numbers. Use it for ideas when you spend suspense.
results:
  - Surge on in a desperate rush
  - Ebb away to gather again
  - Shriek for more of their kind
  - Huddle into a tight knot
  - Spill off in every direction
  - Lose their nerve and rout
