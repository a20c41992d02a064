name: "Hill Giant: Brute Diplomacy"
icon: caveman
text: |
  A [hill giant](monster:giant-hill) is sitting on the thing that you came for. First it must grasp that you are
  asking for something, then it must decide on a price, and then it must stick to that. Its side of the talk is mostly
  grunts.
parts:
  - name: The Basic Concept
    dice: 4
    traits: [long words make it cross]
    moves: [Look blank, Say it back wrong, Forget the beginning]
    fail: { text: It loses its temper, dice: 4 }
  - name: What It Wants
    dice: 6
    moves: [Ask for the moon, Notice that it is hungry, Demand to be shown]
    fail: { text: Somebody mentions food }
    after: [The Basic Concept]
  - name: Sealing the Deal
    dice: 6
    moves: [Have a better idea, Alter the terms, Go over it all again]
    fail: { text: "A grim, and it changes its mind" }
    after: [What It Wants]
