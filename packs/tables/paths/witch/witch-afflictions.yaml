name: Afflictions
icon: cursed-star
editions: ["5.3"]
text: |
  A strange malady that a witch has grown used to. Take one.
results:
  - A shadow that torments you
  - Empty eye sockets
  - A body wasted to the bone
  - A diet of raw meat or the like
  - Ancestors who haunt you
  - A stench of rot
