name: Redirect
icon: return-arrow
editions: ["5.3"]
path: monk
text: |
  After a perfect defense against a physical attack, **push yourself** to send that attack back at whoever made it.

  Vantage still counts. Quick hands may turn an arrow, but it takes strength as well to return a spear.
rules:
  offers:
    turn:
      label: Turn a physical attack back on my foe
      when: after
      if: { roll: [defense], result: [perfect] }
      cost: { push: always }
