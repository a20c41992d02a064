name: Trickster Reactions
icon: jester-hat
text: |
  What a trickster does when seen through. Use it for ideas when you spend suspense.
results:
  - Plays hurt to draw them in
  - "Scrambles about, stalling for an idea"
  - Hurls insults as a diversion
  - Slips off and leaves a double behind
  - Turns up where nobody expects it
  - Hides its blunder behind a frantic attack
