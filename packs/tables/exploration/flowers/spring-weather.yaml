name: Spring Weather
icon: sun-cloud
text: |
  The weather of a day in spring. This is a hex flower, so each result follows from the last:
  @Flower[spring-weather]{move on it} in place of rolling the table.
flower: true
results:
  - Bright and sunny
  - Sparse clouds
  - Cloudy
  - Cloudy and windy
  - Light rain
  - Heavy rain
  - Thunderstorms
