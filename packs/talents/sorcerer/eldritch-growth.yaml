name: Eldritch Growth
icon: curled-tentacle
editions: [preview]
path: sorcerer
text: |
  Raw magic has changed your body for good, giving you something like claws that tear metal, a venomous bite,
  bat's wings or tentacles. It does what you would expect, and is also one of your touchstones.
rules:
  choices:
    growth: { label: Growth, count: 1, as: touchstone }
