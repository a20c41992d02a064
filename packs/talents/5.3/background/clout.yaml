name: Clout
icon: wax-seal
editions: ["5.3"]
text: |
  The right people respect your name or your purse. You get a **3d Favor** resource pool each session. Roll it to
  have someone in power grant a fair request.

  If that empties the pool, you have asked too much. You can still have your way, but you lose that contact.
rules:
  trackers:
    favor: { label: Favor, kind: pool, max: 3, reset: session }
    bridge: { label: Bridge to burn, kind: points, max: 1, reset: session }
  offers:
    ask:
      label: Ask a favor
      when: use
      cost: { roll: favor, needsDice: true }
      do: [{ say: [The favor is granted] }]
    insist:
      label: "Have it anyway, and lose the contact"
      when: use
      if: { unless: favor }
      cost: { spend: bridge }
