name: Lurker
icon: hidden
text: |
  Waits out of sight for one good opening. It does badly once seen, or in a long fight.
traits: [perfectly silent, watchful, fragile when revealed]
moves: [Ambush, Vanish, Misdirect]
reactions: lurker-reactions
