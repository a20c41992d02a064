name: Marauder Reactions
editions: [preview]
icon: barbarian
text: |
  What a marauder does when defied or mocked. Use it for ideas when you spend suspense.
results:
  - Barrels in with no thought for its own hide
  - Takes its temper out on whoever is nearest
  - "Prowls about, hunting for a gap"
  - Wrecks its surroundings
  - "Bellows, and its allies take heart"
  - Throws something very heavy
