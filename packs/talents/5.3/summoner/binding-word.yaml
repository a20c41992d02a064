name: Binding Word
icon: contract
editions: ["5.3"]
path: summoner
text: |
  Add *contracts* to your wises. You can make binding any agreement that you witness. If it is broken, both sides
  know, and the one at fault suffers a **potent spell** whose touchstones are the terms.

  Once ever, that penalty can have the reach of a ritual.
rules:
  trackers:
    ritual: { label: Ritual binding, kind: points, max: 1, reset: never }
  choices:
    wise: { label: Wise, count: 1, as: wise, from: [contracts] }
    deals: { label: Bound agreements, count: 0 }
  offers:
    bind:
      label: Bind an agreement
      when: use
      do: [{ choose: deals, mode: add }]
    broken:
      label: An agreement is broken
      when: use
      do: [{ say: [Whoever broke it suffers a potent spell] }]
    ritual:
      label: Bind with the reach of a ritual
      when: use
      cost: { spend: ritual }
