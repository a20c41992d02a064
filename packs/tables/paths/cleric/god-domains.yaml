name: God Domains
icon: holy-symbol
text: |
  What a cleric's god holds sway over. Take one, then give the god a name and an epithet.
results:
  - Storms
  - Justice
  - Life
  - Death
  - Magic
  - Nature
  - Mercy
  - Trickery
  - Radiance
  - Travel
  - Hunt
  - Luck
  - Revelry
  - Sea
  - Moon
  - War
  - Knowledge
  - Crafting
