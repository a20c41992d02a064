name: Scoundrel
icon: lockpicks
wises: [escape routes, signs of weakness, shady connections]
text: |
  You made your living from other people's property. You might carry lockpicks, a dark hood and an empty sack.

  Other names for it: *Brigand*, *Thief*.
