name: Predator Reactions
icon: tiger-head
text: |
  What a predator does when losing its prey. Use it for ideas when you spend suspense.
results:
  - Races ahead to block the way out
  - Keeps up the chase at any cost
  - Startles the prey into a blunder with a roar
  - Loops round and herds the prey into a trap
  - Thrashes at everything in reach
  - Melts away to bide its time
