name: Echolocation
icon: echo-ripples
group: special
text: |
  You perceive and find your way as well in dark, smoke or fog as in daylight. In an exchange of harm, a foe who
  cannot see you does 1 less.
rules:
  passive:
    bonuses: [{ amount: -1, on: harmTaken, if: the foe cannot see you, inExchange: true }]
