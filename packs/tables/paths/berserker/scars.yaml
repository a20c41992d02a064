name: Scars
icon: scar-wound
text: |
  What a berserker's battles have left behind. Take three.
results:
  - Crookedly broken nose
  - "Wild, ripped hair"
  - Torn earlobe or ear tips
  - Web of deep cut scars
  - Muscles knotted like iron
  - "Deep, cauterized wound"
  - Permanently split knuckles
  - Several missing fingers
  - Cracked jawline
  - Empty eye socket
  - Jagged burn lines
  - Crushed foot
  - Smashed teeth
  - Gouged claw marks
  - Busted in skull
  - Cauliflower ears
  - Runes branded by a spell
  - Somehow, no marks at all
