name: Winter Weather
icon: snowflake-2
text: |
  The weather of a day in winter. This is a hex flower, so each result follows from the last:
  @Flower[winter-weather]{move on it} in place of rolling the table.
flower: true
results:
  - Cold and grey
  - Hard frost
  - Thaw and mud
  - Sleet
  - Light snow
  - Deep snow
  - Blizzard
