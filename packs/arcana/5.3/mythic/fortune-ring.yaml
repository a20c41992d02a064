name: Fortune Ring
editions: ["5.3"]
icon: diamond-ring
tier: mythic
works: pool
dice: 8
specialReset: lose at a game of chance
touchstones: [luck, balance, fate]
effect: Shut your eyes and trust to luck, and roll its pool in place of any roll of yours.
text: |
  It glitters more than the light allows. You cannot stop turning it, or taking chances.

  **To wake it,** kiss it.

  **Colors:** lucky green, spun gold, shining jade.
rules:
  offers:
    defend:
      label: Trust it to defend you
      when: use
      do: [{ roll: defense, using: { pool: power } }]
