name: Jack of All Trades
icon: swiss-army-knife
editions: ["5.3"]
path: bard
text: |
  Your montage rolls get +1d. The odds and ends that you learned on the road are a **3d power pool**, which refills
  each session.

  When the pool surprises you, tell where you picked that up.
rules:
  trackers:
    smattering: { label: Odd knowledge, kind: pool, max: 3, reset: session }
  offers:
    montage:
      label: A bit of everything
      when: before
      automatic: true
      if: { roll: [montage] }
      do: [{ dice: 1 }]
    recall:
      label: Draw on your travels
      when: use
      do: [{ roll: power, using: { pool: smattering } }]
