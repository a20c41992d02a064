name: Adventurer
icon: light-backpack
hue: 130
editions: ["5.3"]
text: |
  You have no one calling, only a knack for many things. This path has no list of its own, so take your talents from
  any other.

  Preview 5.3 names it as what an oathbreaker becomes. Ask the GM before you start with it.
core: talented
talents: []
growth: 1 more talent at levels 3 and 6.
