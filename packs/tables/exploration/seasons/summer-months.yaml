name: Summer Months
icon: sun
text: Join the two halves to name a month of summer.
tables:
  - key: start
    name: Start
    results: [Ash, Flood, Sear, Lazy, Gold, Buzz]
  - key: end
    name: End
    results: [storm, haze, flare, glow, breeze, surge]
