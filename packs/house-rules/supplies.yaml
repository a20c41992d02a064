name: Supplies
icon: knapsack
text: |
  You carry a **4d Supplies** resource pool. Roll it when you lean hard on what you packed, and when the GM says that
  time in the wild has eaten into it. Restock where the story gives you the chance.
rules:
  trackers:
    supplies: { label: Supplies, kind: pool, max: 4, reset: never }
  offers:
    use:
      label: Use supplies
      when: use
      cost: { roll: supplies }
    restock:
      label: Restock
      when: use
      do: [{ gain: supplies, n: full }]
