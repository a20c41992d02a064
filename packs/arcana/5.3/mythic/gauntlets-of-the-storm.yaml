name: Gauntlets of the Storm
editions: ["5.3"]
icon: gauntlet
tier: mythic
works: vantage
stat: brawn
touchstones: [thunder, lightning, arc, fear, fist]
effect: Lightning gathers in your fists, for you to throw or to strike with.
text: |
  They hum, they smell of storms, and sparks jump from one to the other.

  **To wake it,** smack a fist into your palm.

  **Colors:** dark hide, copper, storm blue.
