name: Hovel Crucible
icon: mushroom-house
editions: ["5.3"]
text: |
  Pair two words for a witch's home, such as a *rickety manor*.
tables:
  - key: look
    name: Look
    results: [charming, mysterious, rickety, unsettling, vibrant, whimsical]
  - key: place
    name: Place
    results: [castle, cottage, glade, manor, shack, temple]
