name: Flight
icon: feathered-wing
text: |
  You can fly. Pick two words that describe how: *agile, strong, swift* or *tireless*. Few fliers can carry much,
  so watch your load.
rules:
  choices:
    benefits: { label: How you fly, count: 2, from: [Agile, Strong, Swift, Tireless] }
