name: "Remorhaz: Worm Wrangling"
icon: earth-worm
text: |
  You have an enchanted halter, and you have just caught a [remorhaz](monster:remorhaz) by the tail as it hunts down
  an ice canyon. Climb to its neck before it feels you and dives. Nobody has worked out how to get the halter on once
  you are there.
parts:
  - name: Tail
    dice: 8
    traits: [whips from side to side, little to hold]
    moves: [Spray you with ice, Scrape along the wall]
    fail: { text: It feels you there, dice: 8 }
  - name: Midsection
    dice: 4
    traits: [spines too hot to touch, hardly a cool patch]
    moves: [Blind you with heat haze, Swerve]
    after: [Tail]
    sharesFail: Tail
  - name: Flared Hood
    dice: 4
    traits: [broad smooth plates, scales that come away]
    moves: [Whip its head round, Gulp its quarry]
    after: [Midsection]
  - name: Gusting Winds
    dice: 4
    section: threat
  - name: Collapsing Walls
    dice: 6
    section: threat
