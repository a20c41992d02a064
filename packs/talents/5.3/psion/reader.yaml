name: Reader
icon: read
editions: ["5.3"]
path: psion
text: |
  You start each session with 1 more **thread**. On first meeting someone, spend 1 thread to hear the thought at the
  front of their mind. Acting on it counts as having a **setup**.
rules:
  grants:
    story: 1
  offers:
    read:
      label: Read a stranger's thought
      when: use
      cost: { spend: story }
      do: [{ setup: I know what they were thinking }]
