name: Prepared Spell
icon: sands-of-time
editions: ["5.3"]
path: wizard
legacy: true
text: |
  You start each session with 1 more **thread**. Spend 1 thread for a flashback in which you cast a spell that waits
  on a trigger, and roll for it now. Where that would prompt an impact move, the GM takes **suspense** instead.
rules:
  grants:
    story: 1
  offers:
    flashback:
      label: Flash back to a prepared spell
      when: use
      cost: { spend: story }
      do: [{ roll: action, tags: [spell] }]
    trouble:
      label: The GM takes suspense
      when: after
      if: { with: [flashback], result: [messy, grim] }
      do: [{ gain: suspense }]
