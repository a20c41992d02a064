name: Talented
icon: skills
editions: ["5.3"]
path: adventurer
core: true
text: |
  You follow no single calling. Take **2 more talents** from any path or from the background talents, but no core
  ones.

  **Growth:** 1 more such talent at levels 3 and 6.
rules:
  grants:
    talents: { base: 2, plusOneAt: [3, 6] }
