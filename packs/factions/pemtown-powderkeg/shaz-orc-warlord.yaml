name: Shaz, Orc Warlord
icon: orc-head
text: |
  The baron's gold keeps the town safe and pays for conquering the forest.
notation: |
  # Shaz, Orc Warlord
  - small, elite warband
  - secret Pemtown tribute
  6d subjugate the goblins
  8d subjugate the druids
group:
  name: Pemtown Powderkeg
  text: A bankrupt baron, the soldiers he owes, and four powers in the forest who can all smell the weakness.
