name: Summer Weather
icon: sun
text: |
  The weather of a day in summer. This is a hex flower, so each result follows from the last:
  @Flower[summer-weather]{move on it} in place of rolling the table.
flower: true
results:
  - Warm and clear
  - High thin cloud
  - A cool breeze
  - Hot and still
  - Heat haze
  - Sultry and close
  - Cloudburst
