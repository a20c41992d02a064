name: Spring Months
icon: sprout
text: Join the two halves to name a month of spring.
tables:
  - key: start
    name: Start
    results: [Green, Petal, Moss, Eager, Fresh, Well]
  - key: end
    name: End
    results: [bloom, wind, wave, dawn, shine, hope]
