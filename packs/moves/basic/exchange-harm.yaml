name: Exchange Harm
icon: crossed-swords
group: basic
text: |
  Pick one of your weapons, close or withdraw to its range, and [deal harm](move:deal-harm) with it. Your opponent
  does the same to you, provided that they have a weapon for that range.
rules:
  use: { do: [exchange] }
