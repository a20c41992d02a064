name: Marauder
editions: [preview]
icon: barbarian
text: |
  Charges in and breaks things. It is easily goaded.
traits: [unstoppable force, towering resilience, impulsive]
moves: [Wild Smash, Mad Dash, Wreak Havoc]
reactions: marauder-reactions
aliases: [brute]
