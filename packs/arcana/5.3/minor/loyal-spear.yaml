name: Loyal Spear
editions: ["5.3"]
icon: spear-hook
tier: minor
works: vantage
stat: brawn
touchstones: [fling, return, summon]
effect: Once thrown, it dissolves into mist when called and forms again in your grip.
text: |
  A well-polished spear with old stains. It moves like part of your arm.

  **To wake it,** throw it, and whistle.

  **Colors:** weathered ash, honor brass, bloodied steel.
