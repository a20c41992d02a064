name: Blaster Reactions
icon: fire-ray
text: |
  What a blaster does when cornered and out of options. Use it for ideas when you spend suspense.
results:
  - Blasts everyone back with a shockwave
  - Clambers somewhere high
  - "Erupts, catching all who stand near"
  - Tries to take a foe down with it
  - Pours all that is left into one last shot
  - Sprays shots about to sow confusion
