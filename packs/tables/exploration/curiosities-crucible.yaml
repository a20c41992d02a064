name: Curiosities Crucible
icon: sparkles
text: Something odd, seen or heard from a distance. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [lingering, mysterious, dancing, curious, singing, low]
      - [strange, distant, soft, melancholy, absurd, twinkling]
      - [faint, haunting, glowing, humming, pale, hazy]
      - [echoing, hidden, fading, shadowy, colorful, glittering]
      - [flickering, pulsing, whispering, radiant, resonant, rumbling]
      - [shimmering, ethereal, drifting, moving, enveloping, floating]
  - key: second-word
    name: Second Word
    grid:
      - [smoke, glow, tree line, stone face, monolith, cloud]
      - [obelisk, spire, ray, silhouette, reflection, canopy]
      - [tower, waterfall, statue, bridge, bend, wall]
      - [bonfire, arch, tombstone, gate, light, ravine]
      - [pillar, ruin, monument, lights, canyon, crater]
      - [mist, campfire, cliff, spire, cave, hilltop]
