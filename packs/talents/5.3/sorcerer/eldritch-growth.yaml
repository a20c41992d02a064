name: Eldritch Growth
icon: curled-tentacle
editions: ["5.3"]
path: sorcerer
text: |
  Raw magic has changed your body for good, giving you something like claws that tear metal, a breath of fire or a
  venomous bite. It does what you would expect.
rules:
  choices:
    growth: { label: Growth, count: 1 }
