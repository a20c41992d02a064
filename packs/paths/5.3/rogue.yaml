name: Rogue
icon: hood
editions: ["5.3"]
hue: 186
text: |
  You work at the edges of things, and are gone before anyone learns that you came. You might be called an assassin,
  cutpurse or infiltrator.

  For color, pick two phrases that fit your guild and one that does not. Give yourself a past crime, with its
  severity, its nature, the name it earned you and how you feel about it.
core: expertise
talents:
  - mastermind
  - distraction
  - eldritch-affinity
  - lurker
  - opportunist
  - poisoner
  - weasel
growth: 1 more skill and 1 more Competence at levels 3 and 6.
tables:
  - thieves-guild
  - criminal-history
