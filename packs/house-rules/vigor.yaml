name: Vigor
icon: heart-beats
text: |
  You have a **3d Vigor** resource pool. When the action lets up, roll it to clear one harm. It is full again after
  a long rest or downtime.
rules:
  trackers:
    vigor: { label: Vigor, kind: pool, max: 3, reset: longRest }
  offers:
    recover:
      label: Clear a harm
      when: use
      cost: { roll: vigor }
      do: [{ clear: [bloodied, rattled, desperate] }]
