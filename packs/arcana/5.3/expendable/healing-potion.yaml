name: Healing Potion
editions: ["5.3"]
icon: health-potion
tier: minor
works: own
kind: expendable
touchstones: [wound, refresh, restore]
effect: Your wounds close and your strength returns, which clears physical harm.
text: |
  A thick red syrup with gold in it. Everything looks sharper afterwards.

  **To wake it,** drain it to the bottom.

  **Colors:** sloshing red, gold flecks, clear bottle.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: never }
  offers:
    drink:
      label: Drink it
      when: use
      cost: { spend: use }
      do: [{ clear: [bloodied] }]
    drinkDesperate:
      label: Drink it, when wounds have made you desperate
      when: use
      if: { has: [desperate] }
      cost: { spend: use }
      do: [{ clear: [desperate] }, { clear: [bloodied] }]
