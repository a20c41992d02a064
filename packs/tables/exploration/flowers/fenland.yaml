name: Fenland
icon: swamp
text: |
  The country that a day of travel leads into. This is a hex flower, so each result follows from the last:
  @Flower[fenland]{move on it} in place of rolling the table.
flower: true
results:
  - Reed beds
  - Wet meadow
  - Open water
  - Alder thicket
  - Quaking bog
  - A dry island
  - Drowned rooftops
