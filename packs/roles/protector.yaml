name: Protector
icon: shield
text: |
  Puts itself between you and what matters. Part it from its charge, and it is lost.
traits: [grand resilience, exceptional tactics, limited offense]
moves: [Setup Ally, Interpose, Rally Cry]
reactions: protector-reactions
