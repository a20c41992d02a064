name: Wavewalkers
editions: ["5.3"]
icon: wave-surfer
tier: major
works: vantage
stat: agility
touchstones: [water, momentum, traverse]
effect: Water bears your weight until the moment that you stand still.
text: |
  Clogs that never dry out. The sea feels springy under them.

  **To wake it,** run and jump onto the water.

  **Colors:** driftwood, foamy white, aqua surf.
