name: Coin of the Roads
editions: ["5.3"]
icon: two-coins
tier: major
works: own
touchstones: [solitary, teleport, traverse]
effect: Once a session, make a story roll to appear wherever this coin is, with it in your fingers.
text: |
  A rubbed coin whose face shows a different landscape each time. It gives you itchy feet.

  **To wake it,** toss some other coin.

  **Colors:** travelled bronze, dusty gold, worn gray.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: session }
  offers:
    travel:
      label: Travel to the coin
      when: use
      cost: { spend: use }
      do: [{ roll: story, tags: [spell] }]
