name: Cozy Ring
editions: ["5.3"]
icon: ring
tier: minor
works: vantage
touchstones: [comfort, home, enhance]
effect: In any heat or cold, you feel as snug as at your own fireside.
text: |
  A band of plaited copper, worn smooth. It brings back happy afternoons.

  **To wake it,** put it on.

  **Colors:** warm copper, autumn glow, soft emerald.
