name: Formation
icon: rally-the-troops
group: war
text: |
  Draw your soldiers up in order.
rules:
  stats: [power, alertness]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    armor: { label: "The unit has +1 armor, ongoing", do: [{ ongoing: 1, on: armor, who: [unit] }] }
    harm: { label: "The unit deals 1 more harm, ongoing", do: [{ ongoing: 1, on: harm, who: [unit] }] }
    screen: { label: No foe can close with a unit that you protect }
    block: { label: No foe can get by }
