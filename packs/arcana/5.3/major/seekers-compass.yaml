name: Seeker's Compass
editions: ["5.3"]
icon: compass
tier: major
works: vantage
touchstones: [guidance, direction, reveal]
effect: It points toward any person or thing that you name, if you have seen them before.
text: |
  Its glass shows the sky even indoors, and it pulls gently at your hand.

  **To wake it,** flick the glass.

  **Colors:** navy enamel, brass, faint blue.
