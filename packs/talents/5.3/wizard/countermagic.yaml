name: Countermagic
icon: magic-shield
editions: ["5.3"]
path: wizard
text: |
  You get a **2d power pool** each session, which you roll to **interrupt** hostile magic. With a perfect, you may
  also throw that magic back where it came from.
rules:
  trackers:
    counter: { label: Countermagic, kind: pool, max: 2, reset: session }
  offers:
    counter:
      label: Interrupt hostile magic
      when: use
      do: [{ roll: interrupt, using: { pool: counter } }]
    reflect:
      label: Throw the magic back
      when: after
      if: { with: [counter], result: [perfect] }
