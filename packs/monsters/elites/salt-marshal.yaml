name: The Salt Marshal
icon: chess-king
text: |
  She looked back at a burning city and turned to salt, still studying what went wrong. Bandits carry her about on a
  litter, and have not lost since.
tier: elite
role: tactician
family: Undead
dice: 6
traits: [has seen your plan before, cannot move herself]
moves: [Reveal the reserve, Turn your ground against you, Spend a pawn]
fail: { dice: 4, text: The trap closes }
wants: to refight that one night
avoids: rain
sights: a white figure, facing backward
sounds: orders in a dry whisper
smells: the sea
tables:
  - name: She has already
    results: [bribed your guide, fouled the well, let you win once]
