name: Kalthazar Foothills
icon: hills
text: |
  The country that a day of travel leads into. This is a hex flower, so each result follows from the last:
  @Flower[kalthazar-foothills]{move on it} in place of rolling the table.
flower: true
results:
  - Rolling grasslands
  - Rolling grasslands
  - Light forest
  - Green hills
  - Cave entrance
  - Rocky outcropping
  - Goblin hideout (first time)
