name: Skirmisher Reactions
icon: sprint
text: |
  What a skirmisher does when no longer on top. Use it for ideas when you spend suspense.
results:
  - Darts back to take stock
  - Gambles on a rash attack to force a gap
  - Ducks and weaves for dear life
  - "Skirts the fight, probing for a soft spot"
  - Jeers until someone does something foolish
  - Breaks off and is lost in the press
