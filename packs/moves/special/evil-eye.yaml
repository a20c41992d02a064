name: Evil Eye
icon: evil-eyes
group: special
text: |
  Your stare is a weapon. In any exchange of harm, at melee or ranged distance, you may use it for 1 harm past
  armor.
rules:
  passive:
    weapon: { harm: 1, ranges: [melee, ranged], pastArmor: true }
