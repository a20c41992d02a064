name: Angelblade
editions: ["5.3"]
icon: winged-sword
tier: mythic
works: pool
dice: 4
touchstones: [gust, leap, wing, speed, cut]
effect: It flies and fights by itself, as you direct. Its pool fills again whenever it reaches 0d.
text: |
  A mirror-bright sword that hovers on its own updraft.

  **To wake it,** throw it skyward.

  **Colors:** light steel, sky blue, golden filigree.
rules:
  trackers:
    power: { label: Power, kind: pool, max: 4, reset: session, refillsAtZero: true }
