name: Twisted Forest
icon: evil-tree
text: |
  It is closer to the village every spring.
notation: |
  # Twisted Forest
  - growing eldritch roots
  - ancient spirits
  4d grow forth
  6d lure in outsiders
