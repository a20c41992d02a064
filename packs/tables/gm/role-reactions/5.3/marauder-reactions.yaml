name: Brute Reactions
editions: ["5.3"]
icon: barbarian
text: |
  What a brute does when defied or mocked. Use it for ideas when you spend suspense.
results:
  - Barrels in with no thought for its own hide
  - Takes its temper out on whoever is nearest
  - "Prowls about, hunting for a gap"
  - Wrecks its surroundings
  - "Bellows, and its allies take heart"
  - Throws something very heavy
