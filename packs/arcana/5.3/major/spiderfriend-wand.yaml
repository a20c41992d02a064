name: Spiderfriend Wand
editions: ["5.3"]
icon: spider-alt
tier: major
works: own
touchstones: [spider, ally, summon]
effect: Once a session, it calls a faithful spider as big as a mastiff, which is a 4d power pool.
text: |
  A tacky black wand that quivers like a web. You grow fond of anything with eight legs.

  **To wake it,** draw a web in the air.

  **Colors:** web white, ebony, poison green.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: session }
    power: { label: Spider, kind: pool, max: 4, reset: session, startsEmpty: true }
  offers:
    summon:
      label: Call the spider
      when: use
      cost: { spend: use }
      do: [{ gain: power, n: full }]
    power:
      label: Send the spider
      when: use
      do: [{ roll: power, using: { pool: power } }]
