name: Sorcery
icon: fire-spell-cast
text: |
  A sorcerer's touchstones. Start with four in all, including at least one from each list.
tables:
  - key: magic-paths
    name: Magic Paths
    results: [blood, decay, flame, frost, lux, shadow, stone, tempest]
  - key: techniques
    name: Techniques
    results: [attack, create, defend, enhance, hinder, influence, transform, traverse]
