name: Supernatural Allure
icon: charm
group: special
text: |
  Add 1 to [](move:beguile), [](move:courtship) and [](move:get-intimate). You may make those moves even in a fight.
rules:
  passive:
    bonuses: [{ amount: 1, moves: [beguile, courtship, get-intimate] }]
