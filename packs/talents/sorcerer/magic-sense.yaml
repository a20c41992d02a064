name: Magic Sense
icon: third-eye
editions: [preview]
path: sorcerer
text: |
  You feel strong magic nearby, and recognize any spell on sight. Where **vigilance** concerns magic, you
  [always](journal:rules-characters#reading-a-talent) get at least a **hint** or a **reveal**.
  **Take spark** whenever you evade or disrupt magic.
rules:
  offers:
    foil:
      label: I evaded or disrupted magic
      when: use
      do: [{ gain: spark }]
