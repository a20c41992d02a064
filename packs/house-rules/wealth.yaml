name: Wealth
icon: two-coins
text: |
  Your money is a **Coins** power pool, which starts at **4d**. Everyday costs need no roll. Roll it for a large
  purchase, and for a huge one drop 1d before you do.

  Carousing adds **2d**, and so does a windfall when the GM says, up to **8d**. For a hoard the GM may set it higher,
  or start a second pool.
rules:
  trackers:
    coins: { label: Coins, kind: pool, max: 8, startsAt: 4, reset: never }
  offers:
    large:
      label: Large purchase
      when: use
      do: [{ roll: power, using: { pool: coins } }]
    huge:
      label: Huge purchase
      when: use
      cost: { spend: coins }
      do: [{ roll: power, using: { pool: coins } }]
    carousing:
      label: Add 2d of coins
      when: use
      do: [{ gain: coins, n: 2 }]
