name: Robe of Pockets
editions: ["5.3"]
icon: robe
tier: major
works: pool
dice: 4
touchstones: [pocket, trinket, create]
effect: Shut your eyes and wish for some small, handy thing, and it is in one of the pockets.
text: |
  A robe that is all patches, and each patch a pocket. Most of them hold something else.

  **To wake it,** reach in up to the elbow.

  **Colors:** velvet, old ash, aged gold.
