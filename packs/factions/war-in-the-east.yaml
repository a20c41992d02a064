name: War in the East
icon: crossed-swords
text: |
  Two campaign pools, for events too far off to need a faction.
notation: |
  # War in the East
  4d war refugees arrive
  8d baron dies
