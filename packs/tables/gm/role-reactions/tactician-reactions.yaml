name: Tactician Reactions
icon: chess-knight
text: |
  What a tactician does when watching its plan fall apart. Use it for ideas when you spend suspense.
results:
  - Calls its troops back into order
  - Turns everything on one foe to save the day
  - Sounds a withdrawal and thinks again
  - Seizes on a different prize
  - Spends its weakest troops to win back the initiative
  - Loses its composure and overreaches
