name: Baron of Pemtown
icon: crown
text: |
  Baron Prog spends faster than he can tax.
notation: |
  # Baron of Pemtown
  - tax collectors (corrupt)
  - paying off Shaz
  4d squander treasury
  6d discipline troops
group:
  name: Pemtown Powderkeg
  text: A bankrupt baron, the soldiers he owes, and four powers in the forest who can all smell the weakness.
