name: Deal Harm
icon: sword-wound
group: basic
text: |
  A hit does the weapon's harm, less the armor of whoever is struck. Harm *past armor* is not reduced. Where a move
  gives an amount, use that in place of the weapon's.
rules:
  use: { do: [{ deal: weapon }] }
