name: Swarmer
icon: ants
text: |
  Comes from every side at once. One alone is no threat.
traits: [never ending attacks, overwhelming, weak individually]
moves: ["Swarm, Swarm!", Scatter!, Surround 'Em!]
reactions: swarmer-reactions
