name: Baron's Unpaid Troops
icon: barbute
text: |
  They won his war, and are still waiting for their wages.
notation: |
  # Baron's Unpaid Troops
  - veterans of goblin war
  - Captain Morris (charismatic)
  4d abandon posts
  6d depose the baron
group:
  name: Pemtown Powderkeg
  text: A bankrupt baron, the soldiers he owes, and four powers in the forest who can all smell the weakness.
