name: Fall Weather
icon: falling-leaf
text: |
  The weather of a day in fall. This is a hex flower, so each result follows from the last:
  @Flower[fall-weather]{move on it} in place of rolling the table.
flower: true
results:
  - Crisp and bright
  - Morning mist
  - Overcast
  - Drizzle
  - Fog all day
  - Driving rain
  - Gale
