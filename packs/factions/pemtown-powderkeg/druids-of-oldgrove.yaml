name: Druids of Oldgrove
icon: oak
text: |
  They have promised to stay out of it, and are finding that hard.
notation: |
  # Druids of Oldgrove
  - sworn to non-interference
  - magical wards
  6d quiet the horrors
  8d parley with Shaz
group:
  name: Pemtown Powderkeg
  text: A bankrupt baron, the soldiers he owes, and four powers in the forest who can all smell the weakness.
