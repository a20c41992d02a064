name: Minor Treasure
icon: two-coins
tier: minor
text: |
  Worth something like a good horse, a handful of gems, a few hired swords or a minor arcana. The party can also spend
  it on [carousing](journal:rules-magic#treasure).

  Rename it when the story says what it is, or roll on the [](table:treasures-crucible).
