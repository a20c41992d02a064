name: Mind Seed
icon: brain-tentacle
editions: ["5.3"]
path: psion
legacy: true
text: |
  A thought that you plant, or a memory that you change, can [always](journal:rules-characters#reading-a-talent) lie
  still until you want it to wake. You need not say when beforehand. Once a session, waking one can be an
  **interrupt**.
rules:
  trackers:
    seed: { label: Interrupt, kind: points, max: 1, reset: session }
  offers:
    interrupt:
      label: Interrupt with a planted thought
      when: use
      cost: { spend: seed }
      do: [{ roll: interrupt }]
