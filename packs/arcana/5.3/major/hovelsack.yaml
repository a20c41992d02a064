name: Hovelsack
editions: ["5.3"]
icon: swap-bag
tier: major
works: vantage
touchstones: [space, room, summon]
effect: Its mouth is the door to a small, snug room with little furniture.
text: |
  A plain sack that clinks faintly. Its owners come to want very little.

  **To wake it,** undo the string.

  **Colors:** burlap, brown twine, dark void.
