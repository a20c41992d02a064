name: Warrior
icon: swords-emblem
wises: [battle plans, improvised weapons, war stories]
text: |
  You fought for a banner or a wage, and came home. You might carry a whetstone, field rations and an old company's
  badge.

  Other names for it: *Sellsword*, *Soldier*.
