name: Eccentric
icon: mushroom-house
wises: [hard truths, random facts, strange snacks]
text: |
  You kept your own company for long enough to see things your own way. You might carry odd trinkets, crowded
  notebooks and something pickled.

  Other names for it: *Hermit*, *Recluse*.
